import type { IncomingHttpHeaders } from 'node:http'
import { type Fields, type Json, type JsonObject, own, resolvePath, SKIPPED } from '@skein/flow'
import { hashOfText } from '@skein/store/agents'
import { TriggerRepository } from '@skein/store/triggers'
import type { Org } from '../base/app.ts'
import { ApiError, notFound } from '../base/errors.ts'
import { checkNesting, parseJsonBody } from '../http/json-body.ts'
import { firstRunOf } from '../runs/idempotency.ts'
import { startRun } from '../runs/start.ts'
import { type HookSettings, parseSource, settingsOf } from './schemas.ts'
import { contextOf, deployedInputs } from './service.ts'
import { verify } from './signatures.ts'

type Delivery = { headers: IncomingHttpHeaders; bytes: Buffer }

/** Senders send far more than an agent asks for, so the rest is ignored. */
function inputOf(inputs: Fields, { mapping }: HookSettings, delivery: JsonObject): JsonObject {
  const entries = Object.keys(inputs).flatMap((name) => {
    const path = parseSource(own(mapping, name) ?? `body[${JSON.stringify(name)}]`)
    const value = path && resolvePath(path, { input: delivery, steps: new Map() })
    return value === undefined || value === SKIPPED ? [] : [[name, value]]
  })
  return Object.fromEntries(entries)
}

/** Nothing of the body is read, and nothing is written, before its signature has been checked. */
export async function receive(org: Org, token: string, { headers, bytes }: Delivery) {
  const triggers = new TriggerRepository(org.db)
  const trigger = /^[\w-]+$/.test(token) ? await triggers.find({ token }) : null
  const settings = trigger && settingsOf(trigger)
  if (!trigger?.sealedSecret || settings?.kind !== 'webhook') throw notFound('There is no webhook at this address')
  const deliveryId = verify(settings.signature, org.app.cipher.decrypt(trigger.sealedSecret), headers, bytes)

  const idempotency = { key: `${trigger.id}/${hashOfText(deliveryId)}`, bodyHash: '' }
  const first = await firstRunOf(org, idempotency)
  if (first) return { runId: first, repeated: true }
  if (!trigger.enabled) throw new ApiError(409, 'trigger-paused', 'This webhook is paused')
  // GitHub greets a new address with this, which is no event.
  if (headers['x-github-event'] === 'ping') return { runId: null, repeated: false }
  try {
    const body = bytes.length === 0 ? {} : (parseJsonBody(bytes) as Json)
    checkNesting(body, org.app.settings.limits)
    const { agent } = trigger
    const input = inputOf(await deployedInputs(org, agent), settings, { body, headers: headers as JsonObject })
    const { id } = await startRun(org, {
      agent,
      source: 'trigger',
      trigger,
      input,
      idempotency,
      ...contextOf(org, trigger),
    })
    await triggers.record(trigger, { runId: id })
    return { runId: id, repeated: false }
  } catch (error) {
    if (error instanceof ApiError) await triggers.record(trigger, { error: error.message })
    throw error
  }
}
