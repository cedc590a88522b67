import type { WakeUp } from '@skein/engine'
import { Prisma, type Suspension } from '../../generated/client.ts'
import { expireApproval } from '../approvals/decisions.ts'
import type { OrgDb, UnboundDb } from '../base/handles.ts'
import { newId } from '../base/ids.ts'
import { lockOpenRun, markAnswered, type Posted, post } from '../runs/inbox.ts'
import { nextEventFor, type SentEvent, takeEvent } from './events.ts'

const AT_A_TIME = 100

/** `more` says that further suspensions may be due. */
export type Woken = { posted: Posted[]; more: boolean }

const firstDue = (where: Prisma.SuspensionWhereInput, now: number) => ({
  where: { ...where, dueAt: { lte: now } },
  // Of a run's waits for one event, the one that began first takes it.
  orderBy: [{ dueAt: 'asc' as const }, { span: 'asc' as const }],
  take: AT_A_TIME,
})

/** Ends some of the due suspensions of each organization, so that none waits for another's backlog. */
export async function* wakeAllDue(db: UnboundDb): AsyncGenerator<Woken> {
  const due = await db.suspension.groupBy({ by: ['orgId'], where: { dueAt: { lte: Date.now() } } })
  for (const { orgId } of due) yield await wakeDue(db.forOrg(orgId))
}

/** Ends some of the suspensions whose event or time has come, by posting a message to each one's run. */
export function wakeDue(db: OrgDb, { runId, event }: { runId?: string; event?: string } = {}): Promise<Woken> {
  return db.transaction(async (tx) => {
    const now = Date.now()
    const where = { runId, event: event === undefined ? undefined : JSON.stringify(event) }
    const found = await tx.suspension.findMany({ ...firstDue(where, now), select: { runId: true } })
    if (found.length === 0) return { posted: [], more: false }
    const runIds = [...new Set(found.map((row) => row.runId))].sort()
    for (const id of runIds) await lockOpenRun(tx, id)
    // A commit may have ended some before the lock was had.
    const due = await tx.suspension.findMany(firstDue({ ...where, runId: { in: runIds } }, now))
    const expiries: Posted[] = []
    for (const { key: id, runId } of due.filter(({ type }) => type === 'approval')) {
      for (const message of await expireApproval(tx, { id, runId })) expiries.push({ runId, message })
    }
    const waits = due.filter(({ type }) => type !== 'approval')
    const posted = await endWaits(tx, waits, now)
    return { posted: [...expiries, ...posted], more: found.length === AT_A_TIME }
  })
}

async function endWaits(tx: OrgDb, waits: Suspension[], now: number): Promise<Posted[]> {
  const ended: { runId: string; key: string; wakeUp: WakeUp }[] = []
  for (const wait of waits) {
    const cause = await causeOfEnd(tx, wait, now)
    if (!cause) continue
    const wakeUp: WakeUp =
      cause === 'time' ? { by: 'time' } : { by: 'event', data: await takeEvent(tx, cause.id, wait) }
    ended.push({ runId: wait.runId, key: wait.key, wakeUp })
  }
  if (ended.length === 0) return []
  await markAnswered(tx, { OR: ended.map(({ runId, key }) => ({ runId, key })) })
  const posted = ended.map(
    ({ runId, ...end }): Posted => ({ runId, message: { id: newId('msg'), type: 'wake', ...end } }),
  )
  await post(tx, posted)
  return posted
}

/** The times decide between an event and the clock, however late this comes by. */
async function causeOfEnd(tx: OrgDb, wait: Suspension, now: number): Promise<SentEvent | 'time' | undefined> {
  const until = wait.until ?? Infinity
  const event = wait.event === null ? undefined : await nextEventFor(tx, wait.runId, wait.event)
  if (event && event.sentAt <= until) return event
  if (event || until <= now) return 'time'
  // No event is there for the run's other waits under this key either.
  await tx.execute(Prisma.sql`
    UPDATE "Suspension" SET "dueAt" = "until"
    WHERE "orgId" = ${tx.orgId} AND "event" = ${wait.event} AND "runId" = ${wait.runId} AND NOT "answered"`)
  return undefined
}
