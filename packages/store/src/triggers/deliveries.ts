import type { IncomingDelivery } from '../../generated/client.ts'
import { newId, type OrgDb } from '../index.ts'

/** For each webhook. Unverified requests have places of their own, so they push no real delivery out. */
export const DELIVERIES_KEPT = { verified: 50, unverified: 10 }

const ROWS_AT_ONCE = 500

export const DELIVERY_OUTCOMES = ['started', 'repeated', 'event-sent', 'answered', 'refused', 'unverified'] as const
export type DeliveryOutcome = (typeof DELIVERY_OUTCOMES)[number]

export type NewDelivery = Pick<IncomingDelivery, 'at'> & { outcome: DeliveryOutcome } & Partial<
    Pick<IncomingDelivery, 'count' | 'runId' | 'sealedDetail' | 'sealedContent'>
  >
export type DeliveryRow = Omit<IncomingDelivery, 'sealedContent'>

/** Does nothing for a trigger that has been deleted. */
export function addDelivery(db: OrgDb, triggerId: string, delivery: NewDelivery): Promise<void> {
  const isVerified = delivery.outcome !== 'unverified'
  return db.transaction(
    async (tx) => {
      if (!(await tx.trigger.findFirst({ where: { id: triggerId }, select: { id: true } }))) return
      const select = { id: true }
      await tx.incomingDelivery.create({ data: { id: newId('dlv'), orgId: tx.orgId, triggerId, ...delivery }, select })
      const surplus = await tx.incomingDelivery.findMany({
        where: { triggerId, outcome: isVerified ? { not: 'unverified' } : 'unverified' },
        orderBy: { id: 'desc' },
        skip: DELIVERIES_KEPT[isVerified ? 'verified' : 'unverified'],
        select,
      })
      if (surplus.length > 0)
        await tx.incomingDelivery.deleteMany({ where: { id: { in: surplus.map(({ id }) => id) } } })
    },
    { concurrent: true },
  )
}

/** Newest first, and without what they hold. */
export async function listDeliveries(db: OrgDb, triggerId: string): Promise<(DeliveryRow & { hasContent: boolean })[]> {
  const rows = await db.incomingDelivery.findMany({
    where: { triggerId },
    orderBy: [{ at: 'desc' }, { id: 'desc' }],
    omit: { sealedContent: true },
  })
  const empty = await db.incomingDelivery.findMany({ where: { triggerId, sealedContent: null }, select: { id: true } })
  return rows.map((row) => ({ ...row, hasContent: !empty.some(({ id }) => id === row.id) }))
}

export const findDelivery = (db: OrgDb, triggerId: string, id: string) =>
  db.incomingDelivery.findFirst({ where: { id, triggerId } })

export async function deleteDeliveriesOf(db: OrgDb, triggerId: string): Promise<number> {
  return (await db.incomingDelivery.deleteMany({ where: { triggerId } })).count
}

export async function deleteDeliveriesBefore(db: OrgDb, cutoff: number): Promise<void> {
  for (;;) {
    const where = { at: { lt: cutoff } }
    const rows = await db.incomingDelivery.findMany({
      where,
      orderBy: { at: 'asc' },
      select: { id: true },
      take: ROWS_AT_ONCE,
    })
    if (rows.length === 0) return
    await db.incomingDelivery.deleteMany({ where: { id: { in: rows.map(({ id }) => id) } } })
  }
}
