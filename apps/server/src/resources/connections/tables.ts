import { definitionOfConnection } from '@skein/connectors/connections'
import { bindExamples, type JsonObject, readStatement, type SqlDialect } from '@skein/flow'
import { groupBy } from '../../platform/group-by.ts'
import type { Org } from '../context.ts'
import { useOutsideRun } from './outside-run.ts'
import type { AnyConnection } from './registry.ts'

export const MOST_COLUMNS = 20_000
const TIMEOUT_MS = 10_000

/** A table outside the current schema is named with its own. */
const COLUMNS: Record<SqlDialect, string> = {
  postgres: `
    SELECT CASE WHEN table_schema = current_schema() THEN '' ELSE quote_ident(table_schema) || '.' END
      || quote_ident(table_name) AS holder, quote_ident(column_name) AS name,
      CAST(CASE WHEN data_type IN ('ARRAY', 'USER-DEFINED') THEN udt_name ELSE data_type END AS text) AS type,
      CAST(is_nullable AS text) AS nullable
    FROM information_schema.columns WHERE table_schema NOT IN ('pg_catalog', 'information_schema')`,
  mysql: `
    SELECT CAST(table_name AS CHAR) AS holder, CAST(column_name AS CHAR) AS name, CAST(column_type AS CHAR) AS type,
      CAST(is_nullable AS CHAR) AS nullable
    FROM information_schema.columns WHERE table_schema = DATABASE()`,
}

type Column = { holder: string; name: string; type: string; nullable: 'YES' | 'NO' }

export const databaseOf = ({ kind, settings }: AnyConnection) => definitionOfConnection(kind).database?.(settings())

/** By table, the columns that the connection's own user may see. No row of a table is read. */
export async function listTables(org: Org, connection: AnyConnection, dialect: SqlDialect) {
  const query = `${COLUMNS[dialect]} ORDER BY table_schema, table_name, ordinal_position LIMIT ${MOST_COLUMNS}`
  const request = { ...bindExamples(readStatement(query, dialect), {}), mayWrite: false, maxRows: MOST_COLUMNS }
  const { rows } = await useOutsideRun(
    org,
    connection,
    (driver, settings, call) => driver.call(settings, { input: request as unknown as JsonObject }, call),
    { timeoutMs: TIMEOUT_MS },
  )
  const columns = rows as Column[]
  return { tables: groupBy(columns, ({ holder }) => holder), isCut: columns.length === MOST_COLUMNS }
}
