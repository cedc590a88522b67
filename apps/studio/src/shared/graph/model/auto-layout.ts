import { graphlib, layout } from '@dagrejs/dagre'
import { ENTRY, EXIT } from '@skein/flow'
import type { Point } from '@skein/flow/edit'
import type { Card } from './card.ts'
import { COLUMN, COLUMN_GAP, GRID, ROW_GAP, sizeOf, snap } from './geometry.ts'
import type { Wire } from './wire.ts'

type Arrow = Pick<Wire, 'from' | 'to'>
type Places = Map<string, Point>

/** Past this many nodes dagre takes seconds, and on a long chain it exhausts the stack. */
const MOST_FOR_DAGRE = 150
/** An empty agent leaves room between Entry and Exit for its first steps. */
const EMPTY_EXIT_X = 3 * COLUMN

/** The edges that decide where nodes stand. */
function arrowsOf(cards: readonly Card[], wires: readonly Wire[]): Arrow[] {
  const leading = new Set(wires.filter(({ to }) => to !== EXIT).map(({ from }) => from))
  // An output taken from the middle of the graph would pull its step out of line. Its wire takes a lane instead.
  const shaping = wires.filter(
    ({ incidental, from, to }) => !incidental && from !== to && !(to === EXIT && leading.has(from)),
  )
  const reached = new Set(shaping.map(({ to }) => to))
  const starts = cards.filter(({ id }) => id !== ENTRY && id !== EXIT && !reached.has(id))
  return [
    // Dagre stacks a node's followers last first, and arms should keep their order.
    ...shaping.toReversed().sort((a, b) => (b.lines[0]?.[0] ?? 0) - (a.lines[0]?.[0] ?? 0)),
    ...starts.toReversed().map(({ id }) => ({ from: ENTRY, to: id })),
  ]
}

function byDagre(cards: readonly Card[], arrows: Arrow[]): Places {
  const graph = new graphlib.Graph()
  graph.setGraph({ rankdir: 'LR', ranksep: COLUMN_GAP, nodesep: ROW_GAP, edgesep: 30 })
  // Keyed with a prefix, because dagre keeps nodes in plain objects, where `constructor` is no ordinary name.
  for (const card of cards) graph.setNode(`:${card.id}`, sizeOf(card))
  for (const { from, to } of arrows) graph.setEdge(`:${from}`, `:${to}`, {})
  layout(graph)
  return new Map(
    cards.map(({ id }) => {
      const { x = 0, y = 0, width, height } = graph.node(`:${id}`)
      return [id, { x: snap(x - width / 2), y: snap(y - height / 2) }]
    }),
  )
}

/** Each node in the column after the last one that it waits for, in one pass. */
function byDepth(cards: readonly Card[], arrows: Arrow[]): Places {
  const nodes = new Map(cards.map((card) => [card.id, { card, depth: 0, waits: 0, followers: [] as string[] }]))
  for (const { from, to } of arrows) {
    const follower = nodes.get(to)
    if (follower) follower.waits++
    nodes.get(from)?.followers.push(to)
  }
  const ordered = [...nodes.values()].filter(({ waits }) => waits === 0)
  for (const { depth, followers } of ordered) {
    for (const follower of followers.toReversed().flatMap((id) => nodes.get(id) ?? [])) {
      follower.depth = Math.max(follower.depth, depth + 1)
      if (--follower.waits === 0) ordered.push(follower)
    }
  }
  const inCycles = [...nodes.values()].filter(({ waits }) => waits > 0)
  const bottoms: number[] = []
  return new Map(
    [...ordered, ...inCycles].map(({ card, depth }) => {
      const y = bottoms[depth] ?? 0
      bottoms[depth] = snap(y + sizeOf(card).height + ROW_GAP)
      return [card.id, { x: depth * COLUMN, y }]
    }),
  )
}

/** Dagre lines up middles. Where nodes follow each other alone in their columns, level headers read better. */
function levelChains(places: Places): Places {
  const columns: Point[][] = []
  for (const at of [...places.values()].sort((a, b) => a.x - b.x)) {
    const column = columns.at(-1)
    if (column?.[0] && at.x - column[0].x < COLUMN_GAP) column.push(at)
    else columns.push([at])
  }
  const stacked = columns.filter((column) => column.length > 1).flat()
  const nearby = (y = 0) => stacked.find((other) => Math.abs(other.y - y) <= 2 * GRID)?.y ?? y
  let level: number | undefined
  for (const [only, ...others] of columns) {
    level = others.length === 0 ? (level ?? nearby(only?.y)) : undefined
    if (only && level !== undefined) only.y = level
  }
  return places
}

/** Columns from left to right, in the order of running, with Exit last. */
export function autoLayout(cards: readonly Card[], wires: readonly Wire[]): Places {
  const arrows = arrowsOf(cards, wires)
  const endsAtExit = arrows.some(({ to }) => to === EXIT)
  const laid = cards.filter(({ id }) => endsAtExit || id !== EXIT)
  const places = (cards.length > MOST_FOR_DAGRE ? byDepth : byDagre)(laid, arrows)
  const last = Math.max(...[...places].map(([id, { x }]) => (id === EXIT ? 0 : x)))
  const y = places.get(endsAtExit ? EXIT : ENTRY)?.y ?? 0
  return levelChains(places.set(EXIT, { x: cards.length === 2 ? EMPTY_EXIT_X : last + COLUMN, y }))
}
