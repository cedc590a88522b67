import { randomBytes } from 'node:crypto'
import { type AgentDocument, stringifyJson } from '@skein/flow'
import { deleteDeliveriesOf, type TriggerKey, TriggerRepository, type TriggerRow } from '@skein/store/triggers'
import { auditDeletion } from '../../access/audit/deletions.ts'
import { audit } from '../../access/audit/log.ts'
import type { Org, Scope } from '../../agents/context.ts'
import { deployedDocument } from '../../agents/dependents/names.ts'
import { findAgent } from '../../agents/registry/drafts.ts'
import { registryOf } from '../../agents/registry/registry.ts'
import { checkNewName, invalidInput, notFound } from '../../platform/errors.ts'
import type { OrgHandle } from '../../platform/org-handles.ts'
import { type BasedOn, refuseIfStale, versionOf } from '../../platform/stale.ts'
import { isoTime, nameInAddress } from '../../platform/wire.ts'
import {
  type KindView,
  kindOf,
  type PutTriggerRequest,
  settingsIn,
  settingsOf,
  type TriggerSettings,
} from './kinds/index.ts'

async function requireDeployed(org: Org, slug: string): Promise<AgentDocument> {
  ;(await registryOf(org)).agent(slug)
  const document = await deployedDocument(org, slug)
  if (!document) throw notFound(`${slug} is not deployed`)
  return document
}

/** Pausing leaves it as it is, since an edit does not touch that. */
export const versionOfTrigger = ({ id, settings, sealedContext, sealedSecret }: TriggerRow) =>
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
  const { name, enabled } = row
  const common = { name, enabled, hasContext: row.sealedContext !== null, ...activityOf(row) }
  const stored = settingsOf(row)
  const { inputs, view } = kindOf(stored)
  const settings = inputs.toPresentNames(stored, await requireDeployed(org, row.agent))
  return { ...common, ...({ ...settings, ...(await view.of(settings, row, org)) } as KindView) }
}

export async function listTriggers(org: Org, agent: string) {
  ;(await registryOf(org)).agent(agent)
  const rows = await new TriggerRepository(org.db).list(agent)
  return Promise.all(rows.map(async (row) => ({ ...(await viewOf(org, row)), version: versionOfTrigger(row) })))
}

export async function findTrigger(org: OrgHandle, { agent, name }: TriggerKey): Promise<TriggerRow> {
  const isValid = nameInAddress.safeParse(name).success && !agent.includes('\0')
  const row = isValid && (await new TriggerRepository(org.db).find({ agent, name }))
  if (!row) throw notFound(`${agent} has no trigger ${name}`)
  return row
}

/** `secret` is given only when it was made just now. */
export async function putTrigger(scope: Scope, key: TriggerKey, request: PutTriggerRequest, basedOn?: BasedOn) {
  checkNewName(nameInAddress, key.name)
  const save = await checkTrigger(scope, key, request, await requireDeployed(scope, key.agent))
  const { row, secret } = await scope.db.transaction((db) => save({ ...scope, db }, basedOn))
  return { ...(await viewOf(scope, row)), secret }
}

