import { copyFileSync, existsSync, mkdirSync, readdirSync, renameSync, rmSync } from 'node:fs'
import { join } from 'node:path'
import { copySqlite, dumpPostgres, restorePostgres, verifySqlite } from '@skein/store/backup'

/** Where an installation keeps its data. */
export type Installation = { dataDir: string; databaseUrl?: string }

const SQLITE = 'skein.db'
const POSTGRES = 'skein.pgdump'
const COMPANIONS = ['encryption.key', 'mcp.json']

function copyCompanions(from: string, to: string): void {
  for (const name of COMPANIONS) if (existsSync(join(from, name))) copyFileSync(join(from, name), join(to, name))
}

/** The database gets its name last, so a folder that holds it is whole. */
async function fill(
  folder: string,
  name: string,
  source: string,
  write: (file: string) => Promise<void>,
): Promise<void> {
  mkdirSync(folder, { recursive: true, mode: 0o700 })
  const partial = join(folder, `${name}.partial`)
  try {
    await write(partial)
    copyCompanions(source, folder)
    renameSync(partial, join(folder, name))
  } finally {
    rmSync(partial, { force: true })
  }
}

/** Works while a server is running. */
export async function backUp({ dataDir, databaseUrl }: Installation, folder: string): Promise<void> {
  if (existsSync(folder) && readdirSync(folder).length > 0)
    throw new Error(`${folder} is not empty. Choose a new folder.`)
  if (databaseUrl) return fill(folder, POSTGRES, dataDir, (file) => dumpPostgres(databaseUrl, file))
  if (!existsSync(join(dataDir, SQLITE)))
    throw new Error(`There is no Skein database in ${dataDir}. Name the data folder with --data.`)
  await fill(folder, SQLITE, dataDir, (file) => copySqlite(join(dataDir, SQLITE), file))
}

/** Never replaces data: the target must hold none. */
export async function restore({ dataDir, databaseUrl }: Installation, folder: string): Promise<void> {
  const source = join(folder, databaseUrl ? POSTGRES : SQLITE)
  if (!existsSync(source))
    throw new Error(`${folder} holds no backup of ${databaseUrl ? 'a PostgreSQL' : 'an SQLite'} installation`)
  if ([SQLITE, `${SQLITE}-wal`, 'encryption.key'].some((name) => existsSync(join(dataDir, name)))) {
    throw new Error(
      `${dataDir} already holds an installation. Move it aside, or restore into another folder with --data.`,
    )
  }
  if (databaseUrl) {
    await restorePostgres(databaseUrl, source)
    mkdirSync(dataDir, { recursive: true, mode: 0o700 })
    return copyCompanions(folder, dataDir)
  }
  await fill(dataDir, SQLITE, folder, async (file) => {
    copyFileSync(source, file)
    await verifySqlite(file).catch((error) => Promise.reject(new Error(`${source} is damaged: ${error.message}`)))
  })
}
