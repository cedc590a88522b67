// Where each member of a map or list stands in the text, and which comments are its own.
import {
  type CST,
  isCollection,
  isMap,
  isNode,
  isScalar,
  type Node,
  type Scalar,
  type YAMLMap,
  type YAMLSeq,
} from 'yaml'
import { columnAt, indentOf, isBlank, isComment, lineEnd, lineStart } from './lines.ts'

export type Collection = YAMLMap | YAMLSeq

export type Member = {
  /** Absent in a list. */
  key?: Node
  node: Node | undefined
  /** Where its dash or key begins, with any anchor. */
  start: number
  /** Just after its dash or colon. In a flow list, which has neither, it is `start`. */
  afterMark: number
}

/** A member of a block collection, which has whole lines. */
export type Entry = Member & {
  column: number
  /** Lines above it, down to the last blank one. Comments there are about no single entry. */
  loose: string
  /** The comment lines directly above it. */
  above: string
  /** After its last line, and after the comments directly below that are indented under it. */
  end: number
}

export const startOf = (node: Node) => node.range?.[0] ?? 0
export const endOf = (node: Node) => node.range?.[1] ?? 0

export const isBlockCollection = (node: unknown): node is Collection => isCollection(node) && !node.flow

export const isBlockScalar = (node: unknown): node is Scalar =>
  isScalar(node) && (node.type === 'BLOCK_LITERAL' || node.type === 'BLOCK_FOLDED')

const nodeOrNothing = (value: unknown) => (isNode(value) ? value : undefined)
const tokenOf = (tokens: CST.SourceToken[] | undefined, ...types: string[]) =>
  tokens?.find(({ type }) => types.includes(type))

export function membersOf(collection: Collection): Member[] {
  if (isMap(collection))
    return collection.items.map((pair) => {
      const key = pair.key as Node
      const colon = tokenOf(pair.srcToken?.sep, 'map-value-ind')
      return {
        key,
        node: nodeOrNothing(pair.value),
        start: tokenOf(pair.srcToken?.start, 'anchor', 'tag', 'explicit-key-ind')?.offset ?? startOf(key),
        afterMark: colon ? colon.offset + 1 : endOf(key),
      }
    })
  const { items } = collection.srcToken as CST.BlockSequence | CST.FlowCollection
  const dashes = items.flatMap(({ start }) => tokenOf(start, 'seq-item-ind') ?? [])
  return collection.items.map((item, i) => {
    const node = item as Node
    const dash = dashes[i]
    const start = dash?.offset ?? tokenOf(items[i]?.start, 'anchor', 'tag')?.offset ?? startOf(node)
    return { node, start, afterMark: dash ? start + 1 : start }
  })
}

/** What is written last within a node. */
export function lastLeaf(node: Node | undefined): Node | undefined {
  if (!isBlockCollection(node)) return node
  return lastLeaf(nodeOrNothing(isMap(node) ? (node.items.at(-1)?.value ?? node.items.at(-1)?.key) : node.items.at(-1)))
}

/** After the last line that holds some of a member's value. */
export function endOfValue(text: string, { node, afterMark }: Pick<Member, 'node' | 'afterMark'>): number {
  const leaf = lastLeaf(node)
  return lineEnd(text, Math.max(afterMark, leaf ? endOf(leaf) : 0, 1) - 1)
}

/** Where the run of comments and blank lines that ends at `to` begins. */
function startOfNotes(text: string, from: number, to: number): number {
  let at = to
  while (at > from) {
    const start = lineStart(text, at - 1)
    const line = text.slice(start, at)
    if (start < from || !(isBlank(line) || isComment(line))) break
    at = start
  }
  return at
}

/** Shares out the lines from `from` to `to` among a block collection's entries. `tail` is what follows the last. */
function entriesOf(text: string, collection: Collection, from: number, to: number) {
  let at = from
  const members = membersOf(collection)
  const entries = members.map((member, i): Entry => {
    const column = columnAt(text, member.start)
    const lead = text.slice(at, Math.max(at, member.start - column))
    let split = lead.length
    while (split > 0 && isComment(lead.slice(lineStart(lead, split - 1), split))) split = lineStart(lead, split - 1)
    const limit = members[i + 1]?.start ?? to
    at = endOfValue(text, member)
    while (at < limit) {
      const line = text.slice(at, lineEnd(text, at))
      if (!isComment(line) || indentOf(line) <= column) break
      at += line.length
    }
    return { ...member, column, loose: lead.slice(0, split), above: lead.slice(split), end: at }
  })
  return { entries, tail: text.slice(at, to) }
}

/** What stands above a file's first key is about the file. Above a list's first member, it is about that member. */
export function rootEntries(text: string, root: Collection) {
  const firstLine = lineStart(text, membersOf(root)[0]?.start ?? 0)
  const from = isMap(root) ? firstLine : startOfNotes(text, 0, firstLine)
  return { ...entriesOf(text, root, from, text.length), from }
}

/** The entries of the block collection that is an entry's value. Those of `- a: 1` begin on the entry's own line. */
export function innerEntries(text: string, entry: Entry, collection: Collection) {
  const first = membersOf(collection)[0]?.start ?? 0
  const below = lineEnd(text, entry.afterMark - 1)
  const isCompact = first < below
  const from = isCompact ? first : startOfNotes(text, below, lineStart(text, first))
  return { ...entriesOf(text, collection, from, entry.end), from, isCompact }
}

/** A member of a flow collection. `before` begins on a new line if the member before it has a comment `beside` it. */
export type FlowMember = Member & { end: number; before: string; beside: string }

export function flowMembersOf(text: string, collection: Collection) {
  const members = membersOf(collection).map((member) => ({
    ...member,
    end: Math.max(member.afterMark, member.node ? endOf(member.node) : 0),
  }))
  const closesAt = endOf(collection) - 1
  const gaps = [startOf(collection) + 1, ...members.map(({ end }) => end)].map((from, i) => {
    const written = text.slice(from, members[i]?.start ?? closesAt)
    const gap = written.replace(/#[^\n]*|,/g, (found) => (found === ',' ? '' : found))
    const beside = /^[ \t]*#[^\n]*/.exec(gap)?.[0] ?? ''
    return { beside, rest: gap.slice(beside.length), hasComma: gap !== written }
  })
  return {
    members: members.map(
      (member, i): FlowMember => ({ ...member, before: gaps[i]?.rest ?? '', beside: gaps[i + 1]?.beside ?? '' }),
    ),
    besideOpening: gaps[0]?.beside ?? '',
    beforeClosing: gaps.at(-1)?.rest ?? '',
    hasLastComma: gaps.at(-1)?.hasComma ?? false,
  }
}
