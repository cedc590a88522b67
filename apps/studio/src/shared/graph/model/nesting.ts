import type { Card } from './card.ts'

/** Which card lies within which. `undefined` stands for the top level. */
export type Nesting = {
  card(node: string): Card | undefined
  membersOf(group: string | undefined): readonly Card[]
  /** The node, and then all that it holds at any depth. */
  withContents(node: string): string[]
  /** The groups around a node, the nearest first. */
  around(node: string): string[]
}

const cache = new WeakMap<readonly Card[], Nesting>()

export function nestingOf(cards: readonly Card[]): Nesting {
  const known = cache.get(cards)
  if (known) return known
  const byId = new Map(cards.map((card) => [card.id, card]))
  const members = new Map<string | undefined, Card[]>()
  for (const card of cards) members.get(card.group)?.push(card) ?? members.set(card.group, [card])
  const nesting: Nesting = {
    card: (node) => byId.get(node),
    membersOf: (group) => members.get(group) ?? [],
    withContents: (node) => [node, ...(byId.get(node)?.frame?.holds ?? [])],
    around(node) {
      const group = byId.get(node)?.group
      return group === undefined ? [] : [group, ...nesting.around(group)]
    },
  }
  cache.set(cards, nesting)
  return nesting
}

/** Those of the nodes that lie within none of the others. */
export function outermost({ around }: Nesting, nodes: readonly string[]): string[] {
  const given = new Set(nodes)
  return nodes.filter((node) => !around(node).some((group) => given.has(group)))
}
