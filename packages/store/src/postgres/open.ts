import pg from 'pg'
import type { PrismaClient } from '../../generated/client.ts'
import { PrismaClient as PostgresClient } from '../../generated/postgresql/client.ts'
import { unboundHandle } from '../base/handles.ts'
import type { Migration } from '../base/migrations.ts'
import { clientOptions, type Store, type StoreOptions } from '../base/open.ts'
import { LocalPeers } from '../base/peers.ts'
import { GuardedAdapter } from './adapter.ts'
import { IN_USE } from './channel.ts'
import { migratePostgres } from './migrate.ts'
import { PostgresPeers } from './peers.ts'
import { connectionTo, createPool } from './pool.ts'
import { oneAtATime } from './transactions.ts'
import { writesOn } from './writer.ts'

const CONNECTIONS = 10
const OLDEST_VERSION = 14

export async function openPostgres(url: string, migrations: Migration[], options: StoreOptions): Promise<Store> {
  const { offline, keyId, onError = () => {} } = options
  const first = new pg.Client(connectionTo(url)).on('error', () => {})
  const pool = createPool(url, CONNECTIONS, offline ? 'SET idle_in_transaction_session_timeout = 0' : '')
  const peers = offline ? undefined : new PostgresPeers({ url, keyId }, pool, onError)
  // Both clients come from one schema, and the code is typed against SQLite's.
  const adapter = new GuardedAdapter(pool)
  const client = new PostgresClient({ adapter, ...clientOptions(options) }) as unknown as PrismaClient
  async function close() {
    await peers?.close()
    await client.$disconnect()
    await Promise.all([pool.end(), first.end()])
  }

  try {
    await first.connect()
    await checkServer(first)
    await (peers ? peers.open() : takeExclusiveLock(first))
    await migratePostgres(first, migrations)
    if (peers) await first.end()
  } catch (cause) {
    await close()
    // A refusal from each of a name's addresses comes with a code and no message.
    const { message, code } = cause as NodeJS.ErrnoException
    throw new Error(`The database ${first.database} at ${first.host}:${first.port} cannot be used. ${message || code}`)
  }
  const unbound = { ...unboundHandle(client, 'postgresql', oneAtATime(client)), write: writesOn(pool) }
  return { unbound, peers: peers ?? new LocalPeers(), close }
}

async function checkServer(client: pg.Client): Promise<void> {
  const { rows } = await client.query(
    "SELECT current_setting('server_version_num')::int / 10000 AS version, current_setting('server_encoding') AS encoding",
  )
  const { version, encoding } = rows[0]
  if (version < OLDEST_VERSION) throw new Error(`Skein needs PostgreSQL ${OLDEST_VERSION} or later, not ${version}`)
  if (encoding !== 'UTF8') throw new Error(`Its encoding is ${encoding}. Create it with ENCODING 'UTF8'`)
}

async function takeExclusiveLock(client: pg.Client): Promise<void> {
  // A process that has just ended may take a moment to be seen off.
  await client.query(`SET lock_timeout = 2000; SELECT pg_advisory_lock(${IN_USE}); RESET lock_timeout`).catch(() => {
    throw new Error('A Skein server or worker is using it. Stop them all first')
  })
}
