import type { MaybeRef } from '@skein/engine'
import { type Json, stringifyJson } from '@skein/flow'
import { Prisma } from '../../generated/client.ts'
import type { OrgDb, UnboundDb } from '../base/handles.ts'
import { newId } from '../base/ids.ts'
import { OPEN_STATUSES } from '../runs/inbox.ts'
import { AT_ONCE } from '../runs/write-suspensions.ts'
import { parseColumn, releaseValues, storeValue } from '../values/index.ts'

/** How long an `Idempotency-Key` is remembered at least. */
const KEPT_MS = 24 * 3_600_000
const CANDIDATES_AT_ONCE = 50
const DELETED_AT_ONCE = 200

export type NewEvent = {
  key: string
  data: Json
  /** The root agents that it may reach. All, if left out. */
  agents?: readonly string[]
  idempotency?: { key: string; bodyHash: string }
}

export type SentEvent = { id: string; sentAt: number }

/**
 * Stores the event and makes its waits due. A wait that is stored later starts out due, and an organization's
 * transactions take turns, so one side always finds the other.
 */
export function storeEvent(db: OrgDb, { key, data, agents, idempotency }: NewEvent): Promise<SentEvent> {
  return db.transaction(async (tx) => {
    const [sent, stored] = [{ id: newId('evt'), sentAt: Date.now() }, JSON.stringify(key)]
    await tx.event.createMany({
      data: {
        ...sent,
        orgId: tx.orgId,
        key: stored,
        data: stringifyJson(await storeValue(tx, sent.id, data)),
        agents: agents && JSON.stringify(agents),
        idempotencyKey: idempotency?.key,
        bodyHash: idempotency?.bodyHash,
      },
    })
    const run = agents && { agent: { in: [...agents] } }
    await tx.suspension.updateMany({ where: { event: stored, answered: false, run }, data: { dueAt: AT_ONCE } })
    return sent
  })
}

export function findEventByIdempotencyKey(db: OrgDb, idempotencyKey: string) {
  return db.event.findFirst({ where: { idempotencyKey }, select: { id: true, sentAt: true, bodyHash: true } })
}

/** The oldest event under this stored key that has reached the run, and that none of its waits has taken. */
export async function nextEventFor(tx: OrgDb, runId: string, key: string): Promise<SentEvent | undefined> {
  for (let skipped = 0; ; skipped += CANDIDATES_AT_ONCE) {
    const events = await tx.query<SentEvent & { agents: string | null; agent: string }>(Prisma.sql`
      SELECT e."id", e."sentAt", e."agents", r."agent" FROM "Run" r JOIN "Event" e ON e."orgId" = r."orgId"
      WHERE r."id" = ${runId} AND r."orgId" = ${tx.orgId} AND e."key" = ${key} AND e."sentAt" >= r."startedAt"
        AND NOT EXISTS (SELECT 1 FROM "TakenEvent" t WHERE t."runId" = r."id" AND t."eventId" = e."id")
      ORDER BY e."sentAt", e."id" LIMIT ${CANDIDATES_AT_ONCE} OFFSET ${skipped}`)
    const event = events.find(({ agents, agent }) => agents === null || JSON.parse(agents).includes(agent))
    if (event || events.length < CANDIDATES_AT_ONCE) return event
  }
}

/** Records that this wait has the event, and gives the event's data. The event outlasts every run that can take it. */
export async function takeEvent(
  tx: OrgDb,
  eventId: string,
  { runId, key }: { runId: string; key: string },
): Promise<MaybeRef> {
  await tx.takenEvent.createMany({ data: { orgId: tx.orgId, runId, eventId, suspensionKey: key } })
  return parseColumn<Json>((await tx.event.findUniqueOrThrow({ where: { id: eventId }, select: { data: true } })).data)
}

/** Deletes the events that are over a day old and that no open run can still take. */
export async function deleteSpentEvents(db: UnboundDb): Promise<void> {
  for (const { id: orgId } of await db.organization.findMany({ select: { id: true } })) {
    await deleteSpentEventsOf(db.forOrg(orgId))
  }
}

async function deleteSpentEventsOf(db: OrgDb): Promise<void> {
  let before = Date.now() - KEPT_MS
  const spent = () =>
    db.event.findMany({
      where: { sentAt: { lt: before } },
      select: { id: true },
      orderBy: { sentAt: 'asc' },
      take: DELETED_AT_ONCE,
    })
  if ((await spent()).length === 0) return
  // One statement, since a run moves between these statuses. Each status has its oldest run first in the index.
  const oldest = OPEN_STATUSES.map(
    (status) => Prisma.sql`
    SELECT MIN("startedAt") AS "startedAt" FROM "Run" WHERE "status" = ${status} AND "nested" = ${false} AND "orgId" = ${db.orgId}`,
  )
  for (const { startedAt } of await db.query<{ startedAt: number | null }>(Prisma.join(oldest, ' UNION ALL '))) {
    before = Math.min(before, startedAt ?? before)
  }
  for (let events = await spent(); events.length > 0; events = await spent()) {
    const ids = events.map(({ id }) => id)
    await db.transaction(async (tx) => {
      await releaseValues(tx, ids)
      await tx.event.deleteMany({ where: { id: { in: ids } } })
    })
    await new Promise(setImmediate)
  }
}
