import type { AgentDocument } from '@skein/flow'
import { type Card, cardsOf, type Detail } from './card.ts'
import { type Boxes, withFramesFitted } from './frames.ts'
import { sizeOf } from './geometry.ts'
import { type Places, placesOf } from './layout.ts'
import { type Wire, wiresOf } from './wire.ts'

/** `cards` and `places` are of every depth, what is folded away included. A group comes before its steps. */
export type Graph = { cards: readonly Card[]; wires: readonly Wire[]; places: Places }

export const byId = <T extends { id: string }>(items: readonly T[]) => new Map(items.map((item) => [item.id, item]))

/** The graph of a document, for looking at. Without `detail` it is compact. */
export function graphOf(document: AgentDocument, folded: readonly string[] = [], detail?: Detail): Graph {
  const cards = cardsOf(document, folded, detail)
  const wires = wiresOf(document, cards)
  return { cards, wires, places: placesOf(document, cards, wires) }
}

/** Of every card, what is folded away included. */
export function boxesOf({ cards, places }: Pick<Graph, 'cards' | 'places'>): Boxes {
  const boxes = new Map(cards.map((card) => [card.id, { x: 0, y: 0, ...places.get(card.id), ...sizeOf(card) }]))
  return withFramesFitted(cards, boxes)
}

export function inSight(cards: readonly Card[], boxes: Boxes): Boxes {
  const seen = new Map(boxes)
  for (const { id, isFoldedAway } of cards) if (isFoldedAway) seen.delete(id)
  return seen
}
