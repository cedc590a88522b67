import { CsvError, parse } from 'csv-parse/sync'
import { stringify } from 'csv-stringify/sync'
import { type Cell, isFilled, type SheetRow } from './sheet.ts'

export const DELIMITERS = [',', ';', '\t', '|']

/** `more` says that reading stopped at the limit, and `fault` why the row after `rows` could not be read. */
export type Delimited = { rows: SheetRow[]; more?: boolean; fault?: { row: number; column: number; cause: string } }

/** Lines end in `\n`. Spaces around a cell are dropped unless they are inside its quotes. */
export function readDelimited(text: string, delimiter: string, most: number): Delimited {
  const rows: SheetRow[] = []
  let more = false
  try {
    parse(text, {
      delimiter,
      record_delimiter: '\n',
      to: most + 1,
      trim: true,
      relax_quotes: true,
      relax_column_count: true,
      skip_empty_lines: true,
      on_record(cells: string[], { records, empty_lines }) {
        more = records > most
        if (cells.some(isFilled)) rows.push({ number: records + empty_lines, cells })
        return []
      },
    })
    return { rows, more }
  } catch (error) {
    if (!(error instanceof CsvError)) throw error
    const cause =
      error.code === 'CSV_QUOTE_NOT_CLOSED'
        ? 'A quote opens here and is never closed'
        : 'Text follows a closing quote. Inside quotes, write a quote as ""'
    const row = Number(error.records) + Number(error.empty_lines) + 1
    return { rows, fault: { row, column: Number(error.index), cause } }
  }
}

/** With a byte order mark, without which Excel does not read UTF-8. */
export function writeDelimited(rows: Cell[][]): string {
  return stringify(rows, { bom: true, quoted_match: /^\s|\s$|[;\t|]/, cast: { boolean: String } })
}
