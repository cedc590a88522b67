import { decodeText, unpackSheets } from '@skein/connectors/tables'
import { stringifyJson } from '@skein/flow'
import { Columns } from './columns.ts'
import type { CaseTexts, ReadFile, ReadJob } from './conversion.ts'
import { readJson, readJsonLines } from './read-json.ts'
import { readSeparated, readSheets } from './read-sheet.ts'
import { fileError, PREVIEW_ROWS, type Table } from './table.ts'
import { toCases } from './to-cases.ts'

const CASES_A_TEXT = 200

/** Otherwise it would be taken for CSV, and refused for its quotes. */
const WRAPPED_JSON = /^\s*(?:```|\/\/|#)[^\n]*\n\s*(?:\[\s*)?\{\s*"/

/** An object on the first line, and another on the next. */
const looksLikeLines = (text: string) => /^\s*\{[^\r\n]*\}[ \t]*[\r\n]\s*\{/.test(text)

function readTable({ file, limits, choices }: ReadJob, columns: Columns): Table {
  if ('packed' in file) return readSheets(unpackSheets(file), columns, choices)
  const { bytes, mediaType } = file
  const text = decodeText(bytes, mediaType)
  if (!/csv|tab-sep/i.test(mediaType) && WRAPPED_JSON.test(text)) {
    throw fileError('The JSON begins with a comment or a ``` fence. Remove that line')
  }
  const saysLines = /ndjson|jsonl|json-lines/i.test(mediaType) && !/^\s*\[/.test(text)
  if (saysLines || (!/csv/i.test(mediaType) && looksLikeLines(text))) return readJsonLines(text, columns, limits)
  const isJson = /json/i.test(mediaType) || (!/csv|tab-sep/i.test(mediaType) && /^\s*[[{]/.test(text))
  return isJson ? readJson(text, columns, limits) : readSeparated(text, columns)
}

export function readFile(job: ReadJob): ReadFile {
  const { shape, limits, choices } = job
  const columns = new Columns(shape)
  const table = readTable(job, columns)
  const { cases, ...found } = toCases({ table, shape, columns, limits }, choices)
  const pages: CaseTexts = []
  for (let from = 0; from < cases.length && found.faults.length === 0; from += CASES_A_TEXT) {
    pages.push(stringifyJson(cases.slice(from, from + CASES_A_TEXT)))
  }
  return { ...found, pages, total: table.rows.length, table: { ...table, rows: table.rows.slice(0, PREVIEW_ROWS) } }
}
