import { type AgentDocument, ENTRY, EXIT, own } from '@skein/flow'
import type { Point } from '@skein/flow/edit'
import { arrowsByGroup, autoLayout, layOutNode } from './auto-layout.ts'
import type { Card } from './card.ts'
import { type Boxes, boxOfGroup, shift, withFramesFitted } from './frames.ts'
import { type Box, COLUMN_GAP, overlaps, placesOfBoxes, ROW_GAP, type Size, sizeOf, snap } from './geometry.ts'
import { nestingOf } from './nesting.ts'
import type { Wire } from './wire.ts'

export type Places = ReadonlyMap<string, Point>

/** `wanted`, or the first place below it where a node of this size covers no other. */
export function freePlace(wanted: Point, size: Size, others: readonly Box[]): Point {
  const box = { ...size, x: snap(wanted.x), y: snap(wanted.y) }
  for (const other of others.toSorted((a, b) => a.y - b.y)) {
    if (overlaps(box, other, 20)) box.y = snap(other.y + other.height + ROW_GAP)
  }
  return { x: box.x, y: box.y }
}

export const rightOf = ({ x, y, width }: Box): Point => ({ x: x + width + COLUMN_GAP, y })

/** Beside the last of what it reads, else beside Entry, else in the first column. */
function wantedPlace(node: string, size: Size, read: readonly Box[], placed: readonly Box[], entry?: Box): Point {
  const byRight = (node === EXIT ? placed : read).toSorted((a, b) => a.x + a.width - b.x - b.width)
  const beside = byRight.at(-1) ?? entry
  if (beside) return rightOf(beside)
  const first = placed.reduce((a, b) => (b.x < a.x ? b : a))
  return node === ENTRY ? { x: first.x - size.width - COLUMN_GAP, y: first.y } : first
}

/** Where the author put each node, unless a frame covers that. The others stand beside what they read. */
export function placesOf(
  { layout: chosen }: AgentDocument,
  cards: readonly Card[],
  wires: readonly Wire[],
  automatic: () => Places = () => autoLayout(cards, wires),
): Places {
  const nesting = nestingOf(cards)
  const isPlaced = ({ id }: Card) => nesting.withContents(id).some((node) => own(chosen, node))
  if (!cards.some(isPlaced)) return automatic()
  const arrows = arrowsByGroup(nesting, wires)
  const boxes: Boxes = new Map()

  function layOutAt(card: Card, placeFor: (size: Size) => Point) {
    const { x, y, ...size } = layOutNode(card, nesting, arrows, boxes)
    const at = placeFor(size)
    shift(boxes, nesting.withContents(card.id), { x: at.x - x, y: at.y - y })
  }

  function place(group: string | undefined): Box[] {
    const members = nesting.membersOf(group)
    const placed = () => members.flatMap(({ id }) => boxes.get(id) ?? [])
    for (const card of members.filter(isPlaced)) {
      const at = own(chosen, card.id) ?? { x: 0, y: 0 }
      if (!card.frame) boxes.set(card.id, { ...at, ...sizeOf(card) })
      else if (nesting.membersOf(card.id).some(isPlaced)) boxes.set(card.id, boxOfGroup(card, place(card.id), at))
      else layOutAt(card, () => at)
    }
    for (const card of members.filter(({ id }) => !boxes.has(id))) {
      const read = (arrows.get(group) ?? []).flatMap(({ from, to }) => (to === card.id && boxes.get(from)) || [])
      const [others, entry] = [placed(), group === undefined ? boxes.get(ENTRY) : undefined]
      layOutAt(card, (size) => freePlace(wantedPlace(card.id, size, read, others, entry), size, others))
    }
    return placed()
  }

  place(undefined)
  return placesOfBoxes(withFramesFitted(cards, boxes))
}
