import { type AgentDocument, ENTRY, EXIT, own } from '@skein/flow'
import type { Point } from '@skein/flow/edit'
import { autoLayout } from './auto-layout.ts'
import type { Card } from './card.ts'
import { type Box, COLUMN_GAP, overlaps, ROW_GAP, type Size, sizeOf, snap } from './geometry.ts'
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

/** Where the author put each node. The others stand beside what they read. */
export function placesOf(
  { layout: chosen }: AgentDocument,
  cards: readonly Card[],
  wires: readonly Wire[],
  automatic: () => Places = () => autoLayout(cards, wires),
): Places {
  const boxes = new Map<string, Box>()
  for (const card of cards) {
    const at = own(chosen, card.id)
    if (at) boxes.set(card.id, { ...at, ...sizeOf(card) })
  }
  if (boxes.size === 0) return automatic()
  const unplaced = cards.filter(({ id }) => !boxes.has(id))
  for (const card of unplaced) {
    const placed = [...boxes.values()]
    const read = wires.flatMap(({ from, to }) => (to === card.id && boxes.get(from)) || [])
    const byX = (card.id === EXIT ? placed : read).toSorted((a, b) => a.x - b.x)
    const first = placed.reduce((a, b) => (b.x < a.x ? b : a))
    const size = sizeOf(card)
    const beside = byX.at(-1) ?? boxes.get(ENTRY)
    const wanted = beside ? rightOf(beside) : { x: first.x - size.width - COLUMN_GAP, y: first.y }
    boxes.set(card.id, { ...freePlace(wanted, size, placed), ...size })
  }
  return new Map([...boxes].map(([id, { x, y }]) => [id, { x, y }]))
}
