import { Prisma } from '../../generated/client.ts'
import { chunks } from '../base/chunks.ts'
import type { UnboundDb } from '../base/handles.ts'
import { inboxesOf } from './inbox.ts'
import type { Lease } from './lease.ts'

const { sql, join } = Prisma

const RUNNING_ROOT = sql`"status" = 'running' AND "nested" = false`

/** Holds for an open run that no other live process owns. SQLite lists no workers, since its server is the only one. */
export const isFreeFor = (ownerId: string) => sql`("endedAt" IS NULL AND (
  "status" <> 'running' OR "ownerId" IS NULL OR "ownerId" = ${ownerId} OR "ownerId" NOT IN (SELECT "id" FROM "Worker")))`

/** The running root runs of `ownerId`, and the `orphans`, whose owner has died or let go. Oldest first. */
export async function runningRunIds(db: UnboundDb, ownerId: string): Promise<{ own: string[]; orphans: string[] }> {
  const runs = await db.query<{ id: string; ownerId: string | null }>(
    sql`SELECT "id", "ownerId" FROM "Run" WHERE ${RUNNING_ROOT} AND ${isFreeFor(ownerId)}`,
  )
  const idsOf = (own: boolean) =>
    runs
      .filter((run) => (run.ownerId === ownerId) === own)
      .map(({ id }) => id)
      .sort()
  return { own: idsOf(true), orphans: idsOf(false) }
}

/** The runs that have a cancellation in their inbox, and no other live owner to read it. */
export async function cancelledRunIds(db: UnboundDb, ownerId: string): Promise<string[]> {
  const runs = await db.query<{ runId: string }>(sql`
    SELECT "runId" FROM "InboxMessage" WHERE "cancels" = true
    AND EXISTS (SELECT 1 FROM "Run" WHERE "Run"."id" = "runId" AND ${isFreeFor(ownerId)})`)
  return [...new Set(runs.map(({ runId }) => runId))]
}

/** Of these leases, those whose runs have another owner by now. */
export async function lostLeases(db: UnboundDb, leases: Lease[]): Promise<Lease[]> {
  const epochs = new Map<string, number>()
  for (const ids of chunks(leases.map(({ id }) => id))) {
    const runs = await db.run.findMany({ where: { id: { in: ids } }, select: { id: true, epoch: true } })
    for (const { id, epoch } of runs) epochs.set(id, epoch)
  }
  return leases.filter(({ id, epoch }) => (epochs.get(id) ?? epoch) > epoch)
}

export async function stillOwns(db: UnboundDb, { id, epoch }: Lease): Promise<boolean> {
  return (await db.run.count({ where: { id, epoch } })) > 0
}

/** Lets go of running runs in order, so that their next owner counts no crash. */
export async function releaseRuns(db: UnboundDb, ownerId: string, runIds: string[]): Promise<void> {
  for (const ids of chunks(runIds)) {
    await db.write((tx) =>
      tx.execute(sql`UPDATE "Run" SET "ownerId" = NULL WHERE "id" IN (${join(ids)}) AND "ownerId" = ${ownerId}`),
    )
  }
}

/** What the next owner of a run is to find, should this one die. */
export type Suspicion = { crashes: number; blame: number }

export async function recordSuspicion(db: UnboundDb, runs: ({ lease: Lease } & Suspicion)[]): Promise<void> {
  // By id, as commits lock their rows.
  const sorted = runs.toSorted((a, b) => (a.lease.id < b.lease.id ? -1 : 1))
  await db.write(async (tx) => {
    for (const { lease, crashes, blame } of sorted) {
      await tx.execute(
        sql`UPDATE "Run" SET "crashes" = ${crashes}, "blame" = ${blame} WHERE "id" = ${lease.id} AND "epoch" = ${lease.epoch}`,
      )
    }
  })
}

/** The inboxes that are not empty, of the runs that this process owns. */
export async function unreadInboxes(db: UnboundDb, ownerId: string) {
  const runs = await db.query<{ id: string }>(sql`
    SELECT "id" FROM "Run" WHERE ${RUNNING_ROOT} AND "ownerId" = ${ownerId} AND "id" IN (SELECT "runId" FROM "InboxMessage")`)
  return inboxesOf(
    db,
    runs.map(({ id }) => id),
  )
}
