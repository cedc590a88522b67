import { isFilled } from '@skein/connectors/tables'
import { isObject, isRequired, type Json, type Limits, nestsDeeperThan, own } from '@skein/flow'
import { type Case, faultsOf, type MarkedCase } from '../datasets/case.ts'
import type { Shape } from '../datasets/shape.ts'
import { CellError, type CellFormat, readCell } from './cells.ts'
import { blankOf, type Columns, type ColumnTarget, type Match } from './columns.ts'
import { type DecimalMark, marksIn } from './numbers.ts'
import { columnLetter, type ImportFault, type Table } from './table.ts'

/** Reading stops there, so that a wrong file is refused quickly. */
const MAX_FAULTS = 50

export type ImportChoices = {
  /** For each column, its target's id, or `null` to ignore it. Left out, the headers decide. */
  mapping?: (string | null)[]
  decimal?: DecimalMark
}

type Column = { index: number; target: ColumnTarget; reading: CellFormat }
type Source = { table: Table; shape: Shape; columns: Columns; limits: Limits }

export function toCases(source: Source, { mapping, decimal }: ImportChoices) {
  const { table, columns } = source
  const matches = columns.match(mapping ? table.headers.map((_, index) => mapping[index] ?? '') : table.headers)
  const unmatched = table.headers.filter((header, index) => header && !matches[index]?.target)
  const faults = headerFaults(source, matches, mapping ? [] : unmatched)
  const ignored = table.headers.flatMap((header, index) => {
    if (matches[index]?.target) return []
    return header || (hasValues(table, index) ? `column ${columnLetter(index)}` : [])
  })
  const cases: Case[] = []
  // In the order of the agent's fields, whatever the order of the columns.
  const rank = ({ target }: Column) => columns.fields.indexOf(target)
  const mapped = readingsOf(source, matches, decimal).sort((a, b) => rank(a) - rank(b))
  for (const row of faults.length > 0 ? [] : table.rows) {
    cases.push(readRow(source, mapped, row, faults))
    if (faults.length >= MAX_FAULTS) break
  }
  const last = table.rows.at(-1)
  if (last && table.unit === 'row' && faults.length === 0 && isTotal(last, cases, mapped)) {
    faults.push({ field: `row ${last.number}`, message: 'This is a row of totals, not a case. Remove it' })
  }
  return { cases, faults, ignored, targets: matches.map(({ target }) => target?.id ?? null) }
}

/** Whether the last row calls itself a total, and one of its numbers is the sum of those above. */
function isTotal({ cells }: Table['rows'][number], cases: readonly Case[], mapped: readonly Column[]): boolean {
  if (cases.length < 3 || !cells.some((cell) => typeof cell === 'string' && /^(grand )?(total|sum)s?:?$/i.test(cell)))
    return false
  return mapped.some(({ target: { part, name = '' } }) => {
    if (part === 'modelLabelled') return false
    const values = cases.map((one) => own(one[part], name))
    const total = values.pop()
    const sum = values.reduce((sum: number, value) => sum + (typeof value === 'number' ? value : 0), 0)
    return typeof total === 'number' && total !== 0 && Math.abs(sum - total) < 0.005
  })
}

const hasValues = ({ rows }: Table, index: number) => rows.some(({ cells }) => (cells[index] ?? '') !== '')

const columnName = ({ headers }: Table, index: number) => headers[index] || columnLetter(index)

function headerFaults({ table, shape, columns }: Source, matches: Match[], ignored: string[]): ImportFault[] {
  const faults: ImportFault[] = []
  const seen = new Map<string, number>()
  for (const [index, { target, problem }] of matches.entries()) {
    const first = table.unit === 'row' ? undefined : table.rows.find(({ cells }) => cells[index] !== undefined)
    const field = first
      ? `${table.unit} ${first.number}, ${table.headers[index]}`
      : `column ${columnName(table, index)}`
    if (problem) faults.push({ field, message: problem })
    if (!target) continue
    const twin = seen.get(target.id)
    if (twin !== undefined && table.unit === 'row') {
      faults.push({ field, message: `Columns ${columnLetter(twin)} and ${columnLetter(index)} are both ${target.id}` })
    }
    seen.set(target.id, index)
  }
  if (faults.length > 0 || (table.unit !== 'row' && ignored.length === 0)) return faults

  const others = ignored.length > 0 ? `. These columns match no field: ${ignored.slice(0, 10).join(', ')}` : ''
  for (const { id, name } of columns.fields.filter(({ part }) => part === 'input')) {
    const field = own(shape.inputs, name ?? '')
    if (seen.has(id) || !field || !isRequired(field)) continue
    faults.push({ field: 'header', message: `There is no column for the required input ${name}${others}` })
  }
  const outputs = columns.fields.filter(({ part }) => part === 'expected')
  if (faults.length === 0 && others && outputs.length > 0 && !outputs.some(({ id }) => seen.has(id))) {
    const names = outputs.map(({ name }) => name).join(', ')
    faults.push({ field: 'header', message: `There is no column for any output (${names})${others}` })
  }
  return faults
}

