import type Database from 'libsql'
import { rethrowSqliteError } from './sqlite-failures.ts'

const KEPT_STATEMENTS = 250

/** A list of values makes another statement for each length, so one with a long list would seldom be used again. */
const LONGEST_KEPT = 4000

/** Not a PRAGMA, which may do its work as it is prepared. */
const REUSABLE = /^\s*(SELECT|INSERT|UPDATE|DELETE|WITH|BEGIN)\b/

/** What Prisma's adapter reads of a result. Each row is a list of values. */
export type SqliteResult = { columns: string[]; columnTypes: string[]; rows: unknown[][]; rowsAffected: number }

type Prepared = { statement: Database.Statement; columns: string[]; columnTypes: string[] }

/** Runs SQL on one connection, and keeps the latest statements, since preparing one costs more than most take to run. */
export class SqliteStatements {
  /** The one that was used longest ago comes first. */
  readonly #kept = new Map<string, Prepared>()

  constructor(private readonly db: Database.Database) {}

  run(sql: string, values: readonly unknown[]): SqliteResult {
    try {
      const prepared = this.#kept.get(sql) ?? this.#prepare(sql)
      // One that fails is not used again.
      const wasKept = this.#kept.delete(sql)
      const { statement, columns, columnTypes } = prepared
      const bound = values.map(bindable)
      const rows = columns.length > 0 ? (statement.all(bound) as unknown[][]) : []
      const rowsAffected = columns.length > 0 ? 0 : statement.run(bound).changes
      if (wasKept || (sql.length <= LONGEST_KEPT && REUSABLE.test(sql))) this.#keep(sql, prepared)
      return { columns, columnTypes, rows, rowsAffected }
    } catch (error) {
      rethrowSqliteError(error)
    }
  }

  #prepare(sql: string): Prepared {
    const statement = this.db.prepare(sql)
    const columns = statement.columns()
    if (columns.length > 0) statement.raw(true)
    return { statement, columns: columns.map(({ name }) => name), columnTypes: columns.map(({ type }) => type ?? '') }
  }

  #keep(sql: string, prepared: Prepared): void {
    this.#kept.set(sql, prepared)
    if (this.#kept.size <= KEPT_STATEMENTS) return
    const [oldest = ''] = this.#kept.keys()
    this.#kept.delete(oldest)
  }
}

/** The driver ends the process on a value of a type that it does not know. */
export function bindable(value: unknown): unknown {
  if (typeof value === 'boolean') return Number(value)
  if (value === undefined) throw new TypeError('The database cannot store undefined')
  return value
}
