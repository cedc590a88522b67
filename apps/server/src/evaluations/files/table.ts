import type { Cell, SheetRow } from '@skein/connectors/tables'
import type { CallError } from '@skein/engine'
import type { Json } from '@skein/flow'
import { ApiError, invalidInput } from '../../platform/errors.ts'

/** A JSON file's value, which keeps its type. */
export type Typed = { json: Json }

/** A file of any format, as rows under headers. */
export type Table = {
  headers: string[]
  rows: { number: number; cells: (Cell | Typed | undefined)[] }[]
  /** What a row is called in a message. */
  unit: 'row' | 'line' | 'case'
  /** Set for CSV and its kin. */
  delimiter?: string
  sheets?: string[]
  sheet?: string
  /** What a JSON file holds beside its cases. */
  settings?: Record<string, unknown>
}

export type ImportFault = { field: string; message: string }

export const MAX_COLUMNS = 1_000
export const PREVIEW_ROWS = 5

export const fileError = (message: string): ApiError => invalidInput([{ field: '', message }])

/** For what a reader of files has refused. */
export const refusalOf = ({ code, message }: CallError) =>
  code === 'limit-exceeded' ? new ApiError(422, code, message) : fileError(message)

/** `A` to `Z`, then `AA`. */
export function columnLetter(index: number): string {
  return (index >= 26 ? columnLetter(Math.floor(index / 26) - 1) : '') + String.fromCharCode(65 + (index % 26))
}

export const textsOf = ({ cells }: SheetRow) => cells.map((cell) => String(cell ?? '').trim())