/** A number with two readings follows the others in its column, else those in the file. */
function readingsOf({ table, shape }: Source, matches: Match[], decimal: DecimalMark | undefined): Column[] {
  const mapped = matches.flatMap(({ target }, index) => {
    if (!target) return []
    const isNumeric = target.type.type === 'number' || target.type.type === 'integer'
    return { index, target, marks: [...marksIn(isNumeric ? table.rows.map(({ cells }) => cells[index]) : [])] }
  })
  const inFile = [...new Set(mapped.flatMap(({ marks }) => marks))]
  return mapped.map(({ index, target, marks }) => {
    const proven = marks.length > 0 ? marks : inFile
    const mark = decimal ?? (proven.length === 1 ? proven[0] : undefined)
    // Semicolons are what spreadsheets write where the decimal mark is a comma.
    const assumePoint = proven.length === 0 && table.delimiter !== ';'
    return { index, target, reading: { type: target.type, blank: blankOf(target, shape), mark, assumePoint } }
  })
}

function readRow(
  { table, shape, limits }: Source,
  mapped: Column[],
  row: Table['rows'][number],
  faults: ImportFault[],
): Case {
  const refuse = (column: string, message: string) => {
    faults.push({ field: `${table.unit} ${row.number}, ${table.unit === 'row' ? 'column ' : ''}${column}`, message })
  }
  const before = faults.length
  const found: Case = { input: {}, expected: {} }
  const misshapen = table.delimiter === undefined ? undefined : shapeFault(table, mapped, row)
  if (misshapen) refuse(columnName(table, misshapen.index), misshapen.message)

  for (const { index, target, reading } of misshapen ? [] : mapped) {
    const cell = row.cells[index]
    if (cell === undefined && table.unit !== 'row') continue
    try {
      const value = cell && typeof cell === 'object' ? cell.json : readCell(cell ?? null, reading)
      if (nestsDeeperThan(value, limits.jsonDepth)) throw new CellError('Its nesting is past the limit jsonDepth')
      if (value !== undefined) place(found, target, value)
    } catch (error) {
      if (!(error instanceof CellError)) throw error
      refuse(columnName(table, index), error.message)
    }
  }
  for (const { field, message } of faults.length > before ? [] : faultsOf(found, shape)) {
    const column = mapped.find(({ target }) => `${field}.`.replace('[', '.').startsWith(`${target.id}.`))
    refuse(column ? columnName(table, column.index) : field, message)
  }
  return found
}

/** Where cells and headers do not line up, a value could land in the wrong field. */
function shapeFault({ headers, delimiter }: Table, mapped: Column[], { cells }: Table['rows'][number]) {
  const counts = `The row has ${cells.length} ${cells.length === 1 ? 'cell' : 'cells'} and the header ${headers.length}`
  const lastFilled = cells.findLastIndex((cell) => typeof cell === 'string' && isFilled(cell))
  if (lastFilled >= headers.length) {
    return { index: lastFilled, message: `${counts}. Put quotes around a text that holds ${JSON.stringify(delimiter)}` }
  }
  const missing = mapped.find(({ index }) => index >= cells.length)
  return missing && { index: missing.index, message: counts }
}

function place(found: MarkedCase, { part, name }: ColumnTarget, value: Json): void {
  const members = name === undefined ? value : { [name]: value }
  if (members === null) return
  if (part === 'modelLabelled') {
    if (typeof value !== 'boolean') throw new CellError('Expected true or false')
    found[part] = value
    return
  }
  if (!isObject(members)) throw new CellError('Expected an object')
  const twice = Object.keys(members).find((key) => own(found[part], key) !== undefined)
  if (twice !== undefined) throw new CellError(`Another column gives ${part}.${twice} too`)
  found[part] = { ...found[part], ...members }
}
