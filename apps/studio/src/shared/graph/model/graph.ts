import type { AgentDocument } from '@skein/flow'
import { type Card, cardsOf } from './card.ts'
import { type Box, sizeOf } from './geometry.ts'
import { type Places, placesOf } from './layout.ts'
import { type Wire, wiresOf } from './wire.ts'

export type Graph = { cards: readonly Card[]; wires: readonly Wire[]; places: Places }

export const byId = <T extends { id: string }>(items: readonly T[]) => new Map(items.map((item) => [item.id, item]))

/** The compact graph of a document, for looking at. */
export function graphOf(document: AgentDocument): Graph {
  const cards = cardsOf(document)
  const wires = wiresOf(document, byId(cards))
  return { cards, wires, places: placesOf(document, cards, wires) }
}

export function boxesOf({ cards, places }: Pick<Graph, 'cards' | 'places'>): Map<string, Box> {
  return new Map(cards.map((card) => [card.id, { x: 0, y: 0, ...places.get(card.id), ...sizeOf(card) }]))
}
