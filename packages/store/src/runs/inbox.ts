import { type InboxMessage, mapWakeUp, parsedRef } from '@skein/engine'
import { parseJson, stringifyJson } from '@skein/flow'
import { Prisma } from '../../generated/client.ts'
import type { OrgDb } from '../base/handles.ts'
import type { Writer } from '../base/writer.ts'

export const OPEN_STATUSES = ['queued', 'running', 'waiting']

/** A message that is in a run's inbox. */
export type Posted = { runId: string; message: InboxMessage }

/**
 * Locks an open root run's row until the transaction ends, so that it cannot park or end meanwhile. Do this before
 * touching its suspensions, approvals or inbox: commits take their locks in the same order.
 */
export async function lockOpenRun(tx: OrgDb, runId: string): Promise<boolean> {
  const where = { id: runId, endedAt: null }
  return (await tx.run.updateMany({ where, data: { epoch: { increment: 0 } } })).count > 0
}

/** The runs must be locked. A parked one becomes `queued`, so it is found again even if this process dies now. */
export async function post(tx: OrgDb, posted: Posted[]): Promise<void> {
  if (posted.length === 0) return
  const { orgId } = tx
  await tx.inboxMessage.createMany({
    data: posted.map(({ runId, message }) => {
      return { orgId, runId, id: message.id, message: stringifyJson(message), cancels: message.type === 'cancel' }
    }),
  })
  const parked = { id: { in: [...new Set(posted.map(({ runId }) => runId))] }, status: 'waiting' }
  const woken = await tx.run.updateManyAndReturn({ where: parked, data: { status: 'queued' }, select: { id: true } })
  if (woken.length === 0) return
  const below = { rootId: { in: woken.map(({ id }) => id) }, status: 'waiting' }
  await tx.run.updateMany({ where: below, data: { status: 'running' } })
}

/** Marks suspensions whose message is being posted, so that no second one is. Their runs must be locked. */
export async function markAnswered(tx: OrgDb, where: Prisma.SuspensionWhereInput): Promise<number> {
  const data = { answered: true, dueAt: null }
  return (await tx.suspension.updateMany({ where: { ...where, answered: false }, data })).count
}

/** Only runs that have messages are in the map. Messages are in the order they were posted. */
export async function inboxesOf(db: Pick<Writer, 'query'>, runIds: string[]): Promise<Map<string, InboxMessage[]>> {
  const inboxes = new Map<string, InboxMessage[]>()
  if (runIds.length === 0) return inboxes
  const sql = Prisma.sql`SELECT "runId", "message" FROM "InboxMessage" WHERE "runId" IN (${Prisma.join(runIds)}) ORDER BY "id"`
  for (const row of await db.query<{ runId: string; message: string }>(sql)) {
    const inbox = inboxes.get(row.runId) ?? []
    const message = parseJson<InboxMessage>(row.message)
    inbox.push(message.type === 'wake' ? { ...message, wakeUp: mapWakeUp(message.wakeUp, parsedRef) } : message)
    inboxes.set(row.runId, inbox)
  }
  return inboxes
}
