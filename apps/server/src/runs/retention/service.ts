import { deleteOldProposals } from '@skein/store/assistant'
import { deleteEndedTallies } from '@skein/store/auth'
import { deleteUnusedUploads } from '@skein/store/pages'
import * as store from '@skein/store/retention'
import { deleteSpentEvents } from '@skein/store/suspensions'
import { deleteDeliveriesBefore } from '@skein/store/triggers'
import { hasUncountedRuns } from '@skein/store/usage'
import { deleteUnusedValues } from '@skein/store/values'
import * as z from 'zod'
import { audit } from '../../access/audit/log.ts'
import type { OrgWith, Platform } from '../../platform/context.ts'
import { orgById } from '../../platform/context.ts'
import { Loop } from '../../platform/loop.ts'
import { type BasedOn, refuseIfStale, versionOf } from '../../platform/stale.ts'
import { isoTime } from '../../platform/wire.ts'
import type { Org, Scope } from '../context.ts'

const DAY_MS = 86_400_000
const SWEEP_EVERY_MS = DAY_MS / 4
const LOOK_EVERY_MS = 60_000

export const daysSchema = z.int('Expected a whole number of days').min(1).max(36_500)
export const retentionSchema = z.strictObject({ days: daysSchema.nullable() })

const cutoffOf = (days: number) => Date.now() - days * DAY_MS

export const versionOfRetention = (days: number | null) => versionOf({ days })

export async function getRetention(org: Org) {
  const policy = await store.findPolicy(org.db)
  return {
    days: policy?.days ?? null,
    sweeping: policy !== null && policy.dueAt <= Date.now(),
    lastSweep: policy?.sweptAt
      ? { at: isoTime(policy.sweptAt), runs: policy.deletedRuns, files: policy.deletedFiles }
      : null,
  }
}

export async function setRetention(scope: Scope, days: number | null, basedOn?: BasedOn) {
  await scope.db.transaction(async (db) => {
    const kept = (await store.findPolicy(db))?.days ?? null
    const now =
      kept === null ? 'Now every run is kept.' : `Now runs are kept for ${kept} ${kept === 1 ? 'day' : 'days'}.`
    refuseIfStale('retention', basedOn, versionOfRetention(kept), now)
    await store.setPolicy(db, days, scope.actor.name)
    await audit({ ...scope, db }, 'retention.changed', days === null ? 'Keep everything' : `Keep ${days} days`)
  })
  scope.app.retention.runNow()
  return getRetention(scope)
}

export const countOlderRuns = (org: Org, days: number) => store.countEndedBefore(org.db, cutoffOf(days))

type SweepNeeds = Pick<Platform, 'log' | 'unbound' | 'peers' | 'orgs'>

async function sweep(org: OrgWith<SweepNeeds>, policy: store.Policy, stopping: AbortSignal): Promise<void> {
  const { db } = org
  const isInForce = async () => (await store.findPolicy(db))?.updatedAt === policy.updatedAt
  // After an upgrade, a run that went before it was counted would be missing from the usage. The sweep stays due.
  if (!(await isInForce()) || (await hasUncountedRuns(db))) return
  const cutoff = cutoffOf(policy.days)
  let deletedRuns = 0
  for await (const count of store.deleteEndedRuns(db, cutoff)) {
    deletedRuns += count
    stopping.throwIfAborted()
    // Whoever sees that they set too few days can still save the rest.
    if (!(await isInForce())) return
  }
  await store.deleteReceipts(db, cutoff)
  await deleteDeliveriesBefore(db, cutoff)
  await deleteUnusedValues(org.app.unbound, () => stopping.throwIfAborted())
  const deletedFiles = await store.deleteLeftovers(db, () => stopping.throwIfAborted())
  await store.markSwept(db, policy, { deletedRuns, deletedFiles, dueAt: Date.now() + SWEEP_EVERY_MS })
  if (deletedRuns > 0) org.app.log.info({ org: org.slug, deletedRuns, deletedFiles }, 'Deleted old runs')
}

async function sweepDue(app: SweepNeeds, stopping: AbortSignal): Promise<void> {
  await deleteSpentEvents(app.unbound)
  await deleteEndedTallies(app.unbound)
  await deleteUnusedUploads(app.unbound)
  await deleteOldProposals(app.unbound)
  await deleteUnusedValues(app.unbound, () => stopping.throwIfAborted())
  const failures = []
  for (const policy of await store.duePolicies(app.unbound)) {
    try {
      await sweep(await orgById(app, policy.orgId), policy, stopping)
    } catch (error) {
      stopping.throwIfAborted()
      failures.push(error)
    }
  }
  if (failures.length > 0) throw failures[0]
}

export function createRetentionLoop(app: SweepNeeds): Loop {
  const round = (stopping: AbortSignal) => app.peers.ifFree('retention', () => sweepDue(app, stopping))
  return new Loop(app, 'Deleting old runs', LOOK_EVERY_MS, round)
}
