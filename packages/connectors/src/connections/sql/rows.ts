import { CallError } from '@skein/engine'
import {
  advice,
  conform,
  type Json,
  type JsonObject,
  type Limits,
  limitMessage,
  nestsDeeperThan,
  own,
  type SqlRequest,
  stringifyJson,
} from '@skein/flow'
import { converted } from './declared-types.ts'
import type { Column, RowSink } from './session.ts'

/** What `{ rows, count }` adds to its rows. */
const [WRAPPING_BYTES, WRAPPING_DEPTH] = [64, 2]

export const tooLarge = (limits: Limits) =>
  new CallError('limit-exceeded', limitMessage("The statement's result", 'resultBytes', limits))

export function refuseRepeatedNames(columns: Column[]): void {
  const names = columns.map(({ name }) => name)
  const repeated = names.find((name, i) => names.indexOf(name) < i)
  if (repeated === undefined) return
  throw new CallError('sql-error', `The result has two columns named ${repeated}. Give each a name of its own with AS`)
}

/** Gathers a result, and refuses it at the first row that is past a limit or does not fit the declared columns. */
export class Rows implements RowSink {
  readonly all: JsonObject[] = []
  #columns: Column[] | undefined
  #bytes = WRAPPING_BYTES

  constructor(
    private readonly request: Pick<SqlRequest, 'columns' | 'maxRows'>,
    private readonly limits: Limits,
    private readonly onBytes?: (count: number) => void,
  ) {}

  get hasColumns(): boolean {
    return this.#columns !== undefined
  }

  columns(columns: Column[]): void {
    if (this.#columns) throw new CallError('sql-error', 'The statement gave several results, and only one can be read')
    refuseRepeatedNames(columns)
    const names = columns.map(({ name }) => name)
    const missing = Object.keys(this.request.columns ?? {}).find((name) => !names.includes(name))
    if (missing !== undefined) {
      const hint = advice(missing, names, `It has ${names.join(', ') || 'none'}`)
      throw new CallError('invalid-output', `The result has no column ${missing}, which columns declares.${hint}`)
    }
    this.#columns = columns
  }

  row(cells: unknown[]): void {
    const { limits, request } = this
    if (this.all.length === request.maxRows) {
      const most = request.maxRows.toLocaleString('en-US')
      const message = `The statement gives more rows than maxRows (${most}). Narrow it, add a LIMIT, or raise maxRows`
      throw new CallError('limit-exceeded', message)
    }
    const entries = (this.#columns ?? []).map((column, i) => [column.name, this.#fitted(column, cells[i])])
    const row: JsonObject = Object.fromEntries(entries)
    if (nestsDeeperThan(row, limits.jsonDepth - WRAPPING_DEPTH))
      throw new CallError('limit-exceeded', limitMessage("A row's nesting", 'jsonDepth', limits))
    const bytes = Buffer.byteLength(stringifyJson(row)) + 1
    this.#bytes += bytes
    if (this.#bytes > limits.resultBytes) throw tooLarge(limits)
    this.onBytes?.(bytes)
    this.all.push(row)
  }

  #fitted(column: Column, cell: unknown): Json {
    const { name, form, read } = column
    const value = cell === null ? null : read(cell)
    const field = own(this.request.columns, name)
    if (!field) return value
    const given = { [name]: converted(value, column, field) }
    const fitted = conform(given, { [name]: field }, { unknownKeys: 'drop', keepsDeepKeys: true })
    const [misfit] = fitted.misfits
    if (!misfit) return own(fitted.value, name) ?? null
    const isRounded = form === 'decimal' && field.type === 'number' && value !== null
    const hint = isRounded ? '. A number would round it, so declare it as a string' : ''
    throw new CallError('invalid-output', `Row ${this.all.length + 1} does not fit columns: ${misfit.message}${hint}`)
  }
}
