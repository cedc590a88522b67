import { GateRepository } from '@skein/store/evals'
import type { Planned } from '../../agents/deploy.ts'
import type { Registry } from '../../agents/registry.ts'
import { reaches, requirePermission } from '../../auth/permissions.ts'
import type { Scope } from '../../base/app.ts'
import { ApiError } from '../../base/errors.ts'
import { audit } from '../../team/audit.ts'
import { checksOf } from './checks.ts'
import type { Check } from './judge-check.ts'

/** Throws unless every gate lets the plan through or `override` gives a reason. Gives the checks that were overridden. */
export async function passGates(scope: Scope, registry: Registry, planned: readonly Planned[], override?: string) {
  if (override !== undefined) requirePermission(scope.actor, 'gates:override')
  const unmet = (await checksOf(scope, registry, planned)).filter(({ status }) => status !== 'passed')
  if (unmet.length === 0 || override !== undefined) return unmet
  const checks = unmet.filter(({ agent }) => reaches(scope.actor, agent))
  // The cause quotes a run, which a key that is limited to other agents may not read.
  const told = (check: Check) =>
    check.status === 'inconclusive' && !checks.includes(check) ? `${check.agent} could not be evaluated` : check.message
  const reasons = [...new Set(unmet.map(told))].join('; ')
  throw new ApiError(409, 'gate-failed', `The evaluation gate refuses this deploy: ${reasons}`, { checks })
}

/** Call it in the transaction that deploys. */
export async function recordOverride(
  { db, actor }: Scope,
  { slug, revision }: Planned,
  unmet: readonly Check[],
  reason = '',
) {
  const refusals = [...new Set(unmet.filter(({ gate }) => gate === slug).map(({ message }) => message))]
  if (refusals.length === 0) return
  await new GateRepository(db).addOverride(slug, { revision, reason, refusals, by: actor.name })
  await audit({ db, actor }, 'gate.overridden', slug, { revision, reason, refusals })
}
