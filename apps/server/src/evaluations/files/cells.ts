import type { Cell } from '@skein/connectors/tables'
import {
  article,
  describeValue,
  isEqual,
  isObject,
  type Json,
  NumberTooLargeError,
  parseIfJson,
  stringifyJson,
  type Type,
  toText,
} from '@skein/flow'
import { type DecimalMark, LONG_DIGITS, readingsOf } from './numbers.ts'

/** Why a cell holds no value of its field's type. */
export class CellError extends Error {}

/** `mark` settles a number that has two readings. `blank` is what an empty cell stands for. */
export type CellFormat = { type: Type; blank?: Json; mark?: DecimalMark; assumePoint?: boolean }

/** A spreadsheet would compute this. Apostrophes before it count too, so that one can always be added and taken off. */
const FORMULA = /^'*(?:[\t\r]|\s*[=+\-@＝＋－＠])/
/** Before a value that a plain cell cannot hold, such as `null`. Alone, it stands for no value. */
const EXACT = '#json'
const BOOLEANS = new Map(Object.entries({ true: true, false: false, yes: true, no: false, 1: true, 0: false }))
const EXCEL_CELL_LENGTH = 32_767

/** A workbook holds a number as a double of 15 digits, so the last digits of such an id may be lost already. */
const mayBeRounded = (cell: unknown) =>
  typeof cell === 'bigint' || (typeof cell === 'number' && Math.abs(cell) >= 1e15 && Math.abs(cell) < 1e21)

export function readCell(cell: Cell, reading: CellFormat): Json | undefined {
  if (mayBeRounded(cell)) {
    throw new CellError(`${cell} has more digits than a workbook keeps. Format the column as text, and enter it again`)
  }
  try {
    return readValue(cell, reading)
  } catch (error) {
    throw error instanceof NumberTooLargeError ? new CellError(error.message) : error
  }
}

function readValue(cell: Cell, reading: CellFormat): Json | undefined {
  if (cell === null || cell === '') return reading.blank
  const { type } = reading.type
  if (typeof cell !== 'string') return type === 'any' ? cell : readText(String(cell), { ...reading, mark: '.' })
  if (cell === EXACT) return undefined
  if (cell.startsWith(`${EXACT} `)) return readJson(cell.slice(EXACT.length), 'JSON')
  if (type !== 'string' && cell.trim() === '') return undefined
  const isEscaped = cell.startsWith("'") && FORMULA.test(cell)
  return isEscaped && type === 'any' ? cell.slice(1) : readText(isEscaped ? cell.slice(1) : cell, reading)
}

function readText(text: string, reading: CellFormat): Json {
  const { type } = reading.type
  const misfit = () => new CellError(`Expected ${article(type)}, not ${describeValue(text)}`)
  switch (type) {
    case 'string':
      return text
    case 'number':
    case 'integer': {
      const value = readNumber(text, reading)
      if (typeof value === 'bigint') return value
      if (value === undefined || (type === 'integer' && !Number.isInteger(value))) throw misfit()
      if (type === 'integer' && !Number.isSafeInteger(value)) throw new CellError(`${text} is too large to be exact`)
      return value
    }
    case 'boolean': {
      const value = BOOLEANS.get(text.trim().toLowerCase())
      if (value === undefined) throw new CellError(`Expected true or false, not ${describeValue(text)}`)
      return value
    }
    case 'array':
    case 'object': {
      const value = readJson(text, `${article(type)} as JSON`)
      if (type === 'array' ? !Array.isArray(value) : !isObject(value)) throw misfit()
      return value
    }
    case 'file':
      return text.trimStart().startsWith('{') ? readJson(text, "a file's id") : text.trim()
    case 'any':
    case 'null':
      return guess(text)
  }
}

function readNumber(text: string, { type, mark, assumePoint }: CellFormat): number | bigint | undefined {
  const readings = readingsOf(text)
  const { '.': point, ',': comma } = readings
  if (point === undefined || comma === undefined || point === comma) return point ?? comma
  if (mark) return readings[mark]
  if (assumePoint && text.includes('.')) return point
  const whole = [point, comma].filter((one) => typeof one === 'bigint' || Number.isInteger(one))
  if (type.type === 'integer' && whole.length === 1) return whole[0]
  throw new CellError(
    `${text.trim()} could be ${point} or ${comma}. Say which decimal mark the file uses (decimal=point or comma)`,
  )
}

/** With no declared type, a cell is JSON if it can be read so without loss. `007` and a 20-digit id stay text. */
function guess(text: string): Json {
  if (!/^(?:["[{\d-]|true$|false$|null$)/i.test(text) || LONG_DIGITS.test(text)) return text
  try {
    const value = parseIfJson(/^(true|false)$/i.test(text) ? text.toLowerCase() : text)
    return value === undefined ? text : value
  } catch (error) {
    if (error instanceof NumberTooLargeError) return text
    throw error
  }
}

function readJson(text: string, what: string): Json {
  const value = parseIfJson(text)
  if (value === undefined) throw new CellError(`Expected ${what}, not ${describeValue(text.trim())}`)
  return value
}

export const exactCell = (value: Json | undefined) => (value === undefined ? EXACT : `${EXACT} ${stringifyJson(value)}`)

/** A workbook has 15 digits for a number, and no quotes that would mark the spaces around a text as meant. */
function workbookKeeps(value: Json | undefined): boolean {
  if (typeof value === 'number') return Number(value.toPrecision(15)) === value && !mayBeRounded(value)
  return typeof value !== 'string' || value === value.trim()
}

/** The plainest cell that reads back as this value. */
export function writeCell(value: Json | undefined, reading: CellFormat, format: 'csv' | 'xlsx'): Cell {
  const text = toText(value ?? null)
  const isTyped = typeof value === 'number' || typeof value === 'boolean'
  const plain = isTyped ? value : FORMULA.test(text) ? `'${text}` : text
  try {
    // Line ends are made alike on import, and a workbook cannot hold the other control characters.
    const survives = !/[^\P{Cc}\t\n]|\p{Cs}/u.test(text) && (format === 'csv' || workbookKeeps(value))
    if (survives && isEqual(readCell(String(plain), { ...reading, mark: '.' }), value)) return plain
  } catch (error) {
    if (!(error instanceof CellError)) throw error
  }
  return exactCell(value)
}

export const fitsExcel = (cell: Cell) => typeof cell !== 'string' || cell.length <= EXCEL_CELL_LENGTH
