import { DELIMITERS, isFilled, readDelimited, type Sheet, type SheetRow } from '@skein/connectors/tables'
import { didYouMean } from '@skein/flow'
import { invalidInput } from '../../platform/errors.ts'
import { MAX_CASES, tooManyCases } from '../datasets/case.ts'
import type { Columns } from './columns.ts'
import { columnLetter, fileError, MAX_COLUMNS, type Table, textsOf } from './table.ts'

/** How far down the header may stand. */
const TOP_ROWS = 30

type Header = { at: number; matches: number; width: number }

const widthOf = ({ cells }: SheetRow) => cells.findLastIndex(isFilled) + 1

/** The first row that names the most fields. If none names any, the first of the fullest rows. */
function findHeader(rows: readonly SheetRow[], columns: Columns): Header {
  const headers = rows.slice(0, TOP_ROWS).map((row, at) => {
    const texts = new Set(textsOf(row).slice(0, MAX_COLUMNS).filter(Boolean))
    return { at, matches: [...texts].filter((text) => columns.candidates(text).length > 0).length, width: texts.size }
  })
  const best = headers.toSorted((a, b) => b.matches - a.matches || (a.matches ? 0 : b.width - a.width))[0]
  return best ?? { at: 0, matches: 0, width: 0 }
}

function tableOf(rows: readonly SheetRow[], { at }: Header): Table {
  const header = rows[at]
  if (!header) throw fileError('The file is empty')
  if (rows.length - at - 1 > MAX_CASES) throw tooManyCases()
  if (widthOf(header) > MAX_COLUMNS) throw fileError(`The file has more than ${MAX_COLUMNS} columns`)
  const headers = textsOf(header).slice(0, MAX_COLUMNS)
  return { headers, rows: rows.slice(at + 1), unit: 'row' }
}

/** The delimiter is the one that makes a header of the agent's fields, and leaves no row wider than that header. */
export function readSeparated(given: string, columns: Columns): Table {
  // Within quotes too, so that a file gives the same cases whichever system saved it.
  const text = given.replace(/\r\n?/g, '\n')
  const trials = DELIMITERS.map((delimiter) => {
    const { rows } = readDelimited(text.slice(0, 200_000), delimiter, 2 * TOP_ROWS)
    const header = findHeader(rows, columns)
    const width = rows[header.at]?.cells.length ?? 0
    return { delimiter, header, spills: rows.slice(header.at).filter((row) => widthOf(row) > width).length }
  })
  const [best] = trials.toSorted(
    (a, b) => b.header.matches - a.header.matches || b.header.width - a.header.width || a.spills - b.spills,
  )
  const delimiter = best?.delimiter ?? ','
  // Rows of bare delimiters, of which a spreadsheet may save a million, are cut off so that they cost nothing.
  const sparse = text.slice(0, text.length - trailingFiller(text, delimiter))
  const { rows, fault, more } = readDelimited(sparse, delimiter, MAX_CASES + TOP_ROWS)
  if (more) throw tooManyCases()
  const header = findHeader(rows, columns)
  if (fault) {
    const name = rows[header.at]?.cells[fault.column] || columnLetter(fault.column)
    throw invalidInput([{ field: `row ${fault.row}, column ${name}`, message: fault.cause }])
  }
  return { ...tableOf(rows, header), delimiter }
}

/** The length of the lines at the end that hold nothing but delimiters and spaces. */
function trailingFiller(text: string, delimiter: string): number {
  let end = text.length
  while (end > 0 && `${delimiter} \n`.includes(text.charAt(end - 1))) end--
  const lineEnd = text.indexOf('\n', end)
  return lineEnd < 0 ? 0 : text.length - lineEnd
}

/** A preview takes the first of several sheets that hold cases, and lets the person choose another. */
export type SheetChoice = { sheet?: string; anyOfSeveral: boolean }

/** Unless one is named, the sheet whose header names the most fields. */
export function readSheets(
  sheets: readonly Sheet[],
  columns: Columns,
  { sheet: wanted, anyOfSeveral }: SheetChoice,
): Table {
  const names = sheets.filter(({ rows }) => rows.length > 0).map(({ name }) => name)
  const [best, second] = sheets
    .filter(({ name }) => (wanted === undefined ? names.includes(name) : name === wanted))
    .map((sheet) => ({ ...sheet, header: findHeader(sheet.rows, columns) }))
    .toSorted((a, b) => b.header.matches - a.header.matches)
  if (!best)
    throw fileError(wanted ? `There is no sheet ${wanted}.${didYouMean(wanted, names)}` : 'The workbook is empty')
  if (!anyOfSeveral && best.header.matches > 0 && second?.header.matches === best.header.matches) {
    throw fileError(`The sheets ${best.name} and ${second.name} both hold cases. Choose one (sheet=${best.name})`)
  }
  const table = tableOf(best.rows, best.header)
  // Cells to the right of the last header are columns too, so that it is said that they are left out.
  const width = best.rows.slice(best.header.at).reduce((most, row) => Math.max(most, widthOf(row)), 0)
  const headers = Array.from({ length: Math.min(width, MAX_COLUMNS) }, (_, index) => table.headers[index] ?? '')
  return { ...table, headers, sheets: names, sheet: best.name }
}
