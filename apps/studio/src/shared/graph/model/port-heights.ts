// The heights at which wires meet a node, from its top. The index -1 stands for its header.
import { type Card, isEnd } from './card.ts'
import { dockY, isOpen, rightDockRows } from './frame-geometry.ts'
import { armsTop, FIELD, fieldsTop, HEADER, HEADER_Y, PADDING, ROW } from './geometry.ts'

export const CONDITION_Y = HEADER + ROW / 2

function fieldY(card: Card, index: number): number {
  return fieldsTop(card) + (isEnd(card.id) ? (index + 0.5) * ROW : PADDING + (index + 0.5) * FIELD)
}

/** A frame's only input from outside is the list of its loop. */
export function inputY(card: Card, index: number): number {
  if (index < 0) return HEADER_Y
  return isOpen(card) ? CONDITION_Y + (card.condition ? ROW : 0) : fieldY(card, index)
}

export function outputY(card: Card, index: number): number {
  if (index < 0) return HEADER_Y
  return isOpen(card) ? dockY(card, rightDockRows(card).firstResult + index) : fieldY(card, index)
}

export function armY(card: Card, index: number): number {
  if (index < 0) return HEADER_Y
  return isOpen(card) ? dockY(card, rightDockRows(card).firstArm + index) : armsTop(card) + (index + 0.5) * ROW
}
