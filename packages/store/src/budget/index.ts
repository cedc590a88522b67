import type { OrgDb } from '../index.ts'
import type { BudgetEvent } from '../webhooks/announce.ts'

export type Budget = { limitUsd: number; warnAtPercent: number; timeZone: string }

export const findBudget = (db: OrgDb): Promise<Budget | null> =>
  db.budget.findUnique({ where: { orgId: db.orgId }, omit: { orgId: true } })

export async function saveBudget(db: OrgDb, budget: Budget): Promise<void> {
  const { orgId } = db
  await db.budget.upsert({ where: { orgId }, create: { orgId, ...budget }, update: budget })
}

export async function deleteBudget(db: OrgDb): Promise<void> {
  await db.budget.deleteMany()
}

export async function findBudgetNotice(db: OrgDb, subject: string): Promise<object | undefined> {
  const row = await db.budgetNotice.findFirst({ where: { subject } })
  return row ? JSON.parse(row.data) : undefined
}

/** Queues a delivery for each endpoint that asks for the event, unless any process has done so for this month. */
export function announceBudget(db: OrgDb, event: BudgetEvent, month: string, data: object): Promise<void> {
  const { orgId } = db
  const subject = `${event.replace('.', '-')}-${month}`
  return db.transaction(async (tx) => {
    if (await findBudgetNotice(tx, subject)) return
    await tx.budgetNotice.create({ data: { orgId, subject, data: JSON.stringify(data) } })
    const at = Date.now()
    const endpoints = await tx.webhookEndpoint.findMany({ where: { enabled: true } })
    await tx.webhookDelivery.createMany({
      data: endpoints
        .filter(({ events }) => JSON.parse(events).includes(event))
        .map(({ id }) => ({ orgId, endpointId: id, subject, event, at, dueAt: at })),
    })
  })
}
