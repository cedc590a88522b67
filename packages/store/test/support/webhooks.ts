import { EndpointRepository, WEBHOOK_EVENTS } from '../../src/webhooks/index.ts'

export function addEndpoint(db, name, more = {}) {
  const setup = { sealedUrl: '', sealedSecret: '', events: JSON.stringify(WEBHOOK_EVENTS), agent: null, enabled: true }
  return new EndpointRepository(db).put(name, { ...setup, ...more })
}

/** Each as `endpoint: event subject`, sorted. */
export async function deliveriesIn(db) {
  const rows = await db.webhookDelivery.findMany({ include: { endpoint: true } })
  return rows.map(({ endpoint, event, subject }) => `${endpoint.name}: ${event} ${subject}`).sort()
}
