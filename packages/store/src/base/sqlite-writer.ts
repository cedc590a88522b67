import type Database from 'libsql'
import type { Prisma } from '../../generated/client.ts'
import { rethrowSqliteError } from './sqlite-failures.ts'
import { insertInto, type Row, type Writer } from './writer.ts'

/** Each statement first copies the pages that it changes, so rows share one. Those left over go one at a time. */
const ROWS_A_STATEMENT = 10

/** A list of values makes another statement for each length, so only queries with few are kept. */
const VALUES_OF_A_KEPT_QUERY = 10

const bindable = (value: unknown) => (typeof value === 'boolean' ? Number(value) : value)

/**
 * Writes on the connection itself, through statements that are prepared once. Going through Prisma and preparing each
 * statement anew would cost more than the rest of a short run, its flush included.
 */
export class SqliteWriter implements Writer {
  readonly dialect = 'sqlite'
  private readonly prepared = new Map<string, Database.Statement>()

  constructor(private readonly db: Database.Database) {}

  async insert(table: Prisma.ModelName, rows: readonly Row[], onConflict = ''): Promise<void> {
    this.inGroups(table, rows, onConflict, (statement, values) => statement.run(values))
  }

  async insertForIds(table: Prisma.ModelName, rows: readonly Row[], onConflict: string): Promise<string[]> {
    const ids: string[] = []
    this.inGroups(table, rows, `${onConflict} RETURNING "id"`, (statement, values) => {
      for (const { id } of statement.all(values) as { id: string }[]) ids.push(id)
    })
    return ids
  }

  async query<Found>({ sql, values }: Prisma.Sql): Promise<Found[]> {
    const read = (statement: Database.Statement) => statement.all(values.map(bindable)) as Found[]
    if (values.length <= VALUES_OF_A_KEPT_QUERY) return this.withPrepared(sql, read)
    return withStoreFailures(() => read(this.db.prepare(sql)))
  }

  async execute({ sql, values }: Prisma.Sql): Promise<number> {
    return withStoreFailures(() => this.db.prepare(sql).run(values.map(bindable)).changes)
  }

  private inGroups(
    table: Prisma.ModelName,
    rows: readonly Row[],
    tail: string,
    write: (statement: Database.Statement, values: unknown[]) => unknown,
  ): void {
    const columns = Object.keys(rows[0] ?? {})
    let from = 0
    for (const size of [ROWS_A_STATEMENT, 1]) {
      if (from + size > rows.length) continue
      const sql = `${insertInto(table, columns)} ${Array(size).fill(`(${columns.map(() => '?')})`)} ${tail}`
      this.withPrepared(sql, (statement) => {
        for (; from + size <= rows.length; from += size) {
          const values = []
          for (const row of rows.slice(from, from + size)) for (const key in row) values.push(bindable(row[key]))
          write(statement, values)
        }
      })
    }
  }

  private withPrepared<T>(sql: string, work: (statement: Database.Statement) => T): T {
    return withStoreFailures(() => {
      const statement = this.prepared.get(sql) ?? this.db.prepare(sql)
      // One that fails is not used again.
      this.prepared.delete(sql)
      const result = work(statement)
      this.prepared.set(sql, statement)
      return result
    })
  }
}

function withStoreFailures<T>(work: () => T): T {
  try {
    return work()
  } catch (error) {
    rethrowSqliteError(error)
  }
}
