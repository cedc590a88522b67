import { createHash } from 'node:crypto'
import { readdir, readFile } from 'node:fs/promises'
import { join } from 'node:path'
import type { Client } from '@libsql/client/sqlite3'
import type { SqlDialect } from './handles.ts'

export const MIGRATIONS_TABLE = '_skein_migrations'

export type Migration = { name: string; sql: string; checksum: string }
type Applied = Pick<Migration, 'name' | 'checksum'>

/** In the order of their names: `0001.sql` is generated from the schema, `0001_topic.sql` is written by hand. */
export async function readMigrations(folder: string, dialect: SqlDialect): Promise<Migration[]> {
  const names = (await readdir(join(folder, dialect))).filter((name) => name.endsWith('.sql')).sort()
  return Promise.all(
    names.map(async (name) => {
      // Git may check the files out with either line ending.
      const sql = (await readFile(join(folder, dialect, name), 'utf8')).replaceAll('\r\n', '\n')
      return { name, sql, checksum: createHash('sha256').update(sql).digest('hex') }
    }),
  )
}

export function pendingMigrations(migrations: Migration[], applied: Applied[]): Migration[] {
  for (const { name, checksum } of applied) {
    const known = migrations.find((migration) => migration.name === name)
    if (!known) throw new Error(`The database was written by a newer Skein: this one lacks the migration ${name}.`)
    if (known.checksum !== checksum) {
      throw new Error(`The migration ${name} differs from the one that was applied to this database.`)
    }
  }
  return migrations.filter(({ name }) => !applied.some((row) => row.name === name))
}

/** The caller holds the database's lock. Each migration is applied whole or not at all. */
export async function migrateSqlite(client: Client, migrations: Migration[]): Promise<void> {
  await client.execute(`CREATE TABLE IF NOT EXISTS ${MIGRATIONS_TABLE} (name TEXT PRIMARY KEY, checksum TEXT NOT NULL)`)
  const { rows } = await client.execute(`SELECT name, checksum FROM ${MIGRATIONS_TABLE}`)
  const applied = rows.map((row) => ({ name: String(row.name), checksum: String(row.checksum) }))
  // SQLite changes a table by copying and dropping it, which must not cascade. The PRAGMA is ignored in a transaction.
  await client.execute('PRAGMA foreign_keys = OFF')
  for (const { name, sql, checksum } of pendingMigrations(migrations, applied)) {
    const record = `INSERT INTO ${MIGRATIONS_TABLE} VALUES ('${name.replaceAll("'", "''")}', '${checksum}')`
    await client.executeMultiple(`BEGIN IMMEDIATE;\n${sql}\n;${record}; COMMIT`).catch((cause: Error) => {
      throw new Error(`The migration ${name} failed, and was undone: ${cause.message}`, { cause })
    })
  }
  await client.execute('PRAGMA foreign_keys = ON')
}
