import { graphlib, layout } from '@dagrejs/dagre'
import { ENTRY, EXIT } from '@skein/flow'
import type { Point } from '@skein/flow/edit'
import type { Card } from './card.ts'
import { type Boxes, boxOfGroup, shift } from './frames.ts'
import {
  type Box,
  COLUMN,
  COLUMN_GAP,
  GRID,
  placesOfBoxes,
  ROW_GAP,
  type Size,
  STEP_WIDTH,
  sizeOf,
  snap,
  snapUp,
} from './geometry.ts'
import { type Nesting, nestingOf } from './nesting.ts'
import type { Wire } from './wire.ts'

type Arrow = Pick<Wire, 'from' | 'to'>
/** A wire as it runs between two nodes of one group, or of the top level. `leavesAt` is a height. */
type Lifted = Arrow & { incidental: boolean; leavesAt: number }
type ArrowsByGroup = ReadonlyMap<string | undefined, Lifted[]>
type Sized = Size & { id: string }
type Places = Map<string, Point>

/** Past this many nodes dagre takes seconds, and on a long chain it exhausts the stack. */
const MOST_FOR_DAGRE = 150
/** An empty agent leaves room between Entry and Exit for its first steps. */
const EMPTY_EXIT_X = 3 * COLUMN

/** A wire that crosses the edge of a frame counts as one to that frame. */
export function arrowsByGroup({ around, card }: Nesting, wires: readonly Wire[]): ArrowsByGroup {
  const arrows = new Map<string | undefined, Lifted[]>()
  for (const wire of wires) {
    const [starts, ends] = [
      [wire.from, ...around(wire.from)],
      [wire.to, ...around(wire.to)],
    ]
    const [from, to] = [starts.findLast((id) => !ends.includes(id)), ends.findLast((id) => !starts.includes(id))]
    if (from === undefined || to === undefined) continue
    const arrow = { from, to, incidental: wire.incidental, leavesAt: wire.lines[0]?.from.y ?? 0 }
    const group = card(from)?.group
    arrows.get(group)?.push(arrow) ?? arrows.set(group, [arrow])
  }
  return arrows
}

/** The edges that decide where nodes stand. */
function shapingArrows(nodes: readonly Sized[], arrows: readonly Lifted[] = []): Arrow[] {
  const leading = new Set(arrows.filter(({ to }) => to !== EXIT).map(({ from }) => from))
  // An output taken from the middle of the graph would pull its step out of line. Its wire takes a lane instead.
  const shaping = arrows.filter(({ incidental, from, to }) => !incidental && !(to === EXIT && leading.has(from)))
  const reached = new Set(shaping.map(({ to }) => to))
  const starts = nodes.filter(({ id }) => id !== ENTRY && id !== EXIT && !reached.has(id))
  return [
    // Dagre stacks a node's followers last first, and arms should keep their order.
    ...shaping.toReversed().sort((a, b) => b.leavesAt - a.leavesAt),
    ...starts.toReversed().map(({ id }) => ({ from: ENTRY, to: id })),
  ]
}

function byDagre(nodes: readonly Sized[], arrows: Arrow[]): Places {
  const graph = new graphlib.Graph()
  graph.setGraph({ rankdir: 'LR', ranksep: COLUMN_GAP, nodesep: ROW_GAP, edgesep: 30 })
  // Keyed with a prefix, because dagre keeps nodes in plain objects, where `constructor` is no ordinary name.
  for (const { id, width, height } of nodes) graph.setNode(`:${id}`, { width, height })
  for (const { from, to } of arrows) graph.setEdge(`:${from}`, `:${to}`, {})
  layout(graph)
  const laid = nodes.map(({ id, width, height }) => {
    const { x = 0, y = 0 } = graph.node(`:${id}`)
    return { id, x, y, width, height }
  })
  // Dagre centres a step in the column of a wide frame. They should start together.
  const widest = new Map<number, number>()
  for (const { x, width } of laid) widest.set(x, Math.max(width, widest.get(x) ?? 0))
  return new Map(
    laid.map(({ id, x, y, height }) => [id, { x: snap(x - (widest.get(x) ?? 0) / 2), y: snap(y - height / 2) }]),
  )
}

