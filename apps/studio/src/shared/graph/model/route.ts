import type { Point } from '@skein/flow/edit'
import { DOCK_WIDTH, dockBottom, dockY, isOpen, type OpenCard } from './frame-geometry.ts'
import { type Box, curve, pointOnCurve, ROW } from './geometry.ts'
import type { Graph } from './graph.ts'
import { type Nesting, nestingOf } from './nesting.ts'
import type { Wire } from './wire.ts'

/** The top right corner of the node that a wire leaves, and the top left corner of the one that it reaches. */
export type Corners = { from: Point; to: Point }

/** A level stretch on which a wire passes the nodes in its way, or enters a frame. */
export type Lane = { y: number; left: number; right: number }

/** A wire with its place among the nodes. `docks` are the distances from its corners back into frames, to their docks. */
export type WireRoute = { wire: Wire; corners: Corners; docks: { from: number; to: number }; lanes: Lane[] }

type Segment = [from: Point, to: Point]

const CLEARANCE = 12
/** The distance between wires that run side by side. */
const TRACK = 5
const SAMPLES = Array.from({ length: 23 }, (_, i) => (i + 1) / 24)

function endsOf({ wire, corners, docks }: Omit<WireRoute, 'lanes'>): Segment[] {
  return wire.lines.map(({ from, to }) => [
    { x: corners.from.x - (from.isDocked ? docks.from : 0), y: corners.from.y + from.y },
    { x: corners.to.x + (to.isDocked ? docks.to : 0), y: corners.to.y + to.y },
  ])
}

/** Each line as the points that it joins, in order. */
function linesOf(route: WireRoute): Point[][] {
  return endsOf(route).map(([from, to]) => {
    // While an end is dragged into a lane, the wire goes straight.
    const usable = route.lanes.filter(({ left, right }) => from.x < left && right < to.x)
    return [from, ...usable.flatMap(({ y, left, right }) => [left, right].map((x) => ({ x, y }))), to]
  })
}

const segmentsOf = (points: Point[]) => points.slice(1).map((to, i): Segment => [points[i] ?? to, to])

export function pathOf(route: WireRoute): string {
  return linesOf(route)
    .map((points) =>
      segmentsOf(points)
        .map(([from, to], i) => (i === 0 ? `M${from.x},${from.y} ` : '') + curve(from, to))
        .join(' '),
    )
    .join(' ')
}

export function pointsOn(route: WireRoute): Point[] {
  return linesOf(route).flatMap((points) =>
    segmentsOf(points).flatMap((segment) => SAMPLES.map((t) => pointOnCurve(...segment, t))),
  )
}

export function middleOf(route: WireRoute): Point {
  const segments = segmentsOf(linesOf(route)[0] ?? [])
  const segment = segments[Math.floor(segments.length / 2)]
  return segment ? pointOnCurve(...segment, 0.5) : route.corners.from
}

// A node reaches a row further down once it has run.
const covers = ({ x, y, width, height }: Box, point: Point) =>
  point.x > x && point.x < x + width && point.y > y - 4 && point.y < y + height + ROW

/** If the straight way runs behind a node, the free lane that is nearest to it. */
function laneOf(lines: readonly Segment[], boxes: readonly Box[]): Lane | undefined {
  if (!lines[0]) return undefined
  const [from, to] = lines[0]
  const between = boxes.filter(({ x, width }) => x > from.x + CLEARANCE && x + width < to.x - CLEARANCE)
  if (between.length === 0) return undefined
  const points = lines.flatMap((line) => SAMPLES.map((t) => pointOnCurve(...line, t)))
  if (!points.some((point) => between.some((box) => covers(box, point)))) return undefined

  const left = Math.min(...between.map(({ x }) => x))
  const right = Math.max(...between.map(({ x, width }) => x + width))
  // A wide frame may begin before the wire does, and still lie across its lane.
  const across = boxes.filter(({ x, width }) => x < right && x + width > left)
  const blocked = across.map(({ y, height }) => [y - CLEARANCE, y + height + ROW + CLEARANCE] as const)
  const free: number[] = []
  let lowest = -Infinity
  for (const [top, bottom] of blocked.sort(([a], [b]) => a - b)) {
    if (top >= lowest) free.push(lowest, top)
    lowest = Math.max(lowest, bottom)
  }
  // Arms enter a node at its header and fields below it, so a wire that passes underneath crosses fewer.
  const wanted = (from.y + to.y) / 2 + 2 * ROW
  return {
    y: [...free, lowest].reduce((best, y) => (Math.abs(y - wanted) < Math.abs(best - wanted) ? y : best)),
    left,
    right,
  }
}

