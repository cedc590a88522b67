import { type Document, isAlias, isMap, isScalar, isSeq, type Node } from 'yaml'
import { isEqual, isObject, type Json, type JsonObject, own } from '../json.ts'
import { type FormerNames, formerNames, hasRenames, type Renames } from './agent-names.ts'
import type { Collection, Member } from './entries.ts'
import { isOrdered, matchKeys, matchMembers, saysTheSame } from './matching.ts'
import type { ScalarOptions } from './scalars.ts'

/** What a written value says, and what it is to say. `key` is the one that it will stand under. */
export type Change = { before: Json | undefined; after: Json; key?: string; formerOf?: ReadonlyMap<string, string> }

/** A member of the new map or list, with the written one that it is made from. */
export type Planned<M> = Change & { old?: M }

export const isFilled = (value: Json): value is JsonObject | Json[] =>
  typeof value === 'object' && value !== null && Object.keys(value).length > 0

export const isSameShape = (node: unknown, value: Json): node is Collection =>
  isFilled(value) && (Array.isArray(value) ? isSeq(node) : isMap(node))

const isAgent = (value: Json | undefined) => isObject(value) && 'format' in value && 'slug' in value

/** The text that is being rewritten, its habits, and the anchors that the new text has so far. */
export class Source {
  readonly text: string
  readonly options: ScalarOptions
  /** The space inside braces. */
  readonly padding: string
  /** How far a map, and a list, is indented under its key. */
  readonly indents: { map: number; list: number }
  readonly #document: Document
  readonly #anchors = new Map<string, Json>()
  readonly #hasAliases: boolean
  readonly #renames: Renames | undefined

  constructor(text: string, document: Document, { quotesAll, renames }: { quotesAll: boolean; renames?: Renames }) {
    this.text = text
    this.#document = document
    this.#renames = renames
    this.options = { version: document.directives?.yaml.version ?? '1.2', quotesAll }
    this.padding = /: \{\w/.test(text) && !/: \{ \w/.test(text) ? '' : ' '
    const indentBefore = (pattern: RegExp) => pattern.exec(text)?.[1]?.length
    const map = indentBefore(/^\w+:(?: +#.*)?\n(?: *(?:#.*)?\n)*( +)\w/m) ?? 2
    this.indents = { map, list: indentBefore(/^\w+:(?: +#.*)?\n(?: *(?:#.*)?\n)*( *)- /m) ?? map }
    this.#hasAliases = /(?<![^\s,[{:])\*[^\s*]/.test(text) && /(?<![^\s,[{:])&\S/.test(text)
  }

  namesFor({ before, after }: Change): FormerNames | undefined {
    return isAgent(before) && isAgent(after) ? formerNames(before, after, this.#renames) : undefined
  }

  /** An alias means what its anchor says by then, so text that may hold either has to be walked through. */
  canCopy(written: string, { before, after, key }: Change): boolean {
    // A step that was deleted and added again may say the same, and must not get the old one's comments.
    if ((key === 'steps' || (isObject(after) && 'steps' in after)) && hasRenames(this.#renames)) return false
    return saysTheSame(before, after, key) && !(this.#hasAliases && /[&*]/.test(written))
  }

  noteAnchor(node: Node | undefined, value: Json): void {
    if (node?.anchor) this.#anchors.set(node.anchor, value)
  }

  forgetAnchor(node: Node | undefined): void {
    if (node?.anchor) this.#anchors.delete(node.anchor)
  }

  isAnchored(name: string, value: Json): boolean {
    return this.#anchors.has(name) && saysTheSame(this.#anchors.get(name), value)
  }

  keyOf(key: Node): string {
    if (isScalar(key)) return typeof key.value === 'symbol' ? '<<' : String(key.value ?? '')
    return String(key.toJS(this.#document))
  }

  /** The members of the new map or list, in the order to write them. */
  plan<M extends Member>(collection: Collection, members: M[], change: Change, names?: FormerNames): Planned<M>[] {
    if (isSeq(collection)) {
      const [before, after] = [change.before as Json[], change.after as Json[]]
      return matchMembers(before, after).map((index, i) => ({
        old: members[index ?? -1],
        before: before[index ?? -1],
        after: after[i] as Json,
      }))
    }
    const [before, after] = [change.before as JsonObject, change.after as JsonObject]
    const keys = members.map(({ key }) => this.keyOf(key as Node))
    const merge = this.#keptMerge(members, after)
    const isInherited = (key: string) => !keys.includes(key) && isEqual(own(merge?.after, key), after[key])
    const rest = merge ? Object.fromEntries(Object.entries(after).filter(([key]) => !isInherited(key))) : after
    const formerByKey = new Map(Object.entries(names ? { ...names, layout: names.steps } : {}))
    const planned = matchKeys(keys, [before, rest], {
      keepsOrder: !isOrdered(change.key),
      formerOf: change.formerOf,
    }).map(
      ({ key, index }): Planned<M> => ({
        key,
        old: members[index ?? -1],
        before: index === undefined ? undefined : own(before, keys[index] as string),
        after: after[key] as Json,
        formerOf: formerByKey.get(key),
      }),
    )
    return merge ? planned.toSpliced(members.indexOf(merge.old), 0, merge) : planned
  }

  /** `<<: *name` merges under `%YAML 1.1`. It can stay as long as the new map has every key that it brings. */
  #keptMerge<M extends Member>(members: M[], after: JsonObject) {
    const old = members.find(({ key }) => isScalar(key) && typeof key.value === 'symbol')
    const merged = isAlias(old?.node) ? this.#anchors.get(old.node.source) : undefined
    if (!old || !isObject(merged) || !Object.keys(merged).every((key) => Object.hasOwn(after, key))) return undefined
    return { old, key: '<<', before: merged, after: merged }
  }
}
