import { Prisma } from '../../generated/client.ts'
import type { UnboundDb } from '../base/handles.ts'
import { insertRows } from '../base/insert-rows.ts'
import type { Row } from '../base/writer.ts'
import { rebuildSearch } from './search.ts'
import { columnsOf, quoted, TABLES } from './tables.ts'

const { sql, join } = Prisma

const PAGE_ROWS = 1000
const PAGE_BYTES = 16 * 1024 * 1024

/** Copies every table of the schema from SQLite into an empty PostgreSQL, inside `target`'s transaction. */
export async function copyTables(source: UnboundDb, target: UnboundDb): Promise<Record<string, number>> {
  for (const table of TABLES) {
    if ((await countRows(target, table)) > 0) {
      throw new Error(`The PostgreSQL database is not empty: its table ${table} has rows. Give it a new one.`)
    }
  }
  const counts: Record<string, number> = {}
  for (const table of await parentsFirst(target)) {
    for await (const rows of pagesOf(source, table)) await insertRows(target, table, rows)
    const [copied, expected] = [await countRows(target, table), await countRows(source, table)]
    if (copied !== expected) throw new Error(`${copied} of the ${expected} rows of ${table} arrived`)
    counts[table] = copied
  }
  await advanceSequences(target)
  await rebuildSearch(source, target)
  await target.execute(sql`ANALYZE ${join(TABLES.map(quoted))}`)
  return counts
}

async function countRows(db: UnboundDb, table: string): Promise<number> {
  const [row] = await db.query<{ count: bigint }>(sql`SELECT count(*) AS "count" FROM ${quoted(table)}`)
  return Number(row?.count)
}

async function parentsFirst(target: UnboundDb): Promise<Set<Prisma.ModelName>> {
  const keys = await target.query<{ child: string; parent: Prisma.ModelName }>(sql`
    SELECT child.relname::text AS child, parent.relname::text AS parent FROM pg_constraint
    JOIN pg_class child ON child.oid = conrelid JOIN pg_class parent ON parent.oid = confrelid
    WHERE contype = 'f' AND conrelid <> confrelid AND pg_table_is_visible(conrelid)`)
  const ordered = new Set<Prisma.ModelName>()
  const visit = (table: Prisma.ModelName) => {
    for (const { child, parent } of keys) if (child === table) visit(parent)
    ordered.add(table)
  }
  TABLES.forEach(visit)
  return ordered
}

/** Pages are cut by size as well as by count, since one row may hold megabytes. */
async function* pagesOf(source: UnboundDb, table: Prisma.ModelName): AsyncGenerator<Row[]> {
  const columns = columnsOf(table).map(quoted)
  const size = join(
    columns.map((column) => sql`coalesce(octet_length(${column}), 0)`),
    ' + ',
  )
  for (let after = 0; ; ) {
    const rest = sql`FROM ${quoted(table)} WHERE rowid > ${after} ORDER BY rowid`
    const sizes = await source.query<{ place: bigint; size: bigint }>(
      sql`SELECT rowid AS place, ${size} AS size ${rest} LIMIT ${PAGE_ROWS}`,
    )
    if (sizes.length === 0) return
    let count = 0
    for (let bytes = 0; count < sizes.length && bytes < PAGE_BYTES; count++) bytes += Number(sizes[count]?.size)
    yield await source.query<Row>(sql`SELECT ${join(columns)} ${rest} LIMIT ${count}`)
    after = Number(sizes[count - 1]?.place)
  }
}

async function advanceSequences(target: UnboundDb): Promise<void> {
  const serials = await target.query<{ table: string; column: string }>(sql`
    SELECT table_name::text AS "table", column_name::text AS "column" FROM information_schema.columns
    WHERE table_schema = current_schema() AND table_name IN (${join(TABLES)}) AND column_default LIKE 'nextval(%'`)
  for (const { table, column } of serials) {
    await target.execute(sql`
      SELECT setval(pg_get_serial_sequence(${`"${table}"`}, ${column}), max(${quoted(column)})) FROM ${quoted(table)}`)
  }
}
