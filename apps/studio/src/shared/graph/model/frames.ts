// A frame's bounds follow from its steps. Whatever it would then cover gives way, so what lies in a frame belongs to it.
import type { Point } from '@skein/flow/edit'
import type { Card } from './card.ts'
import { frameAround, isOpen } from './frame-geometry.ts'
import { type Box, COLUMN_GAP, contains, GRID, overlaps, ROW_GAP, STEP_WIDTH, sizeOf, snapUp } from './geometry.ts'
import { type Nesting, nestingOf } from './nesting.ts'

export type Boxes = Map<string, Box>

/** Nodes may come this near to a frame. */
const MARGIN = GRID

/** A group's box, from those of its steps. A folded one keeps the corner of its frame. */
export function boxOfGroup(card: Card, contents: readonly Box[], at: Point): Box {
  const frame = frameAround(card, contents, at)
  return isOpen(card) ? frame : { ...frame, ...sizeOf(card) }
}

export function shift(boxes: Boxes, nodes: Iterable<string>, by: Point): void {
  for (const node of nodes) {
    const box = boxes.get(node)
    if (box) boxes.set(node, { ...box, x: box.x + by.x, y: box.y + by.y })
  }
}

/** The four moves that take a box clear of another: right, left, down and up. */
function waysOut(box: Box, other: Box): [Point, Point, Point, Point] {
  return [
    { x: snapUp(other.x + other.width + COLUMN_GAP - box.x), y: 0 },
    { x: -snapUp(box.x + box.width + COLUMN_GAP - other.x), y: 0 },
    { x: 0, y: snapUp(other.y + other.height + ROW_GAP - box.y) },
    { x: 0, y: -snapUp(box.y + box.height + ROW_GAP - other.y) },
  ]
}

/** Sideways counts for less, since that keeps a row of steps in line. */
const shortest = (ways: readonly Point[]) =>
  ways.reduce((a, b) => (Math.abs(b.x) / 2 + Math.abs(b.y) < Math.abs(a.x) / 2 + Math.abs(a.y) ? b : a))

/** What stood to the right of a group before it unfolded or grew stays to its right, however far that is. */
function wayOut(box: Box, frame: Box): Point {
  const ways = waysOut(box, frame)
  const isDeepIn = contains(frame, { x: box.x + Math.min(box.width, STEP_WIDTH) / 2, y: box.y + MARGIN })
  if (!isDeepIn) return shortest(ways)
  return box.x >= frame.x + STEP_WIDTH ? ways[0] : ways[box.x < frame.x ? 1 : 2]
}

/** How far along a move the edge is that follows last. */
function trailingEdge({ x, y, width, height }: Box, way: Point): number {
  if (way.x !== 0) return way.x > 0 ? x : -(x + width)
  return way.y > 0 ? y : -(y + height)
}

/** A node that gives way takes along all that lies beyond it, so the move makes no new overlap. */
function clearFrames(members: readonly Card[], boxes: Boxes, nesting: Nesting): void {
  for (const { id } of members.filter(isOpen)) {
    const others = members.filter((other) => other.id !== id)
    for (const other of others) {
      const [frame, box] = [boxes.get(id), boxes.get(other.id)]
      if (!frame || !box || !overlaps(box, frame, MARGIN)) continue
      const way = wayOut(box, frame)
      const moving = others.filter((one) => trailingEdge(boxes.get(one.id) ?? box, way) >= trailingEdge(box, way))
      shift(
        boxes,
        moving.flatMap((one) => nesting.withContents(one.id)),
        way,
      )
    }
  }
}

/** Fits each frame to its steps, the innermost first, and moves its neighbours out of it. */
export function withFramesFitted(cards: readonly Card[], given: ReadonlyMap<string, Box>): Boxes {
  const nesting = nestingOf(cards)
  const boxes = new Map(given)
  function fit(group: string | undefined) {
    const members = nesting.membersOf(group)
    for (const card of members) {
      const at = boxes.get(card.id)
      if (!card.frame || !at) continue
      fit(card.id)
      const contents = nesting.membersOf(card.id).flatMap(({ id }) => boxes.get(id) ?? [])
      boxes.set(card.id, boxOfGroup(card, contents, at))
    }
    clearFrames(members, boxes, nesting)
  }
  fit(undefined)
  return boxes
}

/** The short move that takes a dropped node off the frames beside it, which then need not give way. */
export function moveOffFrames(box: Box, frames: readonly Box[]): Point {
  const covered = frames.find((frame) => overlaps(box, frame, MARGIN))
  return covered ? shortest(waysOut(box, covered)) : { x: 0, y: 0 }
}

/** A step that is dragged a little past the edge of its frame stays in it, and the frame grows. */
const SLACK = 40

export type Probe = { except?: ReadonlySet<string>; home?: readonly string[]; withFolded?: boolean }

/** The innermost open frame at a point. `home` are the frames that a dragged step comes from. */
export function frameAt(
  cards: readonly Card[],
  boxes: ReadonlyMap<string, Box>,
  point: Point,
  { except, home, withFolded }: Probe = {},
): string | undefined {
  const { membersOf } = nestingOf(cards)
  function within(group: string | undefined): string | undefined {
    const frames = membersOf(group).filter((card) => (withFolded ? card.frame : isOpen(card)) && !except?.has(card.id))
    const holds = (id: string, slack: number, box = boxes.get(id)) => box && contains(box, point, slack)
    const found =
      frames.find(({ id }) => holds(id, 0)) ?? frames.find(({ id }) => home?.includes(id) && holds(id, SLACK))
    return found ? within(found.id) : group
  }
  return within(undefined)
}
