// Triggers, datasets and conversations are stored under the name that an input, output or step had at first. Each
// document says what it calls that now, so a draft, a canary and a rollback all find the same stored values.
import * as z from 'zod'
import { isObject, type Json, type JsonObject, withValueAt } from '../json.ts'
import type { AgentDocument } from './agent.ts'
import { allSteps, isGroup } from './nested-steps.ts'

const entriesSchema = z.record(z.string(), z.string().min(1)).optional()

/** From the present name to the original one. A nested field is written `customer.email: mail`. */
export const originalNamesSchema = z.strictObject({
  inputs: entriesSchema,
  outputs: entriesSchema,
  steps: entriesSchema,
})

export type RenamedPart = keyof z.infer<typeof originalNamesSchema>

/** Something stored names this input, output or step. `path` is in original names, such as `customer.mail`. */
export type UsedName = { part: RenamedPart; path: string }

type Noted = Pick<AgentDocument, 'originalNames'>

/** Lists add no level to a path, so `rows.id` is the `id` of each row. */
type Names = readonly string[]

const prefixOf = (parent: Names) => parent.map((name) => `${name}.`).join('')

/**
 * The names below `parent` that changed, in both directions. It is one to one: a new field that takes a name which was
 * given up is stored under the name that this left free, so the two never share a value.
 */
function changesBelow(document: Noted, part: RenamedPart, parent: Names) {
  const prefix = prefixOf(parent)
  const toOriginal = new Map<string, string>()
  const toPresent = new Map<string, string>()
  const pair = (present: string, original: string) => {
    toOriginal.set(present, original)
    toPresent.set(original, present)
  }
  for (const [path, original] of Object.entries(document.originalNames?.[part] ?? {})) {
    const name = path.slice(prefix.length)
    if (path.startsWith(prefix) && !name.includes('.') && !toPresent.has(original)) pair(name, original)
  }
  for (const givenUp of [...toPresent.keys()].filter((name) => !toOriginal.has(name))) {
    let free = givenUp
    while (toPresent.has(free)) free = toPresent.get(free) as string
    pair(givenUp, free)
  }
  return { toOriginal, toPresent }
}

export function originalName(document: Noted, part: RenamedPart, name: string, parent: Names = []): string {
  return changesBelow(document, part, parent).toOriginal.get(name) ?? name
}

/** `parent` is in present names. */
export function presentName(document: Noted, part: RenamedPart, original: string, parent: Names = []): string {
  return changesBelow(document, part, parent).toPresent.get(original) ?? original
}

export function originalPath(document: Noted, part: RenamedPart, path: Names): string {
  return path.map((name, depth) => originalName(document, part, name, path.slice(0, depth))).join('.')
}

export function presentPath(document: Noted, part: RenamedPart, original: string): string[] {
  const path: string[] = []
  for (const name of original.split('.')) path.push(presentName(document, part, name, path))
  return path
}

function translate(document: Noted, part: RenamedPart, to: 'toOriginal' | 'toPresent', values: JsonObject) {
  const paths = Object.keys(document.originalNames?.[part] ?? {})
  function below(value: Json, parent: Names): Json {
    if (!paths.some((path) => path.startsWith(prefixOf(parent)))) return value
    if (Array.isArray(value)) return value.map((member) => below(member, parent))
    if (!isObject(value)) return value
    const names = changesBelow(document, part, parent)[to]
    return Object.fromEntries(
      Object.entries(value).map(([name, member]) => {
        const other = names.get(name) ?? name
        return [other, below(member, [...parent, to === 'toPresent' ? other : name])]
      }),
    )
  }
  return below(values, []) as JsonObject
}

/** Values by input or output, as they are stored. */
export const inOriginalNames = (document: Noted, part: RenamedPart, values: JsonObject) =>
  translate(document, part, 'toOriginal', values)

/** Stored values, as this document names them. */
export const inPresentNames = (document: Noted, part: RenamedPart, stored: JsonObject) =>
  translate(document, part, 'toPresent', stored)

/** `siblings` are all the names beside `path`. `isUsed` says that something may be stored for it. */
type Rename = { part: RenamedPart; path: Names; to: string; siblings: Names; isUsed: boolean }

/** A name gets its first entry only if it is used, so that naming a new field leaves no trace. */
export function noteRename<D extends Noted>(document: D, { part, path, to, siblings, isUsed }: Rename): D {
  const [parent, from] = [path.slice(0, -1), path.at(-1)]
  const prefix = prefixOf(parent)
  const [before, after] = [prefix + from, prefix + to]
  const entries = new Map<string, string>()
  const isAtOrBelow = (key: string, place: string) => `${key}.`.startsWith(`${place}.`)
  for (const [key, original] of Object.entries(document.originalNames?.[part] ?? {})) {
    // What stands at the new name is left from a field that was removed.
    if (isAtOrBelow(key, after)) continue
    entries.set(isAtOrBelow(key, before) ? after + key.slice(before.length) : key, original)
  }
  // A sibling that took a given-up name is written down too, as this rename may free another name for it.
  for (const name of siblings) {
    const original = originalName(document, part, name, parent)
    if (name !== from) {
      if (original !== name) entries.set(prefix + name, original)
    } else if (original === to) entries.delete(after)
    else if (isUsed) entries.set(after, original)
  }
  const ofPart = entries.size > 0 ? Object.fromEntries(entries) : undefined
  const all = withValueAt(document.originalNames ?? {}, [part], ofPart)
  return withValueAt(document, ['originalNames'], Object.keys(all).length > 0 ? all : undefined)
}

/** A document's inputs, outputs or steps: the present names by the original ones. */
export function namesByOriginal(document: AgentDocument, part: RenamedPart): Map<string, string> {
  const names = part === 'steps' ? allSteps(document).map(({ name }) => name) : Object.keys(document[part] ?? {})
  const { toOriginal } = changesBelow(document, part, [])
  return new Map(names.map((name) => [toOriginal.get(name) ?? name, name]))
}

/**
 * Translates a path of steps, such as `each[3].send`, through the document's groups. What follows any other step is
 * named by a sub-agent or a tool. A step that was renamed and then extracted is still reached by its name alone.
 */
export function stepPathTranslator(document: AgentDocument, to: 'toOriginal' | 'toPresent'): (path: string) => string {
  const { toOriginal } = changesBelow(document, 'steps', [])
  const steps = allSteps(document)
  const known = [...Object.keys(document.originalNames?.steps ?? {}), ...steps.map(({ name }) => name)]
  const pairs = known.map((present) => [present, toOriginal.get(present) ?? present] as const)
  const names = new Map(
    pairs.map(([present, original]) => (to === 'toOriginal' ? [present, original] : [original, present])),
  )
  const groups = new Set(steps.filter(isGroup).map(({ name }) => name))
  return (path) => {
    let isOwn = true
    return path.replace(/(?<=^|\.)[^.[]+/g, (name) => {
      const other = isOwn ? (names.get(name) ?? name) : name
      isOwn &&= groups.has(to === 'toPresent' ? other : name)
      return other
    })
  }
}
