// An open group: a head across the top, a dock on the left with what its loop gives, and one on the right with its outputs.
import type { Point } from '@skein/flow/edit'
import type { Card, Frame } from './card.ts'
import { type Box, boundsOf, COLUMN_GAP, FIELD, HEADER, PADDING, ROW, STEP_WIDTH, snapUp } from './geometry.ts'

export const DOCK_WIDTH = 100
const TOP_GAP = 20
const SIDE_GAP = 30
/** With room for the row that a run adds below a node, and for a wire that passes under it. */
const BOTTOM_GAP = 50
const EMPTY_HEIGHT = 70
/** The head needs this much for its words. */
const LEAST_WIDTH = 340

export type OpenCard = Card & { frame: Frame }

export const isOpen = (card: Card | undefined): card is OpenCard => card?.frame?.isOpen === true

export const headHeight = ({ condition, loop, note }: Card) =>
  HEADER + [condition, loop, note].filter(Boolean).length * ROW

export const dockTop = (card: Card) => snapUp(headHeight(card)) + TOP_GAP
export const dockY = (card: Card, row: number) => dockTop(card) + PADDING + (row + 0.5) * FIELD
export const dockBottom = (card: Card, rows: number) => dockTop(card) + rows * FIELD + 2 * PADDING

/** The right dock lists the outputs, then the results of a loop, then the arms. Without a loop, the outputs are the results. */
export function rightDockRows({ frame, loop, outputs, arms }: Card) {
  const taken = frame?.takes.length || (frame?.asksForOutput ? 1 : 0)
  const firstResult = loop ? taken : 0
  const firstArm = loop ? taken + outputs.length : taken
  return { firstResult, firstArm, count: firstArm + arms.length }
}

const insetBeside = (dockRows = 0) => (dockRows > 0 ? DOCK_WIDTH + COLUMN_GAP : SIDE_GAP)

/** Where a frame's steps begin, from its own top left corner. */
export const contentOffset = (card: Card): Point => ({ x: insetBeside(card.frame?.gives.length), y: dockTop(card) })

/** The frame around these boxes or, without any, an empty one at `at`. */
export function frameAround(card: Card, contents: readonly Box[], at: Point): Box {
  const offset = contentOffset(card)
  const [left, right] = [card.frame?.gives.length ?? 0, rightDockRows(card).count]
  const empty = { x: at.x + offset.x, y: at.y + offset.y, width: STEP_WIDTH, height: EMPTY_HEIGHT }
  const { x, y, width, height } = contents.length > 0 ? boundsOf(contents) : empty
  return {
    x: x - offset.x,
    y: y - offset.y,
    width: Math.max(offset.x + width + insetBeside(right), LEAST_WIDTH),
    height: snapUp(Math.max(offset.y + height + BOTTOM_GAP, dockBottom(card, Math.max(left, right)) + SIDE_GAP)),
  }
}
