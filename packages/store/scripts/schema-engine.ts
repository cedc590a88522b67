import { readFileSync } from 'node:fs'
import { bindMigrationAwareSqlAdapterFactory } from '@prisma/driver-adapter-utils'
import * as bindings from '@prisma/schema-engine-wasm/schema_engine_bg'
import type { SqlDialect } from '../src/base/handles.ts'
import { MIGRATIONS_TABLE, type Migration } from '../src/base/migrations.ts'
import { schemaFiles } from './schema-files.js'
import { scratchDatabases } from './scratch-databases.ts'

// Prisma's native schema engine is a download from outside the registry. This is the same engine as WebAssembly.
const wasm = readFileSync(new URL('../node_modules/@prisma/schema-engine-wasm/schema_engine_bg.wasm', import.meta.url))
const { instance } = await WebAssembly.instantiate(wasm, { './schema_engine_bg.js': bindings })
bindings.__wbg_set_wasm(instance.exports)
instance.exports.__wbindgen_start()

/**
 * The SQL that leads from what these migrations make to the schema files, or nothing if they agree. Tables that
 * hand-written migrations make are left alone.
 */
export async function diffToSchema(dialect: SqlDialect, migrations: Migration[]): Promise<string | undefined> {
  const { adapter, ownTables, close } = await scratchDatabases[dialect](migrations)
  const handWritten = migrations
    .filter(({ name }) => name.includes('_'))
    .flatMap(({ sql }) => [...sql.matchAll(/CREATE TABLE "?(\w+)/gi)].map(([, table]) => table))
  const prefix = dialect === 'postgresql' ? 'public.' : ''
  const externalTables = [MIGRATIONS_TABLE, ...ownTables, ...handWritten].map((table) => prefix + table)

  const files = schemaFiles(dialect)
  const engine = await bindings.SchemaEngine.new(
    { datamodels: files.map(({ path, content }) => [path, content]) },
    () => {},
    bindMigrationAwareSqlAdapterFactory(adapter),
  )
  // The engine reads its starting point from a shadow database. The adapter gives it the scratch one.
  const lockfile = { path: 'migration_lock.toml', content: `provider = "${dialect}"` }
  const shadow = { tag: 'migrations', baseDir: '', lockfile, shadowDbInitScript: '', migrationDirectories: [] }
  const { exitCode, stdout } = await engine.diff({
    from: migrations.length > 0 ? shadow : { tag: 'empty' },
    to: { tag: 'schemaDatamodel', files },
    script: true,
    exitCode: true,
    filters: { externalTables, externalEnums: [] },
  })
  await close()
  if (exitCode === 0) return undefined
  // Text then sorts by its bytes, as in SQLite, whatever locale the database was made with.
  return dialect === 'postgresql' ? stdout.replaceAll('" TEXT', '" TEXT COLLATE "C"') : stdout
}
