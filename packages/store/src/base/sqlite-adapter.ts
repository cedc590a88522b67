import type { Client } from '@libsql/client/sqlite3'
import { PrismaLibSql } from '@prisma/adapter-libsql'
import type { SqliteResult } from './sqlite-statements.ts'

type Execute = (statement: { sql: string; args: unknown[] }) => Promise<SqliteResult>

/** The part of libsql's client that Prisma's adapter calls. */
export type AdapterClient = {
  execute: Execute
  close(): void
  executeMultiple?(sql: string): Promise<void>
  transaction?(): Promise<{ execute: Execute; commit(): Promise<void>; rollback(): Promise<void> }>
}

/** Prisma's adapter for libsql, on a client of ours. Its mutex lets one query or transaction through at a time. */
export class SqliteAdapter extends PrismaLibSql {
  #driver: ReturnType<PrismaLibSql['connect']> | undefined

  constructor(private readonly client: AdapterClient) {
    super({ url: 'file:' })
  }

  override createClient(): Client {
    return this.client as unknown as Client
  }

  override connect(): ReturnType<PrismaLibSql['connect']> {
    this.#driver ??= super.connect()
    return this.#driver
  }
}

export function executeBy(run: (sql: string, args: unknown[]) => SqliteResult | Promise<SqliteResult>): Execute {
  return async ({ sql, args }) => {
    if (args.some((arg) => typeof arg === 'number' && !Number.isFinite(arg))) {
      throw new RangeError('The database can store only finite numbers')
    }
    const result = await run(sql, args)
    // The adapter knows bytes only as an ArrayBuffer. The driver gives each value one of its own.
    for (const row of result.rows) {
      row.forEach((value, at) => {
        if (value instanceof Uint8Array) row[at] = value.buffer
      })
    }
    return result
  }
}
