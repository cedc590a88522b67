import pg from 'pg'
import type { Prisma } from '../../generated/client.ts'
import { PostgresUnavailable } from '../base/failures.ts'
import type { UnboundDb } from '../base/handles.ts'
import { writerOn } from '../base/insert-rows.ts'
import type { Writer } from '../base/writer.ts'
import { failureOf, withoutNul } from './adapter.ts'
import { retryAfterDeadlock } from './transactions.ts'

/** Transactions on the driver itself. Going through Prisma would cost more than the rest of a short run. */
export function writesOn(pool: pg.Pool): UnboundDb['write'] {
  return (work) =>
    retryAfterDeadlock(async () => {
      const client = await pool.connect().catch(unavailable)
      try {
        await client.query('BEGIN').catch(rethrow)
        const result = await work(writerOf(client))
        await client.query('COMMIT').catch(rethrow)
        client.release()
        return result
      } catch (error) {
        await client.query('ROLLBACK').then(() => client.release(), client.release)
        throw error
      }
    })
}

function writerOf(client: pg.PoolClient): Writer {
  const send = ({ text, values }: Prisma.Sql) => client.query(text, values.map(withoutNul)).catch(rethrow)
  return writerOn({
    dialect: 'postgresql',
    query: async (sql) => (await send(sql)).rows,
    execute: async (sql) => (await send(sql)).rowCount ?? 0,
  })
}

function unavailable(error: Error): never {
  throw new PostgresUnavailable(error.message)
}

function rethrow(error: Error): never {
  if (!(error instanceof pg.DatabaseError)) unavailable(error)
  throw failureOf(error.code ?? '', error.severity, error.message) ?? error
}
