import type { WakeUp } from '@skein/engine'
import { Prisma, type Suspension } from '../../generated/client.ts'
import { expireApproval } from '../approvals/decisions.ts'
import type { OrgDb, UnboundDb } from '../base/handles.ts'
import { newId } from '../base/ids.ts'
import { lockOpenRun, markAnswered, type Posted, post } from '../runs/inbox.ts'
import { nextEventFor, takeEvent } from './events.ts'

const AT_A_TIME = 100

/** `more` says that further suspensions may be due. */
export type Woken = { posted: Posted[]; more: boolean }

const firstDue = (where: Prisma.SuspensionWhereInput, now: number) => ({
  where: { ...where, dueAt: { lte: now } },
  // Of a run's waits for one event, the one that began first takes it.
  orderBy: [{ dueAt: 'asc' as const }, { span: 'asc' as const }],
  take: AT_A_TIME,
})

/** Ends some of the suspensions that are due, of all organizations. */
export async function wakeAllDue(db: UnboundDb): Promise<Woken> {
  const due = await db.suspension.findMany({ ...firstDue({}, Date.now()), select: { orgId: true } })
  const woken: Woken[] = []
  for (const orgId of new Set(due.map((row) => row.orgId))) woken.push(await wakeDue(db.forOrg(orgId)))
  return { posted: woken.flatMap(({ posted }) => posted), more: due.length === AT_A_TIME }
}

/** Ends some of the suspensions whose event or time has come, by posting a message to each one's run. */
export function wakeDue(db: OrgDb, { runId, event }: { runId?: string; event?: string } = {}): Promise<Woken> {
  return db.transaction(async (tx) => {
    const now = Date.now()
    const where = { runId, event: event === undefined ? undefined : JSON.stringify(event) }
    const found = await tx.suspension.findMany({ ...firstDue(where, now), select: { runId: true } })
    if (found.length === 0) return { posted: [], more: false }
    const runIds = [...new Set(found.map((row) => row.runId))]
    for (const id of runIds) await lockOpenRun(tx, id)
    // A commit may have ended some before the lock was had.
    const due = await tx.suspension.findMany(firstDue({ ...where, runId: { in: runIds } }, now))
    const expiries: Posted[] = []
    for (const { key: id, runId } of due.filter(({ type }) => type === 'approval')) {
      for (const message of await expireApproval(tx, { id, runId })) expiries.push({ runId, message })
    }
    const waits = due.filter(({ type }) => type !== 'approval')
    return { posted: [...expiries, ...(await endWaits(tx, waits, now))], more: found.length === AT_A_TIME }
  })
}

async function endWaits(tx: OrgDb, waits: Suspension[], now: number): Promise<Posted[]> {
  const ended: { runId: string; key: string; wakeUp: WakeUp }[] = []
  for (const wait of waits) {
    const wakeUp = await wakeUpOf(tx, wait, now)
    if (wakeUp) ended.push({ runId: wait.runId, key: wait.key, wakeUp })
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
async function wakeUpOf(tx: OrgDb, wait: Suspension, now: number): Promise<WakeUp | undefined> {
  const until = wait.until ?? Infinity
  const event = wait.event === null ? undefined : await nextEventFor(tx, wait.runId, wait.event)
  if (event && event.sentAt <= until) return { by: 'event', data: await takeEvent(tx, event.id, wait) }
  if (event || until <= now) return { by: 'time' }
  // No event is there for the run's other waits under this key either.
  await tx.execute(Prisma.sql`
    UPDATE "Suspension" SET "dueAt" = "until"
    WHERE "orgId" = ${tx.orgId} AND "event" = ${wait.event} AND "runId" = ${wait.runId} AND NOT "answered"`)
  return undefined
}
