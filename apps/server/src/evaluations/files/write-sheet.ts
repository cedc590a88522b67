import { type Cell, isFilled, writeDelimited, writeWorkbook } from '@skein/connectors/tables'
import { own } from '@skein/flow'
import type { MarkedCase } from '../datasets/case.ts'
import type { Shape } from '../datasets/shape.ts'
import { exactCell, fitsExcel, writeCell } from './cells.ts'
import { blankOf, Columns, type ColumnTarget } from './columns.ts'
import { fileError } from './table.ts'

const valueIn = (given: MarkedCase, { part, name }: ColumnTarget) =>
  name === undefined || part === 'modelLabelled' ? given[part] : own(given[part], name)

/** The header, then a row for each case. Importing them gives the same cases. */
function rowsOf(cases: readonly MarkedCase[], shape: Shape, format: 'csv' | 'xlsx'): Cell[][] {
  const columns = new Columns(shape)
  const targets = new Map(columns.fields.map((target) => [target.id, target]))
  for (const part of ['input', 'expected'] as const) {
    for (const name of new Set(cases.flatMap((one) => Object.keys(one[part])))) {
      if (!targets.has(`${part}.${name}`)) targets.set(`${part}.${name}`, Columns.unknown(part, name))
    }
  }
  const used = [...targets.values(), ...columns.extras.filter(({ part }) => cases.some((one) => one[part]))]
  const shown = used.length > 0 ? used : columns.extras.slice(0, 1)
  const readings = shown.map((target) => ({ target, type: target.type, blank: blankOf(target, shape) }))
  const rows = cases.map((one) => {
    const cells = readings.map((reading) => writeCell(valueIn(one, reading.target), reading, format))
    // An empty row would be skipped.
    return cells.some(isFilled) ? cells : cells.with(0, exactCell(shown[0] && valueIn(one, shown[0])))
  })
  return [shown.map((target) => columns.headerOf(target)), ...rows]
}

export const toCsv = (cases: readonly MarkedCase[], shape: Shape) => writeDelimited(rowsOf(cases, shape, 'csv'))

export function toWorkbook(cases: readonly MarkedCase[], shape: Shape): Promise<Buffer> {
  const rows = rowsOf(cases, shape, 'xlsx')
  const long = rows.findIndex((cells) => !cells.every(fitsExcel))
  if (long >= 0)
    throw fileError(`Case ${long} has a text that is too long for a cell in Excel. Export it as CSV or JSON`)
  return writeWorkbook(rows)
}