/** Lanes that are in use, by their height, each with the port that its wire leaves. */
type UsedLanes = Map<number, (Lane & { origin: string })[]>

/** Wires from one port share a lane. Others step aside, or they would read as one line. */
function enter(traffic: UsedLanes, wanted: Lane, origin: string): Lane {
  const middle = Math.round(wanted.y / TRACK) * TRACK
  const isFree = (y: number) =>
    !traffic.get(y)?.some((other) => other.origin !== origin && other.left < wanted.right && wanted.left < other.right)
  const y = [middle, middle - TRACK, middle + TRACK].find(isFree)
  if (y === undefined) return wanted
  const lane = { ...wanted, y }
  traffic.set(y, [...(traffic.get(y) ?? []), { ...lane, origin }])
  return lane
}

/** A wire enters a frame below its head and its left dock, so that it crosses no words. */
function entranceOf(card: OpenCard, frame: Box, towards: Point): Lane {
  const rows = card.frame.gives.length
  const highest = frame.y + (rows > 0 ? dockBottom(card, rows) + CLEARANCE : dockY(card, 0))
  return {
    y: Math.max(towards.y, highest),
    left: frame.x - TRACK,
    right: frame.x + (rows > 0 ? DOCK_WIDTH : 0) + TRACK,
  }
}

/** The group in which a wire starts, and the frames that it enters from there, the outermost first. */
export function groupsOnWire({ source, target, lines }: Wire, { around }: Nesting): [string | undefined, ...string[]] {
  const starts = [...(lines[0]?.from.isDocked ? [source] : []), ...around(source)]
  const ends = [...(lines.some(({ to }) => to.isDocked) ? [target] : []), ...around(target)]
  return [starts[0], ...ends.filter((id) => !starts.includes(id)).reverse()]
}

export function routesOf({ cards, wires }: Omit<Graph, 'places'>, boxes: ReadonlyMap<string, Box>): WireRoute[] {
  const nesting = nestingOf(cards)
  const groups = [undefined, ...cards.filter(isOpen).map(({ id }) => id)]
  const boxesIn = new Map(
    groups.map((group) => [group, nesting.membersOf(group).flatMap(({ id }) => boxes.get(id) ?? [])]),
  )
  const traffic: UsedLanes = new Map()

  function lanesOf(wire: Wire, ends: Segment[]): Lane[] {
    const [group, ...entered] = groupsOnWire(wire, nesting)
    const lanes: Lane[] = []
    const take = (lane: Lane) => lanes.push(enter(traffic, lane, `${wire.source} ${wire.lines[0]?.from.y}`))
    let [within, rest] = [group, ends]
    function passNodes(leg: Segment[]) {
      const lane = laneOf(leg, boxesIn.get(within) ?? [])
      if (lane) take(lane)
    }
    for (const id of entered) {
      const [card, frame] = [nesting.card(id), boxes.get(id)]
      if (!isOpen(card) || !frame || !ends[0]) continue
      const { y, left, right } = entranceOf(card, frame, ends[0][1])
      passNodes(rest.map(([from]) => [from, { x: left, y }]))
      take({ y, left, right })
      within = id
      rest = rest.map(([, to]) => [{ x: right, y }, to])
    }
    passNodes(rest)
    return lanes
  }

  // Faint wires take what lanes are left.
  return wires
    .toSorted((a, b) => Number(a.incidental) - Number(b.incidental))
    .flatMap((wire) => {
      const [from, to] = [boxes.get(wire.source), boxes.get(wire.target)]
      if (!from || !to || wire.lines.length === 0) return []
      const corners = { from: { x: from.x + from.width, y: from.y }, to }
      const straight = { wire, corners, docks: { from: from.width - DOCK_WIDTH, to: to.width - DOCK_WIDTH } }
      return { ...straight, lanes: lanesOf(wire, endsOf(straight)) }
    })
}