/** Each node in the column after the last one that it waits for, in one pass. */
function byDepth(sized: readonly Sized[], arrows: Arrow[]): Places {
  const nodes = new Map(sized.map((node) => [node.id, { ...node, depth: 0, waits: 0, followers: [] as string[] }]))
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
  const all = [...ordered, ...[...nodes.values()].filter(({ waits }) => waits > 0)]
  const widths: number[] = []
  for (const { depth, width } of all) widths[depth] = Math.max(widths[depth] ?? STEP_WIDTH, width)
  const lefts = [0]
  for (const width of widths) lefts.push(snapUp((lefts.at(-1) ?? 0) + (width ?? 0) + COLUMN_GAP))
  const bottoms: number[] = []
  return new Map(
    all.map(({ id, height, depth }) => {
      const y = bottoms[depth] ?? 0
      bottoms[depth] = snap(y + height + ROW_GAP)
      return [id, { x: lefts[depth] ?? 0, y }]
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

/** Within a group, this stands in for Entry, so that the steps that wait for nothing share a column. */
const START: Sized = { id: ENTRY, width: STEP_WIDTH, height: GRID }

/** Columns from left to right, in the order of running, with Exit last. */
function columnsOf(nodes: readonly Sized[], lifted: readonly Lifted[] | undefined): Places {
  const arrows = shapingArrows(nodes, lifted)
  const hasEnds = nodes.some(({ id }) => id === EXIT)
  const endsAtExit = arrows.some(({ to }) => to === EXIT)
  const laid = hasEnds ? nodes.filter(({ id }) => endsAtExit || id !== EXIT) : [START, ...nodes]
  const places = (nodes.length > MOST_FOR_DAGRE ? byDepth : byDagre)(laid, arrows)
  if (!hasEnds) {
    places.delete(ENTRY)
    return levelChains(places)
  }
  const rights = laid.map(({ id, width }) => (id === EXIT ? 0 : (places.get(id)?.x ?? 0) + width))
  const x = nodes.length === 2 ? EMPTY_EXIT_X : snapUp(Math.max(...rights) + COLUMN_GAP)
  return levelChains(places.set(EXIT, { x, y: places.get(endsAtExit ? EXIT : ENTRY)?.y ?? 0 }))
}

function layOutMembers(group: string | undefined, nesting: Nesting, arrows: ArrowsByGroup, boxes: Boxes): Box[] {
  const members = nesting.membersOf(group).map((card) => ({ id: card.id, ...layOutNode(card, nesting, arrows, boxes) }))
  const places = members.length > 1 ? columnsOf(members, arrows.get(group)) : undefined
  return members.map(({ id, ...box }) => {
    const at = places?.get(id) ?? box
    shift(boxes, nesting.withContents(id), { x: at.x - box.x, y: at.y - box.y })
    return { ...box, ...at }
  })
}

/** Puts a node and all that it holds into `boxes`, arranged within but yet to be moved into place. */
export function layOutNode(card: Card, nesting: Nesting, arrows: ArrowsByGroup, boxes: Boxes): Box {
  const origin = { x: 0, y: 0 }
  const box = card.frame
    ? boxOfGroup(card, layOutMembers(card.id, nesting, arrows, boxes), origin)
    : { ...origin, ...sizeOf(card) }
  boxes.set(card.id, box)
  return box
}

/** Each group is arranged within, and then stands among its neighbours as one node. */
export function autoLayout(cards: readonly Card[], wires: readonly Wire[]): Places {
  const nesting = nestingOf(cards)
  const boxes: Boxes = new Map()
  layOutMembers(undefined, nesting, arrowsByGroup(nesting, wires), boxes)
  return placesOfBoxes(boxes)
}
