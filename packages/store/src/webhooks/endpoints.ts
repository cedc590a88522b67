import type { WebhookEndpoint } from '../../generated/client.ts'
import { newId, type OrgDb } from '../index.ts'

export type EndpointRow = WebhookEndpoint
type Setup = Omit<WebhookEndpoint, 'id' | 'orgId' | 'name'>

export class EndpointRepository {
  readonly #db: OrgDb

  constructor(db: OrgDb) {
    this.#db = db
  }

  list() {
    return this.#db.webhookEndpoint.findMany({ orderBy: { name: 'asc' } })
  }

  find(name: string) {
    return this.#db.webhookEndpoint.findFirst({ where: { name } })
  }

  put(name: string, setup: Setup) {
    const key = { orgId: this.#db.orgId, name }
    const create = { id: newId('webhook'), ...key, ...setup }
    return this.#db.webhookEndpoint.upsert({ where: { orgId_name: key }, create, update: setup })
  }

  async pause(id: string): Promise<void> {
    await this.#db.webhookEndpoint.updateMany({ where: { id }, data: { enabled: false } })
  }

  /** Gives how many there were. */
  async deleteDeliveries(endpointId: string): Promise<number> {
    return (await this.#db.webhookDelivery.deleteMany({ where: { endpointId } })).count
  }

  /** Their deliveries go with them. */
  async delete(where: { name: string } | { agent: string }): Promise<void> {
    await this.#db.webhookEndpoint.deleteMany({ where })
  }
}
