import { pathToFileURL } from 'node:url'
import {
  type Client,
  createClient,
  type InStatement,
  LibsqlError,
  Sqlite3Client,
  type Transaction,
} from '@libsql/client/sqlite3'
import { PrismaLibSql } from '@prisma/adapter-libsql'
import Database from 'libsql'
import { rethrowSqliteError } from './sqlite-failures.ts'
import { SqliteWriter } from './sqlite-writer.ts'
import type { Writer } from './writer.ts'

export type SqliteConnection = { client: Client; writer: Writer }

/** Two ways into one connection. */
export async function connectSqlite(file: string): Promise<SqliteConnection> {
  const options = { timeout: 5000 }
  const db = new Database(file, options)
  const client = new Sqlite3Client(file, options, db, 'number')
  await client.executeMultiple('PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA foreign_keys = ON')
  return { client, writer: new SqliteWriter(db) }
}

/**
 * libsql's own `transaction()` hands its connection over and opens another, which leaks files and loses the PRAGMAs.
 * This adapter stays on the one connection; Prisma's mutex keeps other queries out while a transaction is open.
 */
export class SingleConnectionAdapter extends PrismaLibSql {
  readonly #client: Client
  readonly #writer: Writer
  #driver: ReturnType<PrismaLibSql['connect']> | undefined

  constructor({ client, writer }: SqliteConnection) {
    super({ url: 'file:' })
    const execute = client.execute.bind(client)
    const executeMultiple = client.executeMultiple.bind(client)
    this.#client = Object.assign(client, {
      execute: (statement: InStatement) => execute(statement).catch(rethrowSqliteError),
      executeMultiple: (sql: string) => executeMultiple(sql).catch(rethrowSqliteError),
      transaction: () => begin(client),
    })
    this.#writer = writer
  }

  override createClient(): Client {
    return this.#client
  }

  override connect(): ReturnType<PrismaLibSql['connect']> {
    this.#driver ??= super.connect()
    return this.#driver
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

async function begin(client: Client): Promise<Pick<Transaction, 'execute' | 'commit' | 'rollback'>> {
  // After a full disk or an I/O error SQLite may have rolled back by itself, and then refuses a ROLLBACK.
  const rollback = () => client.executeMultiple('')
  await client.execute('BEGIN IMMEDIATE')
  return {
    execute: (statement) => client.execute(statement),
    // `executeMultiple` rolls back whatever is still open when it returns, so a failed COMMIT leaves nothing behind.
    commit: () => client.executeMultiple('COMMIT'),
    rollback,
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
