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
      CAST(is_nullable AS text) AS nullable,
      CASE WHEN column_default IS NOT NULL OR is_identity = 'YES' OR is_generated = 'ALWAYS' THEN 'YES' END AS filled
    FROM information_schema.columns WHERE table_schema NOT IN ('pg_catalog', 'information_schema')`,
  mysql: `
    SELECT CAST(table_name AS CHAR) AS holder, CAST(column_name AS CHAR) AS name, CAST(column_type AS CHAR) AS type,
      CAST(is_nullable AS CHAR) AS nullable,
      CASE WHEN column_default IS NOT NULL OR extra LIKE '%auto_increment%' OR extra LIKE '%GENERATED%' THEN 'YES' END AS filled
    FROM information_schema.columns WHERE table_schema = DATABASE()`,
}

/** Read from the indexes, since `on conflict` can name a unique index that is no constraint. */
const KEYS: Record<SqlDialect, string> = {
  postgres: `
    SELECT CASE WHEN n.nspname = current_schema() THEN '' ELSE quote_ident(n.nspname) || '.' END
      || quote_ident(c.relname) AS holder, CASE WHEN i.indisprimary THEN 'primary key ' ELSE 'unique ' END
      || substring(pg_get_indexdef(i.indexrelid) FROM ' USING [a-z]+ (.*)') AS definition
    FROM pg_index i JOIN pg_class c ON c.oid = i.indrelid JOIN pg_namespace n ON n.oid = c.relnamespace
    WHERE i.indisunique AND i.indisvalid AND n.nspname NOT IN ('pg_catalog', 'pg_toast')`,
  mysql: `
    SELECT CAST(table_name AS CHAR) AS holder, CAST(CONCAT(IF(index_name = 'PRIMARY', 'primary key (', 'unique ('),
      GROUP_CONCAT(COALESCE(column_name, 'an expression') ORDER BY seq_in_index SEPARATOR ', '), ')') AS CHAR) AS definition
    FROM information_schema.statistics WHERE table_schema = DATABASE() AND non_unique = 0
    GROUP BY table_name, index_name`,
}

/** The database fills a `filled` column where an insert leaves it out. */
type Column = { holder: string; name: string; type: string; nullable: 'YES' | 'NO'; filled: 'YES' | null }
type Key = { holder: string; definition: string }

export const databaseOf = ({ kind, settings }: AnyConnection) => definitionOfConnection(kind).database?.(settings())

/** By table, the columns that the connection's own user may see, and the keys. No row of a table is read. */
export async function listTables(org: Org, connection: AnyConnection, dialect: SqlDialect) {
  async function byTable<Row extends { holder: string }>(query: string) {
    const statement = readStatement(`${query} LIMIT ${MOST_COLUMNS}`, dialect)
    const request = { ...bindExamples(statement, {}), mayWrite: false, maxRows: MOST_COLUMNS }
    const { rows } = await useOutsideRun(
      org,
      connection,
      (driver, settings, call) => driver.call(settings, { input: request as unknown as JsonObject }, call),
      { timeoutMs: TIMEOUT_MS },
    )
    return groupBy(rows as Row[], ({ holder }) => holder)
  }
  const tables = await byTable<Column>(`${COLUMNS[dialect]} ORDER BY table_schema, table_name, ordinal_position`)
  const keys = await byTable<Key>(`${KEYS[dialect]} ORDER BY holder, definition`)
  return { tables, keys, isCut: [...tables.values()].flat().length === MOST_COLUMNS }
}
