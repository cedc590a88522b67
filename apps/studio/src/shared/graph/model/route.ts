import type { Point } from '@skein/flow/edit'
import { type Box, curve, pointOnCurve, ROW } from './geometry.ts'
import type { Wire } from './wire.ts'

/** The top right corner of the node that a wire leaves, and the top left corner of the one that it reaches. */
export type Corners = { from: Point; to: Point }

/** A level stretch on which a wire passes the nodes in its way. */
export type Lane = { y: number; left: number; right: number }

/** A wire with its place among the nodes. */
export type WireRoute = { wire: Wire; corners: Corners; lane: Lane | undefined }

const CLEARANCE = 12
/** The distance between wires that run side by side. */
const TRACK = 5
const SAMPLES = Array.from({ length: 23 }, (_, i) => (i + 1) / 24)

/** Each line as the points that it joins, in order. */
function linesOf({ wire, corners: { from, to }, lane }: WireRoute): Point[][] {
  // While an end is dragged into the lane, the wire goes straight.
  const isUsable = lane && from.x < lane.left && lane.right < to.x
  const between = isUsable ? [lane.left, lane.right].map((x) => ({ x, y: lane.y })) : []
  return wire.lines.map(([fromY, toY]) => [{ x: from.x, y: from.y + fromY }, ...between, { x: to.x, y: to.y + toY }])
}

const segmentsOf = (points: Point[]) => points.slice(1).map((to, i): [Point, Point] => [points[i] ?? to, to])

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
function laneOf(wire: Wire, corners: Corners, boxes: readonly Box[]): Lane | undefined {
  const { from, to } = corners
  const between = boxes.filter(({ x, width }) => x > from.x + CLEARANCE && x + width < to.x - CLEARANCE)
  if (between.length === 0) return undefined
  const straight = { wire, corners, lane: undefined }
  if (!pointsOn(straight).some((point) => between.some((box) => covers(box, point)))) return undefined

  const blocked = between.map(({ y, height }) => [y - CLEARANCE, y + height + ROW + CLEARANCE] as const)
  const free: number[] = []
  let lowest = -Infinity
  for (const [top, bottom] of blocked.sort(([a], [b]) => a - b)) {
    if (top >= lowest) free.push(lowest, top)
    lowest = Math.max(lowest, bottom)
  }
  // Arms enter a node at its header and fields below it, so a wire that passes underneath crosses fewer.
  const wanted = middleOf(straight).y + 2 * ROW
  return {
    y: [...free, lowest].reduce((best, y) => (Math.abs(y - wanted) < Math.abs(best - wanted) ? y : best)),
    left: Math.min(...between.map(({ x }) => x)),
    right: Math.max(...between.map(({ x, width }) => x + width)),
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

export function routesOf(wires: readonly Wire[], boxes: ReadonlyMap<string, Box>): WireRoute[] {
  const all = [...boxes.values()]
  const traffic: UsedLanes = new Map()
  // Faint wires take what lanes are left.
  return wires
    .toSorted((a, b) => Number(a.incidental) - Number(b.incidental))
    .flatMap((wire) => {
      const [from, to] = [boxes.get(wire.from), boxes.get(wire.to)]
      if (!from || !to) return []
      const corners = { from: { x: from.x + from.width, y: from.y }, to }
      const lane = laneOf(wire, corners, all)
      return { wire, corners, lane: lane && enter(traffic, lane, `${wire.from} ${wire.lines[0]?.[0]}`) }
    })
}
