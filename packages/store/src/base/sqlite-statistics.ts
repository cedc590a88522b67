import type { Client } from '@libsql/client/sqlite3'
import { Prisma } from '../../generated/client.ts'

const ROWS = 1_000_000

/** The columns in which many rows have the same value, with the number of values to plan for. */
const FEW_VALUES: Record<string, number> = {
  orgId: 2,
  nested: 2,
  test: 2,
  area: 10,
  rating: 2,
  verdict: 10,
  endpointId: 10,
  agent: 50,
  collectionId: 100,
  datasetId: 100,
  evaluationId: 100,
  // Most rows have ended, but what is looked up by status is nearly always the few that have not.
  status: 100,
}

/** Null in most rows, and looked up as null too. Its index must lose to an agent's, and win over an organization's. */
const MOSTLY_NULL: Record<string, number> = { scratch: 50, proposalId: 50 }

/** Any other column is taken to name a handful of rows. */
const MANY_VALUES = ROWS / 10

type IndexRow = { tbl: string; idx: string; isUnique: number; columns: string; stat: string | null }

/** As `sqlite_stat1` has it: the table's rows, then those that share the first column, the first two, and so on. */
function statOf({ columns, isUnique }: IndexRow): string {
  let rows = ROWS
  const sharing = columns.split(',').map((column) => {
    rows = Math.ceil(rows / (FEW_VALUES[column] ?? MOSTLY_NULL[column] ?? MANY_VALUES))
    return rows
  })
  return [ROWS, ...(isUnique ? sharing.with(-1, 1) : sharing), 'noskipscan'].join(' ')
}

/**
 * Without statistics SQLite takes an index's first column to narrow a table down to ten rows. Every query here names an
 * organization, so it would read all of an organization's rows sooner than look up a list of ids. These statistics are
 * fixed, not measured: a query then has the same plan in an empty database as in a full one, and a test can check it.
 */
export async function fixStatistics(client: Client): Promise<void> {
  // This creates the table if there is none, and makes the connection read it. It measures nothing.
  const load = 'ANALYZE sqlite_schema'
  const tables = await client.execute("SELECT 1 FROM sqlite_schema WHERE name = 'sqlite_stat1'")
  if (tables.rows.length === 0) await client.execute(load)
  const { rows } = await client.execute(`
    SELECT t.name AS tbl, i.name AS idx, i."unique" AS isUnique,
      (SELECT group_concat(name) FROM pragma_index_info(i.name)) AS columns,
      (SELECT stat FROM sqlite_stat1 WHERE idx = i.name) AS stat
    FROM sqlite_schema t, pragma_index_list(t.name) i WHERE t.type = 'table'`)
  const indexes = (rows as unknown as IndexRow[]).filter(({ tbl }) => tbl in Prisma.ModelName)
  // Nothing is written at an ordinary start, which must succeed on a full disk too.
  if (indexes.every((index) => index.stat === statOf(index))) return
  const values = indexes.map((index) => `('${index.tbl}', '${index.idx}', '${statOf(index)}')`)
  await client.executeMultiple(
    `BEGIN IMMEDIATE; DELETE FROM sqlite_stat1; INSERT INTO sqlite_stat1 VALUES ${values}; COMMIT; ${load}`,
  )
}
