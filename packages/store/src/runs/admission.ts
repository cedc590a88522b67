import { Prisma } from '../../generated/client.ts'
import { scanIfMany } from '../base/few-rows.ts'
import type { UnboundDb } from '../base/handles.ts'
import { OPEN_STATUSES } from './inbox.ts'

/**
 * How many root runs of one organization may be `running`. Sub-agents are part of their root, so they never wait for
 * room. A database's only server counts its own runs, since some are not stored yet.
 */
export type RunLimit = { limit: number; running?(orgId: string): number }

const QUEUED = { status: 'queued', nested: false }
const OLDEST_FIRST = [{ startedAt: 'asc' as const }, { id: 'asc' as const }]

async function freeSlotsIn(db: UnboundDb, orgId: string, { limit, running }: RunLimit): Promise<number> {
  const taken = running?.(orgId) ?? (await db.run.count({ where: { status: 'running', nested: false, orgId } }))
  return Math.max(0, limit - taken)
}

/** The first `count` runs of an organization's queue. `until` spares reading those that were started later. */
async function frontOfQueue(db: UnboundDb, orgId: string, count: number, until?: number): Promise<string[]> {
  if (count <= 0) return []
  const where = { ...QUEUED, orgId, ...(until !== undefined && { startedAt: { lte: until } }) }
  return (await db.run.findMany({ where, select: { id: true }, orderBy: OLDEST_FIRST, take: count })).map(
    ({ id }) => id,
  )
}

/**
 * Which of these runs may go on, and the organizations in which one must wait. Room goes to the oldest queued runs,
 * whether or not they are among these. One that is running has its room already, and one that is cancelled needs none.
 */
export async function admit(tx: UnboundDb, runIds: string[], runLimit: RunLimit) {
  // Claims take turns, or two could each see the same room.
  if (tx.dialect === 'postgresql')
    await tx.execute(Prisma.sql`SELECT pg_advisory_xact_lock(hashtext('skein claims'), 0)`)
  const select = { id: true, orgId: true, status: true, startedAt: true }
  const runs = await tx.run.findMany({ where: { id: { in: runIds } }, select, orderBy: OLDEST_FIRST })
  const running = runs.filter(({ status }) => status === 'running')
  const queued = runs.filter(({ status }) => status === 'queued')
  const admitted = new Set(running.map(({ id }) => id))
  for (const orgId of new Set(queued.map((run) => run.orgId))) {
    // A server that counts its own runs has not counted those that it is now taking up again.
    const resumed = runLimit.running ? running.filter((run) => run.orgId === orgId).length : 0
    const slots = (await freeSlotsIn(tx, orgId, runLimit)) - resumed
    const front = new Set(await frontOfQueue(tx, orgId, slots, queued.at(-1)?.startedAt))
    for (const { id } of queued) if (front.has(id)) admitted.add(id)
  }
  const refused = queued.filter(({ id }) => !admitted.has(id))
  const cancelled = refused.length > 0 ? await cancelledRuns(tx, { runId: { in: refused.map(({ id }) => id) } }) : []
  return { admitted: [...admitted, ...cancelled], full: new Set(refused.map(({ orgId }) => orgId)) }
}

async function cancelledRuns(db: UnboundDb, where: Prisma.InboxMessageWhereInput): Promise<string[]> {
  return (await db.inboxMessage.groupBy({ by: ['runId'], where: { ...where, cancels: true } })).map(
    ({ runId }) => runId,
  )
}

/** The queued runs that there is room for, oldest first, and the organizations that have more. */
export async function queuedRuns(db: UnboundDb, runLimit: RunLimit): Promise<{ ready: string[]; full: Set<string> }> {
  let ready: string[] = []
  const full = new Set<string>()
  for (const { orgId } of await db.run.groupBy({ by: ['orgId'], where: QUEUED })) {
    const slots = await freeSlotsIn(db, orgId, runLimit)
    const front = await frontOfQueue(db, orgId, slots + 1)
    if (front.length > slots) full.add(orgId)
    ready = ready.concat(front.slice(0, slots))
  }
  if (full.size > 0) ready = ready.concat(await cancelledRuns(db, { run: { status: 'queued' } }))
  return { ready, full }
}

export async function countOpenRuns(db: UnboundDb): Promise<{ orgId: string; status: string; count: number }[]> {
  const where = { status: { in: OPEN_STATUSES }, nested: false }
  const groups = await scanIfMany(
    db,
    'search',
    (take) => db.run.count({ where, orderBy: { status: 'asc' }, take }),
    (db) => db.run.groupBy({ by: ['status', 'orgId'], where, _count: true }),
  )
  return groups.map(({ orgId, status, _count }) => ({ orgId, status, count: _count }))
}
