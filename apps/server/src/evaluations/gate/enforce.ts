import { isEqual } from '@skein/flow'
import { DatasetRepository, GateRepository } from '@skein/store/evals'
import { audit } from '../../access/audit/log.ts'
import { reaches, requirePermission } from '../../access/rights/permissions.ts'
import type { Scope } from '../../agents/context.ts'
import type { DeployGuard, Planned } from '../../agents/deploy/guards.ts'
import type { Registry } from '../../agents/registry/registry.ts'
import { ApiError } from '../../platform/errors.ts'
import { checksOf } from './checks.ts'
import type { Check } from './judge-check.ts'

/** Holds a deploy to the gates of its agents, and records those that it overrides. */
export const evaluationGate: DeployGuard = async (scope, registry, planned, override) => {
  const rules = await rulesFor(scope, planned)
  const overridden = await passGates(scope, registry, planned, override)
  return async (writing) => {
    if (!isEqual(await rulesFor(writing, planned), rules)) {
      throw new ApiError(409, 'stale', 'A gate or its dataset was changed while the deploy was checked. Deploy again.')
    }
    for (const one of planned) await recordOverride(writing, one, overridden, override)
  }
}

/** The gates of these agents, with the datasets that they may ask about. The lock on deploys holds neither still. */
async function rulesFor({ db }: Scope, planned: readonly Planned[]) {
  const slugs = new Set(planned.map(({ slug }) => slug))
  const gates = (await new GateRepository(db).list()).filter(({ agent }) => slugs.has(agent))
  if (gates.length === 0) return null
  const asksCallers = gates.some(({ callers }) => callers)
  const gated = new Map(gates.map(({ agent, dataset }) => [agent, dataset]))
  const datasets = (await new DatasetRepository(db).list())
    .filter(({ agent, name }) => asksCallers || gated.get(agent) === name)
    .map(({ agent, name, casesHash, scorers }) => [`${agent}/${name}`, [casesHash, scorers]])
  return { gates, datasets: Object.fromEntries(datasets) }
}

/** Throws unless every gate lets the plan through or `override` gives a reason. Gives the checks that were overridden. */
async function passGates(scope: Scope, registry: Registry, planned: readonly Planned[], override?: string) {
  if (override !== undefined) requirePermission(scope.actor, 'gates:override')
  const unmet = (await checksOf(scope, registry, planned)).filter(({ status }) => status !== 'passed')
  if (unmet.length === 0 || override !== undefined) return unmet
  const checks = unmet.filter(({ agent }) => reaches(scope.actor, agent))
  // The cause quotes a run, which a key that is limited to other agents may not read.
  const reasonOf = (check: Check) =>
    check.status === 'inconclusive' && !checks.includes(check) ? `${check.agent} could not be evaluated` : check.message
  const reasons = [...new Set(unmet.map(reasonOf))].join('; ')
  throw new ApiError(409, 'gate-failed', `The evaluation gate refuses this deploy: ${reasons}`, { checks })
}

/** Call it in the transaction that deploys. */
async function recordOverride({ db, actor }: Scope, { slug, revision }: Planned, unmet: readonly Check[], reason = '') {
  const refusals = [...new Set(unmet.filter(({ gate }) => gate === slug).map(({ message }) => message))]
  if (refusals.length === 0) return
  await new GateRepository(db).addOverride(slug, { revision, reason, refusals, by: actor.name })
  await audit({ db, actor }, 'gate.overridden', slug, { revision, reason, refusals })
}
