import { Prisma } from '../../generated/client.ts'
import { insertInto, type Row, type Writer } from './writer.ts'

/** Under what SQLite and PostgreSQL each allow in one statement. */
const MAX_PARAMETERS = 30_000

/**
 * As few statements as the database allows, for rows that have the same keys in the same order. `tail` is SQL that follows
 * the values, such as `ON CONFLICT … RETURNING …`.
 */
export function* insertStatements(table: Prisma.ModelName, rows: readonly Row[], tail = ''): Generator<Prisma.Sql> {
  const columns = Object.keys(rows[0] ?? {})
  const head = `${insertInto(table, columns)} (`
  const size = Math.floor(MAX_PARAMETERS / columns.length)
  for (let from = 0; from < rows.length; from += size) {
    const values = rows.slice(from, from + size).flatMap(Object.values)
    const between = values.map((_, i) => (i === 0 ? head : i % columns.length === 0 ? '),(' : ','))
    yield new Prisma.Sql([...between, `) ${tail}`], values)
  }
}

export async function insertRows<Returned = never>(
  db: Pick<Writer, 'query'>,
  table: Prisma.ModelName,
  rows: readonly Row[],
  tail?: string,
): Promise<Returned[]> {
  let returned: Returned[] = []
  for (const statement of insertStatements(table, rows, tail))
    returned = returned.concat(await db.query<Returned>(statement))
  return returned
}

export const fromExcluded = (columns: string[]) => columns.map((name) => `"${name}" = excluded."${name}"`).join(', ')

export function writerOn(db: Pick<Writer, 'dialect' | 'query' | 'execute'>): Writer {
  return {
    dialect: db.dialect,
    query: db.query,
    execute: db.execute,
    insert: (table, rows, onConflict) => insertRows(db, table, rows, onConflict),
    insertForIds: async (table, rows, onConflict) =>
      (await insertRows<{ id: string }>(db, table, rows, `${onConflict} RETURNING "id"`)).map(({ id }) => id),
  }
}