/** Gives the function that saves it in a transaction. `arriving` are agents that will be there by then. */
export async function checkTrigger(
  scope: Scope,
  key: TriggerKey,
  request: PutTriggerRequest,
  deployed: AgentDocument,
  arriving: readonly string[] = [],
) {
  const { cipher } = scope.app
  checkNewName(nameInAddress, key.name)
  const settings = settingsIn(request)
  const { inputs, check, timer, routes, listener } = kindOf(settings)
  await check?.(scope, settings, deployed, arriving)
  await inputs.check(scope, settings, deployed.inputs ?? {})
  const firstTime = (await timer?.first(settings)) ?? null
  const { context, sensitive } = request
  if (sensitive && !context) throw invalidInput([{ field: 'sensitive', message: 'Give it together with context' }])
  const sealed =
    context && Object.keys(context).length > 0 ? cipher.encrypt(stringifyJson({ context, sensitive })) : null

  return async ({ db }: Scope, basedOn: BasedOn) => {
    // It may have been deleted since the check above.
    await findAgent({ ...scope, db }, key.agent)
    const triggers = new TriggerRepository(db)
    const before = await triggers.find(key)
    refuseStaleTrigger(key, basedOn, before)
    await triggers.clearRefusals(key)
    const enabled = request.enabled ?? before?.enabled ?? true
    // Another kind's address, secret and time are not taken over.
    const kept = before && settingsOf(before).kind === settings.kind ? before : null
    if (before && !kept) await deleteDeliveriesOf(db, before.id)
    const { sealedSecret, secret } = secretOf(scope, request, kept)
    const row = await triggers.put(key, {
      token: routes ? (kept?.token ?? randomBytes(24).toString('base64url')) : null,
      sealedSecret,
      enabled,
      listensTo: listener?.to ?? null,
      settings: stringifyJson(inputs.toOriginalNames(settings, deployed)),
      sealedContext: context ? sealed : (before?.sealedContext ?? null),
      nextAt: enabled ? (pendingTime(kept, settings) ?? firstTime) : null,
    })
    await audit({ ...scope, db }, 'trigger.changed', `${key.agent}/${key.name}`, { kind: settings.kind })
    return { row, secret }
  }
}

/** An edit that leaves the timing alone must not lose a time that has just come. */
function pendingTime(before: TriggerRow | null, after: TriggerSettings): number | null {
  return before && kindOf(after).timer?.hasSameTimes(settingsOf(before), after) ? before.nextAt : null
}

export function secretOf({ app: { cipher } }: Org, request: PutTriggerRequest, before: TriggerRow | null) {
  const rules = kindOf(request).secret
  if (!rules) return { sealedSecret: null, secret: undefined }
  const kept = before && (rules.isKept?.(settingsOf(before), request) ?? true) ? before.sealedSecret : null
  const known = request.secret ?? (kept ? cipher.decrypt(kept) : undefined)
  const secret = known ?? rules.create(request)
  if (secret === undefined) return { sealedSecret: null, secret }
  const message = rules.faultIn(secret, request)
  if (message) throw invalidInput([{ field: 'secret', message }])
  return { sealedSecret: cipher.encrypt(secret), secret: known ? undefined : secret }
}

/** It checks no inputs, so a trigger that a deploy has broken can be paused. Times that pass meanwhile are dropped. */
export async function enableTrigger(scope: Scope, key: TriggerKey, enabled: boolean, basedOn?: BasedOn): Promise<void> {
  await scope.db.transaction(async (db) => {
    const row = await findTrigger({ ...scope, db }, key)
    if (row.enabled === enabled) return
    refuseStaleTrigger(key, basedOn, row)
    const stored = settingsOf(row)
    const nextAt = enabled ? ((await kindOf(stored).timer?.first(stored)) ?? null) : null
    const { settings, sealedContext, token, sealedSecret, listensTo } = row
    await new TriggerRepository(db).put(key, {
      settings,
      sealedContext,
      token,
      sealedSecret,
      listensTo,
      enabled,
      nextAt,
    })
    await audit({ ...scope, db }, enabled ? 'trigger.resumed' : 'trigger.paused', `${key.agent}/${key.name}`)
  })
}

export async function deleteTrigger(scope: Scope, key: TriggerKey, basedOn?: BasedOn): Promise<void> {
  await scope.db.transaction(async (db) => {
    const row = await findTrigger({ ...scope, db }, key)
    refuseStaleTrigger(key, basedOn, row)
    const deletedWith = { deliveries: await deleteDeliveriesOf(db, row.id) }
    await new TriggerRepository(db).delete(key)
    await auditDeletion({ ...scope, db }, 'trigger.deleted', `${key.agent}/${key.name}`, { deletedWith })
  })
}
