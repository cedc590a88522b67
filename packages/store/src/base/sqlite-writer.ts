import type { Prisma } from '../../generated/client.ts'
import type { SqliteStatements } from './sqlite-statements.ts'
import { insertInto, type Row, type Writer } from './writer.ts'

/** Each statement first copies the pages that it changes, so rows share one. Those left over go one at a time. */
const ROWS_A_STATEMENT = 10

/** Writes on the connection itself. Going through Prisma would cost more than the rest of a short run, its flush included. */
export class SqliteWriter implements Writer {
  readonly dialect = 'sqlite'

  constructor(private readonly statements: SqliteStatements) {}

  async insert(table: Prisma.ModelName, rows: readonly Row[], onConflict = ''): Promise<void> {
    this.inGroups(table, rows, onConflict)
  }

  async insertForIds(table: Prisma.ModelName, rows: readonly Row[], onConflict: string): Promise<string[]> {
    return this.inGroups(table, rows, `${onConflict} RETURNING "id"`).map(([id]) => id as string)
  }

  async query<Found>({ sql, values }: Prisma.Sql): Promise<Found[]> {
    const { columns, rows } = this.statements.run(sql, values)
    return rows.map((row) => Object.fromEntries(columns.map((column, at) => [column, row[at]])) as Found)
  }

  async execute({ sql, values }: Prisma.Sql): Promise<number> {
    return this.statements.run(sql, values).rowsAffected
  }

  /** Gives the rows that `tail` returns. */
  private inGroups(table: Prisma.ModelName, rows: readonly Row[], tail: string): unknown[][] {
    const columns = Object.keys(rows[0] ?? {})
    const returned: unknown[][] = []
    let from = 0
    for (const size of [ROWS_A_STATEMENT, 1]) {
      if (from + size > rows.length) continue
      const sql = `${insertInto(table, columns)} ${Array(size).fill(`(${columns.map(() => '?')})`)} ${tail}`
      for (; from + size <= rows.length; from += size) {
        const values = []
        for (const row of rows.slice(from, from + size)) for (const key in row) values.push(row[key])
        returned.push(...this.statements.run(sql, values).rows)
      }
    }
    return returned
  }
}
