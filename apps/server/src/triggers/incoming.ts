import type { IncomingHttpHeaders } from 'node:http'
import type { Json, JsonObject } from '@skein/flow'
import { hashOfText } from '@skein/store/agents'
import { TriggerRepository, type TriggerRow } from '@skein/store/triggers'
import { fixCallTree } from '../agents/call-tree.ts'
import type { Org } from '../base/app.ts'
import { ApiError, notFound } from '../base/errors.ts'
import { checkNesting, parseJsonBody } from '../http/json-body.ts'
import { firstRunOf } from '../runs/idempotency.ts'
import { startRun } from '../runs/start.ts'
import { deliveredInput } from './names.ts'
import { refusals } from './refusals.ts'
import { type HookSettings, settingsOf } from './schemas.ts'
import { contextOf } from './service.ts'
import { verify } from './signatures.ts'

type Delivery = { headers: IncomingHttpHeaders; bytes: Buffer }

const triggerAt = (org: Org, token: string) =>
  /^[\w-]+$/.test(token) ? new TriggerRepository(org.db).find({ token }) : null

/** For a delivery that is refused before it gets to `receive`. */
export async function countRefusal(org: Org, token: string, reason: string): Promise<void> {
  const trigger = await triggerAt(org, token)
  if (trigger) await refusals(org.app).add(org, trigger.id, reason)
}

export async function receive(org: Org, token: string, delivery: Delivery) {
  const trigger = await triggerAt(org, token)
  const settings = trigger && settingsOf(trigger)
  if (!trigger?.sealedSecret || settings?.kind !== 'webhook') throw notFound('There is no webhook at this address')
  try {
    // Nothing of the body is read before its signature has been checked.
    const secret = org.app.cipher.decrypt(trigger.sealedSecret)
    const id = verify(settings.signature, secret, delivery.headers, delivery.bytes)
    return await runSigned(org, trigger, settings, { ...delivery, id })
  } catch (error) {
    if (error instanceof ApiError) await refusals(org.app).add(org, trigger.id, error.inWords)
    throw error
  }
}

async function runSigned(org: Org, trigger: TriggerRow, settings: HookSettings, delivery: Delivery & { id: string }) {
  const { headers, bytes } = delivery
  const triggers = new TriggerRepository(org.db)
  const idempotency = { key: `${trigger.id}/${hashOfText(delivery.id)}`, bodyHash: '' }
  const first = await firstRunOf(org, idempotency)
  if (first) return { runId: first, repeated: true }
  if (!trigger.enabled) throw new ApiError(409, 'trigger-paused', 'This webhook is paused')
  // GitHub greets a new address with this, which is no event.
  if (headers['x-github-event'] === 'ping') return { runId: null, repeated: false }
  try {
    const body = bytes.length === 0 ? {} : (parseJsonBody(bytes) as Json)
    checkNesting(body, org.app.settings.limits)
    const { agent } = trigger
    const tree = await fixCallTree(org, { agent })
    const input = deliveredInput(settings, tree.agent.document, { body, headers: headers as JsonObject })
    const { id } = await startRun(org, {
      agent,
      source: 'trigger',
      trigger,
      tree,
      input,
      idempotency,
      ...contextOf(org, trigger),
    })
    await triggers.record(trigger, { runId: id })
    return { runId: id, repeated: false }
  } catch (error) {
    if (error instanceof ApiError) await triggers.record(trigger, { error: error.inWords })
    throw error
  }
}
