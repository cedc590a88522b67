import { pathToFileURL } from 'node:url'
import { type Client, createClient, LibsqlError, Sqlite3Client } from '@libsql/client/sqlite3'
import Database from 'libsql'
import { type AdapterClient, executeBy, SqliteAdapter } from './sqlite-adapter.ts'
import { rethrowSqliteError } from './sqlite-failures.ts'
import { SqliteStatements } from './sqlite-statements.ts'
import { SqliteWriter } from './sqlite-writer.ts'
import type { Writer } from './writer.ts'

/** The log grows while a long read keeps it from starting over. Afterwards it is cut back to this. */
const LOG_BYTES = 64 * 2 ** 20

export type SqliteConnection = { client: Client; statements: SqliteStatements }

/** Two ways into one connection. */
export async function connectSqlite(file: string): Promise<SqliteConnection> {
  const options = { timeout: 5000 }
  const db = new Database(file, options)
  const client = new Sqlite3Client(file, options, db, 'number')
  await client.executeMultiple(
    `PRAGMA journal_mode = WAL; PRAGMA journal_size_limit = ${LOG_BYTES}; PRAGMA synchronous = FULL; PRAGMA foreign_keys = ON`,
  )
  return { client, statements: new SqliteStatements(db) }
}

/**
 * libsql's own `transaction()` hands its connection over and opens another, which leaks files and loses the PRAGMAs.
 * This adapter stays on the one connection; Prisma's mutex keeps other queries out while a transaction is open.
 */
export class SingleConnectionAdapter extends SqliteAdapter {
  readonly #writer: Writer

  constructor(connection: SqliteConnection) {
    super(clientOn(connection))
    this.#writer = new SqliteWriter(connection.statements)
  }

  /** A transaction that holds the same mutex, and leaves Prisma's client out. */
  async write<T>(work: (tx: Writer) => Promise<T>): Promise<T> {
    const transaction = await (await this.connect()).startTransaction()
    const result = await work(this.#writer).catch(async (error) => {
      await transaction.rollback()
      throw error
    })
    await transaction.commit()
    return result
  }
}

function clientOn({ client, statements }: SqliteConnection): AdapterClient {
  const execute = executeBy((sql, args) => statements.run(sql, args))
  const executeMultiple = (sql: string) => client.executeMultiple(sql).catch(rethrowSqliteError)
  return {
    execute,
    executeMultiple,
    close: () => client.close(),
    async transaction() {
      statements.run('BEGIN IMMEDIATE', [])
      return {
        execute,
        // `executeMultiple` rolls back whatever is still open when it returns, so a failed COMMIT leaves nothing behind.
        commit: () => executeMultiple('COMMIT'),
        // After a full disk or an I/O error SQLite may have rolled back by itself, and then refuses a ROLLBACK.
        rollback: () => executeMultiple(''),
      }
    },
  }
}

/** Holds a lock that the system frees when this process ends, however it ends. Gives the function that frees it. */
export async function lockSqlite(file: string): Promise<() => Promise<void>> {
  const client = createClient({ url: pathToFileURL(`${file}.lock`).href, timeout: 1000 })
  try {
    await client.execute('PRAGMA journal_mode = MEMORY')
    await client.execute('BEGIN EXCLUSIVE')
  } catch (error) {
    client.close()
    if (!(error instanceof LibsqlError && error.code === 'SQLITE_BUSY')) throw error
    throw new Error(`Another Skein server is already using ${file}. Stop it, or give this one its own data folder.`)
  }
  return async () => {
    await client.execute('ROLLBACK')
    client.close()
  }
}
