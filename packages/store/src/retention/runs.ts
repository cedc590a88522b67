import { type OrgDb, Prisma } from '../index.ts'
import { OPEN_STATUSES } from '../runs/inbox.ts'
import { releaseValues } from '../values/delete.ts'
import { inPages, type MentionKind, mentionsInRuns, namedBy } from './mentions.ts'

const ROOTS_AT_ONCE = 25
const ROWS_AT_ONCE = 500

/** A run that is running, queued or waiting has no end, so it never matches. The start is there for the index. */
const endedBefore = (cutoff: number) => ({ nested: false, startedAt: { lt: cutoff }, endedAt: { lt: cutoff } })

export const countEndedBefore = (db: OrgDb, cutoff: number) =>
  db.scan('report', (reader) => reader.run.count({ where: endedBefore(cutoff) }))

/** Deletes the root runs that ended before `cutoff`, a few at a time, and yields how many went each time. */
export async function* deleteEndedRuns(db: OrgDb, cutoff: number): AsyncGenerator<number> {
  for await (const runs of inPages<{ id: string; startedAt: number }>((last) =>
    db.run.findMany({
      where: {
        ...endedBefore(cutoff),
        ...(last && {
          AND: { startedAt: { gte: last.startedAt } },
          OR: [{ startedAt: { gt: last.startedAt } }, { id: { gt: last.id } }],
        }),
      },
      orderBy: [{ startedAt: 'asc' }, { id: 'asc' }],
      select: { id: true, startedAt: true },
      take: ROOTS_AT_ONCE,
    }),
  )) {
    const ids = await unneeded(
      db,
      runs.map(({ id }) => id),
    )
    await noteLeftovers(db, ids)
    await deleteNested(db, ids)
    yield await db.transaction(async (tx) => {
      // Waits for a replay that is being stored, so that it counts below.
      if (tx.dialect === 'postgresql' && ids.length > 0)
        await tx.query(
          Prisma.sql`SELECT "id" FROM "Run" WHERE "id" IN (${Prisma.join(ids)}) AND "orgId" = ${tx.orgId} FOR UPDATE`,
        )
      const going = await unneeded(tx, ids)
      await releaseValues(tx, going)
      // The request, journal, approvals and idempotency keys go with the row.
      return (await tx.run.deleteMany({ where: { id: { in: going } } })).count
    })
  }
}

/** Leaves out those that a live replay reads, a running evaluation may ask for again, or that have yet to be told of. */
async function unneeded(db: OrgDb, ids: string[]): Promise<string[]> {
  const replays = await db.run.findMany({
    where: { status: { in: OPEN_STATUSES }, nested: false, replayOf: { in: ids } },
    select: { replayOf: true },
  })
  const evaluations = await db.evaluation.findMany({ where: { status: 'running' }, select: { id: true } })
  const keys = await db.idempotencyKey.findMany({ where: { runId: { in: ids } } })
  const undelivered = await db.webhookDelivery.findMany({ where: { runId: { in: ids }, status: 'pending' } })
  const unhandled = await db.outboxEntry.findMany({ where: { runId: { in: ids }, status: 'pending' } })
  const needed = new Set([
    ...replays.map(({ replayOf }) => replayOf),
    ...keys.filter(({ key }) => evaluations.some(({ id }) => key.startsWith(`${id}/`))).map(({ runId }) => runId),
    ...[...undelivered, ...unhandled].map(({ runId }) => runId),
  ])
  return ids.filter((id) => !needed.has(id))
}

/** Stored before the runs go, so that a crash leaves no file forgotten. */
async function noteLeftovers(db: OrgDb, ids: string[]): Promise<void> {
  const named = new Map<string, MentionKind>()
  for await (const mention of mentionsInRuns(db, ids)) for (const [kind, id] of namedBy(mention)) named.set(id, kind)
  for (const [id, kind] of named) {
    const key = { orgId: db.orgId, kind, id }
    await db.leftover.upsert({ where: { orgId_kind_id: key }, create: key, update: {} })
    await new Promise(setImmediate)
  }
}

/** One root may have a hundred thousand. */
async function deleteNested(db: OrgDb, ids: string[]): Promise<void> {
  const where = { rootId: { in: ids }, span: { gt: 0 } }
  for await (const rows of inPages(() => db.run.findMany({ where, select: { id: true }, take: ROWS_AT_ONCE }))) {
    await db.run.deleteMany({ where: { id: { in: rows.map(({ id }) => id) } } })
  }
}

/** A receipt does not name its run, so only those from before every run that is left can go. */
export async function deleteReceipts(db: OrgDb, cutoff: number): Promise<void> {
  const select = { startedAt: true }
  const oldest = await db.run.findFirst({ where: { nested: false }, orderBy: { startedAt: 'asc' }, select })
  const createdAt = { lt: new Date(Math.min(cutoff, oldest?.startedAt ?? cutoff)) }
  for await (const rows of inPages<{ callKey: string }>((last) =>
    db.scan('report', (reader) =>
      reader.writeReceipt.findMany({
        // Those of scratch memory go with it, and are how it is found.
        where: { createdAt, scratch: null, callKey: { gt: last?.callKey ?? '' } },
        orderBy: { callKey: 'asc' },
        select: { callKey: true },
        take: ROWS_AT_ONCE,
      }),
    ),
  )) {
    await db.writeReceipt.deleteMany({ where: { callKey: { in: rows.map(({ callKey }) => callKey) } } })
  }
}
