import type { Commit, PlacedSuspension } from '@skein/engine'
import { Prisma } from '../../generated/client.ts'
import { chunks } from '../base/chunks.ts'
import type { Row, Writer } from '../base/writer.ts'
import type { Lease } from './lease.ts'

const { sql, join } = Prisma

/** The `dueAt` of a wait that an event may be there for. */
export const AT_ONCE = 0

export async function writeSuspensions(tx: Writer, commits: { lease: Lease; commit: Commit }[]): Promise<void> {
  const rows = commits.flatMap(({ lease, commit }) => commit.suspended.map((begun) => rowOf(lease, begun)))
  await tx.insert('Suspension', rows, 'ON CONFLICT DO NOTHING')
  for (const { lease, commit } of commits) {
    for (const keys of chunks([...commit.woken, ...commit.withdrawn])) {
      await tx.execute(sql`DELETE FROM "Suspension" WHERE "runId" = ${lease.id} AND "key" IN (${join(keys)})`)
    }
    if (commit.root.endedAt === null) for (const keys of chunks(commit.withdrawn)) await returnEvents(tx, lease, keys)
  }
}

function rowOf({ id: runId, orgId }: Lease, { key, type, span, path, until, event }: PlacedSuspension): Row {
  // A short wait is ended by its run's own timer.
  const dueAt = event !== null ? AT_ONCE : type === 'short' ? null : until
  const awaited = event === null ? null : JSON.stringify(event)
  return { orgId, runId, key, type, span, path: JSON.stringify(path), until, event: awaited, dueAt, answered: false }
}

/** An event that was on its way to a wait when that was closed is there again for the run's other waits. */
async function returnEvents(tx: Writer, { id }: Lease, keys: string[]): Promise<void> {
  const returned = await tx.execute(
    sql`DELETE FROM "TakenEvent" WHERE "runId" = ${id} AND "suspensionKey" IN (${join(keys)})`,
  )
  if (returned === 0) return
  await tx.execute(
    sql`UPDATE "Suspension" SET "dueAt" = ${AT_ONCE} WHERE "runId" = ${id} AND "event" IS NOT NULL AND NOT "answered"`,
  )
}
