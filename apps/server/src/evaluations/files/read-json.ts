import {
  isObject,
  type Json,
  type JsonObject,
  type Limits,
  NumberTooLargeError,
  nestsDeeperThan,
  parseJson,
} from '@skein/flow'
import { ApiError, invalidInput, limitExceeded } from '../../platform/errors.ts'
import { EXTRAS, MAX_CASES, tooManyCases } from '../datasets/case.ts'
import type { Columns } from './columns.ts'
import { fileError, MAX_COLUMNS, type Table, type Typed } from './table.ts'

type Entry = { number: number; value: Json }

/** `{ cases: [{ input: { name: value } }] }` wraps a value four times. */
const ENVELOPE_LEVELS = 4

function parse(text: string, subject: string, limits: Limits): Json {
  let value: Json
  try {
    value = parseJson(text)
  } catch (error) {
    if (error instanceof NumberTooLargeError) throw fileError(`${subject} cannot be read. ${error.message}`)
    // The parser's message may quote the text, which may hold context.
    const position = Number(/at position (\d+)/.exec(String(error))?.[1] ?? Number.NaN)
    const before = text.slice(0, position).split('\n')
    const line = text.includes('\n') ? `line ${before.length}, ` : ''
    const place = Number.isNaN(position) ? '' : ` at ${line}column ${(before.at(-1)?.length ?? 0) + 1}`
    throw new ApiError(400, 'invalid-json', `${subject} is not valid JSON${place}`)
  }
  if (nestsDeeperThan(value, limits.jsonDepth + ENVELOPE_LEVELS)) {
    throw limitExceeded('The nesting of the cases', 'jsonDepth', limits)
  }
  return value
}

/** `{ cases: […] }`, or the list alone. */
export function readJson(text: string, columns: Columns, limits: Limits): Table {
  const body = parse(text, 'The file', limits)
  const { cases, ...settings } = isObject(body) ? body : { cases: body }
  if (!Array.isArray(cases)) throw invalidInput([{ field: 'cases', message: 'Expected a list of cases' }])
  if (cases.length > MAX_CASES) throw tooManyCases()
  const entries = cases.map((value, index) => ({ number: index + 1, value }))
  return { ...tableOf(entries, 'case', columns), settings }
}

export function readJsonLines(text: string, columns: Columns, limits: Limits): Table {
  const lines = text.split(/\r\n?|\n/).flatMap((line, index) => (line.trim() ? { number: index + 1, line } : []))
  if (lines.length > MAX_CASES) throw tooManyCases()
  if (lines.length === 0) throw fileError('The file is empty')
  const entries = lines.map(({ number, line }) => {
    try {
      return { number, value: parse(line, `Line ${number}`, limits) }
    } catch (error) {
      throw error instanceof ApiError && error.status === 400 ? fileError(error.message) : error
    }
  })
  return tableOf(entries, 'line', columns)
}

function tableOf(entries: readonly Entry[], unit: Table['unit'], columns: Columns): Table {
  const headers = new Map<string, number>()
  const fieldNames = new Set(columns.fields.map(({ name }) => name))
  const rows = entries.map(({ number, value }) => {
    const refuse = (message: string) => invalidInput([{ field: `${unit} ${number}`, message }])
    if (!isObject(value)) throw refuse('Expected an object')
    const cells: Typed[] = []
    for (const [header, json] of isCase(value, fieldNames) ? cellsOfCase(value, refuse) : Object.entries(value)) {
      const index = headers.get(header) ?? headers.size
      if (headers.set(header, index).size > MAX_COLUMNS) throw fileError(`The cases have more than ${MAX_COLUMNS} keys`)
      cells[index] = { json }
    }
    return { number, cells }
  })
  return { headers: [...headers.keys()], rows, unit }
}

/** Otherwise it is a flat record, whose keys are matched as a table's headers are. */
function isCase(record: JsonObject, fieldNames: ReadonlySet<string | undefined>): boolean {
  if (isObject(record.input) && isObject(record.expected)) return true
  return ['input', 'expected'].some((part) => isObject(record[part]) && !fieldNames.has(part))
}

function cellsOfCase(record: JsonObject, refuse: (message: string) => Error): [string, Json][] {
  return Object.entries(record).flatMap(([key, value]): [string, Json][] => {
    if (key === 'modelLabelled') return [[`case.${key}`, value]]
    const isFields = key === 'input' || key === 'expected'
    if (!isFields && !EXTRAS.some((extra) => extra === key)) return [[key, value]]
    if (value === null) return []
    if (!isObject(value)) throw refuse(`${key} must be an object`)
    return isFields ? Object.entries(value).map(([name, json]) => [`${key}.${name}`, json]) : [[`case.${key}`, value]]
  })
}
