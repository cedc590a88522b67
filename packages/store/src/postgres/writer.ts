import pg from 'pg'
import type { Prisma } from '../../generated/client.ts'
import { PostgresUnavailable } from '../base/failures.ts'
import type { UnboundDb } from '../base/handles.ts'
import { insertRows, insertStatements } from '../base/insert-rows.ts'
import type { Row, Writer } from '../base/writer.ts'
import { failureOf, withoutNul } from './adapter.ts'
import { retryAfterDeadlock } from './transactions.ts'

/** Transactions on the driver itself. Going through Prisma would cost more than the rest of a short run. */
export function writesOn(pool: pg.Pool): UnboundDb['write'] {
  return (work) =>
    retryAfterDeadlock(async () => {
      const client = await pool.connect().catch(unavailable)
      const writer = new PostgresWriter(client)
      try {
        writer.sendAhead('BEGIN')
        const result = await work(writer)
        await writer.commit()
        client.release()
        return result
      } catch (error) {
        await client.query('ROLLBACK').then(() => client.release(), client.release)
        throw error
      }
    })
}

/**
 * A round trip costs more than most statements. So an insert is not waited for, and travels with the statement after it,
 * which fails with the insert's error if it has one. The connection must be in pipeline mode.
 */
class PostgresWriter implements Writer {
  readonly dialect = 'postgresql'
  private earlier: Promise<unknown> = Promise.resolve()

  constructor(private readonly client: pg.PoolClient) {}

  async insert(table: Prisma.ModelName, rows: readonly Row[], onConflict?: string): Promise<void> {
    for (const { text, values } of insertStatements(table, rows, onConflict)) this.sendAhead(text, values)
  }

  async insertForIds(table: Prisma.ModelName, rows: readonly Row[], onConflict: string): Promise<string[]> {
    return (await insertRows<{ id: string }>(this, table, rows, `${onConflict} RETURNING "id"`)).map(({ id }) => id)
  }

  async query<Found>({ text, values }: Prisma.Sql): Promise<Found[]> {
    return (await this.send(text, values)).rows
  }

  async execute({ text, values }: Prisma.Sql): Promise<number> {
    return (await this.send(text, values)).rowCount ?? 0
  }

  /** Not sent ahead, since an insert that failed before it left would not keep the server from committing. */
  async commit(): Promise<void> {
    await this.earlier
    await this.send('COMMIT')
  }

  sendAhead(text: string, values?: unknown[]): void {
    this.send(text, values).catch(() => {})
  }

  private send(text: string, values: unknown[] = []): Promise<pg.QueryResult> {
    const { stream } = this.client.connection
    stream.cork()
    process.nextTick(() => stream.uncork())
    const answer = this.client.query(text, values.map(withoutNul)).catch(rethrow)
    // Answers come in order, so the first failure is the cause of the others.
    const all = Promise.all([this.earlier, answer]).then(([, result]) => result)
    this.earlier = all
    return all
  }
}

function unavailable(error: Error): never {
  throw new PostgresUnavailable(error.message)
}

function rethrow(error: Error): never {
  if (!(error instanceof pg.DatabaseError)) unavailable(error)
  throw failureOf(error.code ?? '', error.severity, error.message) ?? error
}
