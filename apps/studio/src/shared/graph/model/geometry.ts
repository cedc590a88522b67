import type { Point } from '@skein/flow/edit'
import { type Card, isEnd } from './card.ts'

// Sizes follow from the card alone, so layout and edges never wait for the page to be measured.
export const STEP_WIDTH = 170
const END_WIDTH = 140
export const HEADER = 36
export const ROW = 26
export const FIELD = 20
export const CHIP = 23
export const PADDING = 4
export const NOTE_LINE = 16
const NOTE_LINE_LENGTH = 24
const MOST_NOTE_LINES = 5
const CONDITION_LINE_LENGTH = 23

export const GRID = 10
export const COLUMN_GAP = 50
export const COLUMN = STEP_WIDTH + COLUMN_GAP
/** With room for the row that a run adds below a node. */
export const ROW_GAP = 50

export type Size = { width: number; height: number }
export type Box = Point & Size

export const snap = (value: number) => Math.round(value / GRID) * GRID
export const snapUp = (value: number) => Math.ceil(value / GRID) * GRID

export function noteLines(note: string): number {
  const lines = note.split('\n').reduce((sum, line) => sum + Math.max(1, Math.ceil(line.length / NOTE_LINE_LENGTH)), 0)
  return Math.min(lines, MOST_NOTE_LINES)
}

const padded = (height: number) => (height === 0 ? 0 : height + 2 * PADDING)

/** A condition takes one line, or two. */
export const conditionHeight = ({ condition }: Card) =>
  condition ? ROW + (condition.short.length > CONDITION_LINE_LENGTH ? NOTE_LINE : 0) : 0

export const fieldsTop = (card: Card) => HEADER + conditionHeight(card) + (card.rows.length + (card.loop ? 1 : 0)) * ROW

function fieldsHeight({ id, inputs, outputs }: Card): number {
  const count = Math.max(inputs.length, outputs.length)
  return isEnd(id) ? count * ROW : padded(count * FIELD)
}

export const armsTop = (card: Card) => fieldsTop(card) + fieldsHeight(card)

/** Of a card. An open frame's size follows from its steps instead. */
export function sizeOf(card: Card): Size {
  const chips = padded(card.chips.length * CHIP)
  const note = card.note ? padded(noteLines(card.note) * NOTE_LINE) : 0
  return {
    width: isEnd(card.id) ? END_WIDTH : STEP_WIDTH,
    height: armsTop(card) + card.arms.length * ROW + chips + note,
  }
}

export const HEADER_Y = HEADER / 2

export const contains = ({ x, y, width, height }: Box, point: Point, margin = 0) =>
  point.x >= x - margin && point.x <= x + width + margin && point.y >= y - margin && point.y <= y + height + margin

export const placesOfBoxes = (boxes: ReadonlyMap<string, Box>) =>
  new Map([...boxes].map(([id, { x, y }]) => [id, { x, y }]))

export const overlaps = (a: Box, b: Box, margin = 0) =>
  a.x < b.x + b.width + margin &&
  b.x < a.x + a.width + margin &&
  a.y < b.y + b.height + margin &&
  b.y < a.y + a.height + margin

export function boundsOf(boxes: readonly Box[]): Box {
  const x = Math.min(...boxes.map((box) => box.x))
  const y = Math.min(...boxes.map((box) => box.y))
  const right = Math.max(...boxes.map((box) => box.x + box.width))
  const bottom = Math.max(...boxes.map((box) => box.y + box.height))
  return { x, y, width: right - x, height: bottom - y }
}

/** How far a wire runs level before it bends. One that leads backwards needs room to turn. */
const reachOf = (from: Point, to: Point) =>
  to.x >= from.x ? Math.max((to.x - from.x) / 2, 20) : Math.min(40 + (from.x - to.x) / 4, 160)

/** A piece of an SVG path that has reached `from`. */
export function curve(from: Point, to: Point): string {
  const reach = reachOf(from, to)
  return `C${from.x + reach},${from.y} ${to.x - reach},${to.y} ${to.x},${to.y}`
}

/** The point of `curve` at `t`, from 0 to 1. */
export function pointOnCurve(from: Point, to: Point, t: number): Point {
  const along = t * t * (3 - 2 * t)
  const bend = 3 * t * (1 - t) * (1 - 2 * t) * reachOf(from, to)
  return { x: from.x + (to.x - from.x) * along + bend, y: from.y + (to.y - from.y) * along }
}
