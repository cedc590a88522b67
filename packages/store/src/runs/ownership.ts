import type { InboxMessage } from '@skein/engine'
import { Prisma } from '../../generated/client.ts'
import type { UnboundDb } from '../base/handles.ts'
import { writerOn } from '../base/insert-rows.ts'
import { announce } from '../webhooks/announce.ts'
import { admit, type RunLimit } from './admission.ts'
import { inboxesOf, OPEN_STATUSES } from './inbox.ts'
import type { Lease } from './lease.ts'
import { IDENTITY, type RunRecordWithRequest, withRequest } from './queries.ts'

/** All that is needed to go on with a run. */
export type Claim = Omit<RunRecordWithRequest, 'identity'> & { lease: Lease; rows: string[]; inbox: InboxMessage[] }

/** The root runs that have an owner, or had one that died. Oldest first. */
export async function runningRunIds(db: UnboundDb): Promise<string[]> {
  const where = { status: 'running', nested: false }
  return (await db.run.findMany({ where, select: { id: true }, orderBy: { id: 'asc' } })).map(({ id }) => id)
}

/**
 * Becomes the owner of those runs that can move and have room, which fences whoever owned them before. `full` has the
 * organizations in which one found no room.
 */
export async function claimRuns(
  db: UnboundDb,
  runIds: string[],
  runLimit: RunLimit,
): Promise<{ claims: Claim[]; full: Set<string> }> {
  const { raised, full } = await db.transaction(
    async (tx) => {
      const { admitted, full } = await admit(tx, runIds, runLimit)
      if (admitted.length === 0) return { raised: [], full }
      const raised = await tx.query<{ id: string; epoch: number }>(Prisma.sql`
        UPDATE "Run" SET "epoch" = "epoch" + 1, "status" = 'running'
        WHERE "id" IN (${Prisma.join(admitted)}) AND "endedAt" IS NULL AND "status" <> 'waiting' RETURNING "id", "epoch"`)
      return { raised, full }
    },
    { concurrent: true },
  )
  if (raised.length === 0) return { claims: [], full }
  // No earlier owner can write any more, so this need not hold up other claims.
  const epochs = new Map(raised.map(({ id, epoch }) => [id, Number(epoch)]))
  const ids = [...epochs.keys()]
  const journal = { select: { events: true }, orderBy: { position: 'asc' } } as const
  const select = { ...IDENTITY, startedAt: true, request: true, journal }
  const runs = await db.run.findMany({ where: { id: { in: ids } }, select })
  const inboxes = await inboxesOf(db, ids)
  const claims = runs.map(({ journal, ...run }) => {
    const { identity, ...stored } = withRequest(run)
    const lease = { ...identity, epoch: epochs.get(run.id) ?? 0 }
    return { ...stored, lease, rows: journal.map(({ events }) => events), inbox: inboxes.get(run.id) ?? [] }
  })
  return { claims, full }
}

export async function stillOwns(db: UnboundDb, { id, epoch }: Lease): Promise<boolean> {
  return (await db.run.count({ where: { id, epoch } })) > 0
}

/** The inboxes that are not empty, of the runs that are `wanted`. */
export async function unreadInboxes(db: UnboundDb, wanted: (runId: string) => boolean) {
  const ids = (await db.inboxMessage.groupBy({ by: ['runId'] })).map(({ runId }) => runId).filter(wanted)
  return inboxesOf(db, ids)
}

/** Cancels a run that cannot be taken up, and so cannot journal its own end. */
export async function abandonRun(db: UnboundDb, runId: string): Promise<void> {
  await db.transaction(async (tx) => {
    const end = { status: 'cancelled' as const, endedAt: Date.now() }
    const ended = await tx.run.updateManyAndReturn({
      where: { rootId: runId, status: { in: OPEN_STATUSES } },
      data: { ...end, epoch: { increment: 1 } },
      select: { id: true, orgId: true, test: true, agent: true },
    })
    const run = ended.find(({ id }) => id === runId)
    if (run) await announce(writerOn(tx), [{ run, root: { ...end, agent: run.agent }, asked: [] }])
    await tx.approval.updateMany({ where: { runId, status: 'pending' }, data: { status: 'withdrawn' } })
    await tx.suspension.deleteMany({ where: { runId } })
    await tx.inboxMessage.deleteMany({ where: { runId } })
  })
}
