import { fileURLToPath } from 'node:url'
import { PrismaClient } from '../../generated/client.ts'
import { type Begin, type UnboundDb, unboundHandle } from './handles.ts'
import { type Migration, migrateSqlite, readMigrations } from './migrations.ts'
import { LocalPeers, type Peers } from './peers.ts'
import { connectSqlite, lockSqlite, SingleConnectionAdapter } from './sqlite.ts'
import { SqliteReader } from './sqlite-reader.ts'
import { fixStatistics } from './sqlite-statistics.ts'

export type Store = { unbound: UnboundDb; peers: Peers; close(): Promise<void> }

export type StoreOptions = {
  migrations?: string
  /** For work on the whole database: it is refused while a server runs, and its transactions may take any time. */
  offline?: boolean
  /** Names the encryption key. A process is refused while others that share its database use another. */
  keyId?: string
  /** Told of faults that no caller waits for. */
  onError?(error: unknown): void
}

/** Where the migrations are in a checkout. A bundle carries its own copy. */
export const SOURCE_MIGRATIONS = fileURLToPath(new URL('../../../../prisma/migrations', import.meta.url))

const LONGEST_TIMER_MS = 2 ** 31 - 1

/** Transactions queue for a connection, so a burst must wait its turn and not time out. */
export const clientOptions = ({ offline }: StoreOptions) => ({
  transactionOptions: { maxWait: 120_000, timeout: offline ? LONGEST_TIMER_MS : 120_000 },
  errorFormat: 'minimal' as const,
})

/** Opens an SQLite file, or PostgreSQL if there is a `url`, and brings its tables up to date. */
export async function openStore(options: StoreOptions & ({ file: string; url?: undefined } | { url: string })) {
  const folder = options.migrations ?? SOURCE_MIGRATIONS
  if (options.url === undefined) return openSqlite(options.file, await readMigrations(folder, 'sqlite'), options)
  const { openPostgres } = await import('../postgres/open.ts')
  return openPostgres(options.url, await readMigrations(folder, 'postgresql'), options)
}

/** Takes the file's lock, which keeps a second server out. */
async function openSqlite(file: string, migrations: Migration[], options: StoreOptions): Promise<Store> {
  const unlock = await lockSqlite(file)
  try {
    const connection = await connectSqlite(file)
    await migrateSqlite(connection.client, migrations)
    await fixStatistics(connection.client)
    const adapter = new SingleConnectionAdapter(connection)
    const client = new PrismaClient({ adapter, ...clientOptions(options) })
    const readers = { report: new SqliteReader(file), search: new SqliteReader(file) }
    const begin: Begin = (work) => client.$transaction(work)
    return {
      unbound: {
        ...unboundHandle(client, 'sqlite', begin, (kind) => readers[kind].handle),
        write: (work) => adapter.write(work),
      },
      peers: new LocalPeers(),
      async close() {
        await Promise.all(Object.values(readers).map((reader) => reader.close()))
        // Leaves one whole file. On a full disk the log stays, and is read at the next start.
        await client.$queryRaw`PRAGMA wal_checkpoint(TRUNCATE)`.catch(() => {})
        await client.$disconnect()
        connection.client.close()
        await unlock()
      },
    }
  } catch (error) {
    await unlock()
    throw error
  }
}

export { DiskFailure, isStoreFailure, isUniqueViolation } from './failures.ts'
