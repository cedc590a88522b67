import { DatasetRepository, GateRepository, type GateRules } from '@skein/store/evals'
import * as z from 'zod'
import { audit } from '../../access/audit/log.ts'
import { requirePermission } from '../../access/rights/permissions.ts'
import type { Org, Scope } from '../../agents/context.ts'
import { registryOf } from '../../agents/registry/registry.ts'
import { invalidInput } from '../../platform/errors.ts'
import { type BasedOn, refuseIfStale, versionOf } from '../../platform/stale.ts'
import { isoTime } from '../../platform/wire.ts'
import { datasetNameSchema } from '../datasets/service.ts'

export const gateSchema = z
  .strictObject({
    dataset: datasetNameSchema,
    minPassRate: z.number().min(0, 'A rate is from 0 to 1').max(1, 'A rate is from 0 to 1').nullable().default(null),
    noRegression: z.boolean().default(false),
    callers: z.boolean().default(false),
  })
  .refine(({ minPassRate, noRegression, callers }) => minPassRate !== null || noRegression || callers, {
    path: ['minPassRate'],
    error: 'A gate needs minPassRate, noRegression or callers',
  })

export async function getGate(org: Org, slug: string) {
  ;(await registryOf(org)).agent(slug)
  const gates = new GateRepository(org.db)
  const overrides = (await gates.overrides(slug)).map((one) => ({ ...one, at: isoTime(one.at) }))
  const gate = await gates.find(slug)
  return { gate, overrides, version: versionOf(gate) }
}

export function loosens(before: GateRules, after: GateRules | null): boolean {
  return (
    after?.dataset !== before.dataset ||
    (after.minPassRate ?? -1) < (before.minPassRate ?? -1) ||
    (before.noRegression && !after.noRegression) ||
    (before.callers && !after.callers)
  )
}

/** `null` removes the gate. Loosening one takes the right to override it, which it would otherwise get around. */
export async function setGate(scope: Scope, slug: string, rules: GateRules | null, basedOn?: BasedOn): Promise<void> {
  ;(await registryOf(scope)).agent(slug)
  await scope.db.transaction((db) => writeGate({ ...scope, db }, slug, rules, basedOn))
}

/** `scope.db` is a transaction. */
export async function writeGate(scope: Scope, slug: string, rules: GateRules | null, basedOn: BasedOn): Promise<void> {
  const { db } = scope
  const gates = new GateRepository(db)
  const before = await gates.find(slug)
  refuseIfStale(`the gate of ${slug}`, basedOn, versionOf(before))
  if (before && loosens(before, rules)) requirePermission(scope.actor, 'gates:override')
  if (rules && !(await new DatasetRepository(db).find(slug, rules.dataset))) {
    throw invalidInput([{ field: 'dataset', message: `${slug} has no dataset ${rules.dataset}` }])
  }
  await (rules ? gates.put(slug, rules) : gates.delete(slug))
  if (rules || before) await audit(scope, rules ? 'gate.changed' : 'gate.removed', slug, { ...rules })
}
