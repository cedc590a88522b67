import type { PackedSheets } from '@skein/connectors/tables'
import { type Limits, parseJson } from '@skein/flow'
import type { ApiError } from '../../platform/errors.ts'
import type { Case } from '../datasets/case.ts'
import type { Shape } from '../datasets/shape.ts'
import type { SheetChoice } from './read-sheet.ts'
import type { ImportFault, Table } from './table.ts'
import type { ImportChoices } from './to-cases.ts'

/** Each is a list of cases as JSON text, which passes between threads at once and can be parsed in slices. */
export type CaseTexts = string[]

export function* casesIn(pages: CaseTexts): Generator<Case> {
  for (const page of pages) yield* parseJson<Case[]>(page)
}

export type ReadJob = {
  file: { bytes: Uint8Array; mediaType: string } | PackedSheets
  shape: Shape
  limits: Limits
  choices: SheetChoice & ImportChoices
}

export type ReadFile = {
  /** With its first few rows only, of `total`. */
  table: Table
  total: number
  /** None if there are faults. */
  pages: CaseTexts
  faults: ImportFault[]
  ignored: string[]
  targets: (string | null)[]
}

export type WriteJob = { format: 'csv' | 'xlsx'; pages: CaseTexts; shape: Shape }

export type Conversion = ReadJob | WriteJob

/** An error loses its class and its fields on the way out of a thread. */
export type Refusal = Pick<ApiError, 'status' | 'code' | 'message' | 'details' | 'inWords'>
export type Converted = { result: ReadFile | Uint8Array } | { refusal: Refusal }
