import { randomBytes } from 'node:crypto'
import { type AgentDocument, type JsonObject, parseJson, stringifyJson } from '@skein/flow'
import { type TriggerKey, TriggerRepository, type TriggerRow } from '@skein/store/triggers'
import { findAgent } from '../agents/drafts.ts'
import { deployedDocument } from '../agents/names.ts'
import { registryOf } from '../agents/registry.ts'
import type { Org, Scope } from '../base/app.ts'
import { checkNewName, invalidInput, notFound } from '../base/errors.ts'
import { type BasedOn, refuseIfStale, versionOf } from '../base/stale.ts'
import { isoTime } from '../runs/wire.ts'
import { audit } from '../team/audit.ts'
import { comingTimes, nextTimes } from './cron.ts'
import { requireFit } from './fit.ts'
import { presentSettings, storedSettings } from './names.ts'
import { settingsOf, type TriggerOrder, type TriggerSettings, triggerNameSchema } from './schemas.ts'
import { faultOfSecret, newSigningSecret } from './signatures.ts'

export const TIMES_SHOWN = 5

export function contextOf({ app }: Org, { sealedContext }: TriggerRow): { context?: JsonObject; sensitive?: string[] } {
  return sealedContext === null ? {} : parseJson(app.cipher.decrypt(sealedContext))
}

async function requireDeployed(org: Org, slug: string): Promise<AgentDocument> {
  ;(await registryOf(org)).agent(slug)
  const document = await deployedDocument(org, slug)
  if (!document) throw notFound(`${slug} is not deployed`)
  return document
}

export function checkName(name: string): void {
  checkNewName(triggerNameSchema, name)
}

/** Pausing leaves it as it is, since an edit does not touch that. */
const versionOfTrigger = ({ id, settings, sealedContext, sealedSecret }: TriggerRow) =>
  versionOf([id, settings, sealedContext, sealedSecret])

const refuseStaleTrigger = ({ name }: TriggerKey, basedOn: BasedOn, row: TriggerRow | null) =>
  refuseIfStale(`the trigger ${name}`, basedOn, row && versionOfTrigger(row))

/** `last` is the latest firing or signed delivery, whether or not it started a run. */
function activityOf({ lastAt, lastRunId, lastError, lastErrorAt, refusedCount, refusedAt, refusedReason }: TriggerRow) {
  const lastRun = lastRunId && lastAt ? { at: isoTime(lastAt), runId: lastRunId } : null
  const errorAt = lastErrorAt ?? lastAt
  const last =
    lastError && errorAt
      ? { at: isoTime(errorAt), runId: null, error: JSON.parse(lastError) as string }
      : lastRun && { ...lastRun, error: null }
  const refused =
    refusedCount && refusedReason && refusedAt
      ? { count: refusedCount, at: isoTime(refusedAt), reason: JSON.parse(refusedReason) as string }
      : null
  return { last, lastRun, refused }
}

/** Never with its context or its secret. */
async function viewOf(org: Org, row: TriggerRow) {
  const { name, enabled, nextAt } = row
  const common = { name, enabled, hasContext: row.sealedContext !== null, ...activityOf(row) }
  const settings = presentSettings(settingsOf(row), await requireDeployed(org, row.agent))
  if (settings.kind === 'webhook') return { ...common, ...settings, path: `/v1/${org.slug}/hooks/${row.token}` }
  const next = nextAt === null ? [] : [nextAt, ...(await nextTimes(settings, nextAt, TIMES_SHOWN - 1))]
  return { ...common, ...settings, next: next.map(isoTime) }
}

export async function listTriggers(org: Org, agent: string) {
  ;(await registryOf(org)).agent(agent)
  const rows = await new TriggerRepository(org.db).list(agent)
  return Promise.all(rows.map(async (row) => ({ ...(await viewOf(org, row)), version: versionOfTrigger(row) })))
}

export async function findTrigger(org: Org, { agent, name }: TriggerKey): Promise<TriggerRow> {
  const isValid = triggerNameSchema.safeParse(name).success && !agent.includes('\0')
  const row = isValid && (await new TriggerRepository(org.db).find({ agent, name }))
  if (!row) throw notFound(`${agent} has no trigger ${name}`)
  return row
}

