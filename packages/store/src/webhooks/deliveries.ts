import type { WebhookDelivery } from '../../generated/client.ts'
import { searchNewestFirst } from '../base/few-rows.ts'
import { newId, type OrgDb, type UnboundDb } from '../index.ts'

export type DeliveryRow = WebhookDelivery
export type TryResult = { status: 'pending' | 'delivered' | 'failed'; dueAt: number | null; outcome: string }

const LISTED = 100
const PRUNED_AT_ONCE = 1000

/** Matches it only while no other sender has claimed it. */
const asRead = ({ endpointId, subject, tries, dueAt }: WebhookDelivery) => ({ endpointId, subject, tries, dueAt })

export class DeliveryRepository {
  readonly #db: OrgDb

  constructor(db: OrgDb) {
    this.#db = db
  }

  recent(endpointId?: string) {
    const db = this.#db
    return searchNewestFirst(db, {
      wanted: LISTED,
      timeAfter: async (skip) =>
        (await db.webhookDelivery.findFirst({ select: { at: true }, orderBy: { at: 'desc' }, skip }))?.at,
      read: (db, since) =>
        db.webhookDelivery.findMany({
          where: { endpointId, at: { gte: since } },
          orderBy: [{ at: 'desc' }, { subject: 'desc' }],
          include: { endpoint: { select: { name: true } } },
          take: LISTED,
        }),
    })
  }

  addTest(endpointId: string) {
    const at = Date.now()
    const data = { orgId: this.#db.orgId, endpointId, subject: newId('test'), event: 'test', at, dueAt: at }
    return this.#db.webhookDelivery.create({ data })
  }

  /** Starts its tries over. Gives `false` if there is no such delivery. */
  async requeue(endpointId: string, subject: string): Promise<boolean> {
    const data = { status: 'pending', tries: 0, dueAt: Date.now(), outcome: null }
    return (await this.#db.webhookDelivery.updateMany({ where: { endpointId, subject }, data })).count > 0
  }

  /** Takes up to `take` of an endpoint's due deliveries, which no other sender gets before `until`. */
  async claim(endpointId: string, take: number, until: number): Promise<WebhookDelivery[]> {
    const where = { endpointId, dueAt: { lte: Date.now() } }
    const claimed = []
    for (const due of await this.#db.webhookDelivery.findMany({ where, orderBy: { dueAt: 'asc' }, take })) {
      const data = { tries: due.tries + 1, dueAt: until }
      const { count } = await this.#db.webhookDelivery.updateMany({ where: asRead(due), data })
      if (count > 0) claimed.push({ ...due, ...data })
    }
    return claimed
  }

  async settle(claimed: WebhookDelivery, result: TryResult): Promise<void> {
    await this.#db.webhookDelivery.updateMany({ where: asRead(claimed), data: result })
  }

  /** Hands back a try that was cut short, without counting it. */
  async release(claimed: WebhookDelivery): Promise<void> {
    const data = { tries: claimed.tries - 1, dueAt: Date.now() }
    await this.#db.webhookDelivery.updateMany({ where: asRead(claimed), data })
  }
}

export function endpointsWithDueDeliveries(db: UnboundDb) {
  const where = { enabled: true, deliveries: { some: { dueAt: { lte: Date.now() } } } }
  return db.webhookEndpoint.findMany({ where, orderBy: { id: 'asc' } })
}

/** Deletes the records of deliveries that are over, a thousand or so at a time. */
export async function pruneDeliveries(db: UnboundDb, before: number): Promise<void> {
  for (const { orgId } of await db.webhookEndpoint.groupBy({ by: ['orgId'] })) {
    const old = { orgId, dueAt: null, at: { lt: before } }
    for (let more = true; more; await new Promise(setImmediate)) {
      const last = await db.webhookDelivery.findFirst({ where: old, orderBy: { at: 'asc' }, skip: PRUNED_AT_ONCE })
      await db.webhookDelivery.deleteMany({ where: { ...old, ...(last && { at: { lte: last.at } }) } })
      more = last !== null
    }
  }
}
