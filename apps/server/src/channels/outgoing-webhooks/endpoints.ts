import { DeliveryRepository, EndpointRepository, type EndpointRow } from '@skein/store/webhooks'
import type * as z from 'zod'
import { auditDeletion } from '../../access/audit/deletions.ts'
import { audit } from '../../access/audit/log.ts'
import { findAgent } from '../../agents/registry/drafts.ts'
import { ApiError, checkNewName, invalidInput, notFound } from '../../platform/errors.ts'
import { type BasedOn, refuseIfStale, versionOf } from '../../platform/stale.ts'
import { newSigningSecret } from '../../platform/webhook-signatures.ts'
import { isoTime, isoTimeOrNull, nameInAddress, plainText } from '../../platform/wire.ts'
import type { Org, Scope } from '../context.ts'
import { type endpointSchema, type eventSchema, isBudgetEvent } from './schemas.ts'

function viewOf({ app }: Org, { name, sealedUrl, events, agent, enabled }: EndpointRow) {
  const url = app.cipher.decrypt(sealedUrl)
  return { name, url, events: JSON.parse(events) as z.infer<typeof eventSchema>[], agent, enabled }
}

/** Pausing leaves it as it is, since an edit does not touch that. */
const versionOfEndpoint = (org: Org, row: EndpointRow) => versionOf({ ...viewOf(org, row), id: row.id, enabled: null })

function refuseStaleEndpoint(org: Org, name: string, basedOn: BasedOn, row: EndpointRow | null): void {
  // The version needs the address decrypted, and one whose key is lost must still be replaceable.
  if (basedOn !== undefined) refuseIfStale(`the webhook ${name}`, basedOn, row && versionOfEndpoint(org, row))
}

export async function listEndpoints(org: Org) {
  const rows = await new EndpointRepository(org.db).list()
  return rows.map((row) => ({ ...viewOf(org, row), version: versionOfEndpoint(org, row) }))
}

async function findEndpoint(org: Org, name: string): Promise<EndpointRow> {
  const row = nameInAddress.safeParse(name).success && (await new EndpointRepository(org.db).find(name))
  if (!row) throw notFound(`There is no webhook ${name}`)
  return row
}

/** `secret` is given only for a new endpoint. */
export async function putEndpoint(
  scope: Scope,
  name: string,
  request: z.infer<typeof endpointSchema>,
  basedOn?: BasedOn,
) {
  const { cipher } = scope.app
  const { url, events, agent } = request
  checkNewName(nameInAddress, name)
  if (agent !== null && events.some(isBudgetEvent)) {
    const message = "The budget is the whole organization's, so a webhook for one agent is not told of it"
    throw invalidInput([{ field: 'events', message }])
  }
  return scope.db.transaction(async (db) => {
    if (agent !== null) await findAgent({ ...scope, db }, agent)
    const endpoints = new EndpointRepository(db)
    const before = await endpoints.find(name)
    refuseStaleEndpoint(scope, name, basedOn, before)
    const secret = newSigningSecret()
    const enabled = request.enabled ?? before?.enabled ?? true
    const row = await endpoints.put(name, {
      sealedUrl: cipher.encrypt(url),
      sealedSecret: before?.sealedSecret ?? cipher.encrypt(secret),
      events: JSON.stringify([...new Set(events)]),
      agent,
      enabled,
    })
    await audit({ ...scope, db }, 'webhook.changed', name, { host: new URL(url).host, enabled })
    return { ...viewOf(scope, row), secret: before ? undefined : secret }
  })
}

export async function deleteEndpoint(scope: Scope, name: string, basedOn?: BasedOn): Promise<void> {
  await scope.db.transaction(async (db) => {
    const row = await findEndpoint({ ...scope, db }, name)
    refuseStaleEndpoint(scope, name, basedOn, row)
    const deletedWith = { deliveries: await new EndpointRepository(db).deleteDeliveries(row.id) }
    await new EndpointRepository(db).delete({ name })
    await auditDeletion({ ...scope, db }, 'webhook.deleted', name, { deletedWith })
  })
}

/** The newest hundred, of one endpoint or of all. */
export async function listDeliveries(org: Org, name?: string) {
  const endpoint = name === undefined ? undefined : await findEndpoint(org, name)
  const rows = await new DeliveryRepository(org.db).recent(endpoint?.id)
  return rows.map(({ endpoint, subject, event, runId, status, tries, outcome, at, dueAt }) => ({
    ...{ webhook: endpoint.name, id: subject, event, runId, tries, outcome },
    status: status as 'pending' | 'delivered' | 'failed',
    at: isoTime(at),
    nextTryAt: isoTimeOrNull(dueAt),
  }))
}

async function activeEndpoint(org: Org, name: string): Promise<EndpointRow> {
  const endpoint = await findEndpoint(org, name)
  if (!endpoint.enabled) throw new ApiError(409, 'webhook-paused', `The webhook ${name} is paused`)
  return endpoint
}

export async function sendTest(org: Org, name: string): Promise<{ id: string }> {
  const { subject } = await new DeliveryRepository(org.db).addTest((await activeEndpoint(org, name)).id)
  org.app.webhookSender.runNow()
  return { id: subject }
}

export async function sendAgain(org: Org, name: string, id: string): Promise<void> {
  const endpoint = await activeEndpoint(org, name)
  const found = plainText.safeParse(id).success && (await new DeliveryRepository(org.db).requeue(endpoint.id, id))
  if (!found) throw notFound(`${name} has no delivery ${id}`)
  org.app.webhookSender.runNow()
}
