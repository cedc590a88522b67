import { Prisma } from '../../generated/client.ts'
import { scanIfMany } from '../base/few-rows.ts'
import type { UnboundDb } from '../base/handles.ts'
import type { Writer } from '../base/writer.ts'
import { OPEN_STATUSES } from './inbox.ts'
import { holdsSlot, type Lease } from './lease.ts'

const { sql, join, empty } = Prisma

/**
 * How many root runs of one organization may be `running`. Sub-agents are part of their root, so they never wait for
 * room. A database's only server counts its own runs, since some are not stored yet.
 */
export type RunLimit = { limit: number; running?(orgId: string): number }

type Reader = Pick<Writer, 'query'>

/** Whoever gives out an organization's slots holds this until the commit, or two could each see the same room. */
async function lockSlots(tx: Writer, orgIds: Prisma.Sql): Promise<void> {
  if (tx.dialect !== 'postgresql') return
  await tx.execute(sql`
    SELECT pg_advisory_xact_lock(hashtext('skein slots'), "key")
    FROM (SELECT DISTINCT hashtext("orgId") AS "key" FROM (${orgIds}) AS "named" ORDER BY 1) AS "keys"`)
}

/** Those that hold a slot, as `holdsSlot` says. */
async function countRoots(db: Reader, orgId: string, statuses: string[], atMost: number): Promise<number> {
  const [row] = await db.query<{ count: unknown }>(sql`
    SELECT count(*) AS "count" FROM (
      SELECT 1 FROM "Run" WHERE "status" IN (${join(statuses)}) AND "nested" = false AND "orgId" = ${orgId}
        AND "source" <> 'assistant' LIMIT ${atMost}
    ) AS "roots"`)
  return Number(row?.count)
}

async function freeSlotsIn(db: Reader, orgId: string, { limit, running }: RunLimit): Promise<number> {
  return Math.max(0, limit - (running?.(orgId) ?? (await countRoots(db, orgId, ['running'], limit))))
}

/** Of each session's runs that go in order, the one that is running, or else the oldest that is queued. */
const firstInEachSession = (orgId: string) => sql`
  SELECT "id" FROM (
    SELECT "id", row_number() OVER (PARTITION BY "sessionId" ORDER BY "status" DESC, "startedAt", "id") AS "place"
    FROM "Run" WHERE "status" IN ('running', 'queued') AND "nested" = false AND "orgId" = ${orgId} AND "inOrder"
  ) AS "turns" WHERE "place" = 1`

/** The first `count` runs of an organization's queue that may go on. `until` spares reading those that were started later. */
async function frontOfQueue(db: Reader, orgId: string, count: number, until?: number): Promise<string[]> {
  if (count <= 0) return []
  const front = await db.query<{ id: string }>(sql`
    SELECT "id" FROM "Run" WHERE "status" = 'queued' AND "nested" = false AND "orgId" = ${orgId}
      AND ("inOrder" IS NULL OR "id" IN (${firstInEachSession(orgId)}))
    ${until === undefined ? empty : sql`AND "startedAt" <= ${until}`} ORDER BY "startedAt", "id" LIMIT ${count}`)
  return front.map(({ id }) => id)
}

/**
 * Which of these runs may go on, and the organizations in which one must wait. Room goes to the oldest queued runs,
 * whether or not they are among these. One that is running has its room already.
 */
export async function admit(tx: Writer, runIds: string[], runLimit: RunLimit) {
  const these = sql`FROM "Run" WHERE "id" IN (${join(runIds)})`
  const [, runs] = await Promise.all([
    lockSlots(tx, sql`SELECT "orgId" ${these}`),
    tx.query<{ id: string; orgId: string; status: string; source: string; startedAt: number }>(
      sql`SELECT "id", "orgId", "status", "source", "startedAt" ${these} ORDER BY "startedAt"`,
    ),
  ])
  const running = runs.filter(({ status }) => status === 'running')
  const queued = runs.filter(({ status }) => status === 'queued')
  const admitted = new Set<string>()
  for (const orgId of new Set(queued.map((run) => run.orgId))) {
    // A server that counts its own runs has not counted those that it is now taking up again.
    const resumed = runLimit.running ? running.filter((run) => run.orgId === orgId && holdsSlot(run)).length : 0
    const [slots, oldest] = await Promise.all([
      freeSlotsIn(tx, orgId, runLimit),
      frontOfQueue(tx, orgId, runLimit.limit, queued.findLast((run) => run.orgId === orgId)?.startedAt),
    ])
    const front = new Set(oldest.slice(0, Math.max(0, slots - resumed)))
    for (const { id } of queued) if (front.has(id)) admitted.add(id)
  }
  const refused = queued.filter(({ id }) => !admitted.has(id))
  return {
    running: running.map(({ id }) => id),
    admitted: [...admitted],
    full: new Set(refused.map(({ orgId }) => orgId)),
  }
}

/** Of new runs that are to be stored as `running`, those for which the running and the queued ones leave no room. */
export async function withoutSlot(tx: Writer, begun: Lease[], limit: number): Promise<Lease[]> {
  const orgIds = [...new Set(begun.map(({ orgId }) => orgId))]
  if (orgIds.length === 0) return []
  const [, ...taken] = await Promise.all([
    lockSlots(tx, sql`SELECT unnest(ARRAY[${join(orgIds)}]) AS "orgId"`),
    ...orgIds.map((orgId) => countRoots(tx, orgId, ['running', 'queued'], limit)),
  ])
  return orgIds.flatMap((orgId, at) => begun.filter((lease) => lease.orgId === orgId).slice(limit - Number(taken[at])))
}

/** The queued runs that there is room for, oldest first, and the organizations that have more. */
export async function queuedRuns(db: UnboundDb, runLimit: RunLimit): Promise<{ ready: string[]; full: Set<string> }> {
  let ready: string[] = []
  const full = new Set<string>()
  for (const { orgId } of await db.run.groupBy({ by: ['orgId'], where: { status: 'queued', nested: false } })) {
    const slots = await freeSlotsIn(db, orgId, runLimit)
    const front = await frontOfQueue(db, orgId, slots + 1)
    if (front.length > slots) full.add(orgId)
    ready = ready.concat(front.slice(0, slots))
  }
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