const settingsIn = (order: TriggerOrder): TriggerSettings =>
  order.kind === 'schedule'
    ? { kind: order.kind, cron: order.cron, timeZone: order.timeZone, input: order.input }
    : { kind: order.kind, signature: order.signature, mapping: order.mapping }

/** `secret` is given only when it was made just now. */
export async function putTrigger(scope: Scope, key: TriggerKey, order: TriggerOrder, basedOn?: BasedOn) {
  const { cipher } = scope.app
  checkName(key.name)
  const settings = settingsIn(order)
  const deployed = await requireDeployed(scope, key.agent)
  await requireFit(scope, settings, deployed.inputs ?? {})
  const [firstTime = null] = settings.kind === 'schedule' ? await comingTimes(settings, 1) : []
  const { context, sensitive } = order
  if (sensitive && !context) throw invalidInput([{ field: 'sensitive', message: 'Give it together with context' }])
  const sealed =
    context && Object.keys(context).length > 0 ? cipher.encrypt(stringifyJson({ context, sensitive })) : null

  const { row, secret } = await scope.db.transaction(async (db) => {
    // It may have been deleted since the check above.
    await findAgent({ ...scope, db }, key.agent)
    const triggers = new TriggerRepository(db)
    const before = await triggers.find(key)
    refuseStaleTrigger(key, basedOn, before)
    await triggers.clearRefusals(key)
    const enabled = order.enabled ?? before?.enabled ?? true
    const { secret, ...address } = addressOf(scope, order, before)
    const row = await triggers.put(key, {
      ...address,
      enabled,
      settings: stringifyJson(storedSettings(settings, deployed)),
      sealedContext: context ? sealed : (before?.sealedContext ?? null),
      nextAt: enabled ? (pendingTime(before, settings) ?? firstTime) : null,
    })
    await audit({ ...scope, db }, 'trigger.changed', `${key.agent}/${key.name}`, { kind: settings.kind })
    return { row, secret }
  })
  return { ...(await viewOf(scope, row)), secret }
}

/** An edit that leaves the timing alone must not lose a time that has just come. */
function pendingTime(before: TriggerRow | null, after: TriggerSettings): number | null {
  const was = before && settingsOf(before)
  if (!before || was?.kind !== 'schedule' || after.kind !== 'schedule') return null
  return was.cron === after.cron && was.timeZone === after.timeZone ? before.nextAt : null
}

function addressOf({ app: { cipher } }: Org, order: TriggerOrder, before: TriggerRow | null) {
  if (order.kind !== 'webhook') return { token: null, sealedSecret: null, secret: undefined }
  const known = order.secret ?? (before?.sealedSecret ? cipher.decrypt(before.sealedSecret) : undefined)
  const secret = known ?? newSigningSecret()
  const message = faultOfSecret(order.signature, secret)
  if (message) throw invalidInput([{ field: 'secret', message }])
  const token = before?.token ?? randomBytes(24).toString('base64url')
  return { token, sealedSecret: cipher.encrypt(secret), secret: known ? undefined : secret }
}

/** It checks no inputs, so a trigger that a deploy has broken can be paused. Times that pass meanwhile are dropped. */
export async function enableTrigger(scope: Scope, key: TriggerKey, enabled: boolean, basedOn?: BasedOn): Promise<void> {
  await scope.db.transaction(async (db) => {
    const row = await findTrigger({ ...scope, db }, key)
    if (row.enabled === enabled) return
    refuseStaleTrigger(key, basedOn, row)
    const timing = settingsOf(row)
    const [nextAt = null] = enabled && timing.kind === 'schedule' ? await comingTimes(timing, 1) : []
    const { settings, sealedContext, token, sealedSecret } = row
    await new TriggerRepository(db).put(key, { settings, sealedContext, token, sealedSecret, enabled, nextAt })
    await audit({ ...scope, db }, enabled ? 'trigger.resumed' : 'trigger.paused', `${key.agent}/${key.name}`)
  })
}

export async function deleteTrigger(scope: Scope, key: TriggerKey, basedOn?: BasedOn): Promise<void> {
  await scope.db.transaction(async (db) => {
    refuseStaleTrigger(key, basedOn, await findTrigger({ ...scope, db }, key))
    await new TriggerRepository(db).delete(key)
    await audit({ ...scope, db }, 'trigger.deleted', `${key.agent}/${key.name}`)
  })
}
