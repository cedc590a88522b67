import { mapInSlices } from '@skein/engine'
import { isEqual } from '@skein/flow'
import { DatasetRepository, type DatasetRow, GateRepository } from '@skein/store/evals'
import { audit } from '../../access/audit/log.ts'
import { reaches, requirePermission } from '../../access/rights/permissions.ts'
import type { Scope } from '../../agents/context.ts'
import type { DeployGuard, Planned } from '../../agents/deploy/guards.ts'
import { ApiError } from '../../platform/errors.ts'
import { criteriaOf, isRollback } from './checks.ts'
import { type Check, type GateCriterion, judgeCheck } from './judge-check.ts'

/** Holds a deploy to the gates of its agents, and records those that it overrides. */
export const evaluationGate: DeployGuard = async (scope, registry, planned, override) => {
  if (override !== undefined) requirePermission(scope.actor, 'gates:override')
  const bound = new Set<string>()
  for (const one of planned) if (!(await isRollback(scope, one))) bound.add(one.slug)
  const gates = await gatesOf(scope, bound)
  const criteria = await criteriaOf(scope, registry, planned)
  const overridden = await passGates(scope, criteria, override)
  return async (writing) => {
    if (override !== undefined) {
      for (const one of planned) await recordOverride(writing, one, overridden, override)
      return
    }
    // The lock on deploys holds neither gates nor datasets still.
    if (!isEqual(await gatesOf(writing, bound), gates) || (await hasChangedDataset(writing, criteria))) {
      throw new ApiError(409, 'stale', 'A gate or its dataset was changed while the deploy was checked. Deploy again.')
    }
  }
}

async function gatesOf({ db }: Scope, slugs: ReadonlySet<string>) {
  return (await new GateRepository(db).list()).filter(({ agent }) => slugs.has(agent))
}

async function hasChangedDataset({ db }: Scope, criteria: readonly GateCriterion[]): Promise<boolean> {
  if (criteria.length === 0) return false
  const stateOf = ({ agent, name, casesHash, scorers }: DatasetRow) => JSON.stringify([agent, name, casesHash, scorers])
  const now = new Set((await new DatasetRepository(db).list()).map(stateOf))
  return criteria.some(({ dataset }) => !now.has(stateOf(dataset)))
}

/** Throws unless every criterion is met or `override` gives a reason. Gives the checks that were overridden. */
async function passGates(scope: Scope, criteria: readonly GateCriterion[], override?: string) {
  const judged = await mapInSlices(criteria, (criterion) => judgeCheck(scope, criterion))
  const unmet = judged.filter(({ status }) => status !== 'passed')
  if (unmet.length === 0 || override !== undefined) return unmet
  const checks = unmet.filter(({ agent }) => reaches(scope.actor, agent))
  // The cause quotes a run, which a key that is limited to other agents may not read.
  const reasonOf = (check: Check) =>
    check.status === 'inconclusive' && !checks.includes(check) ? `${check.agent} could not be evaluated` : check.message
  const reasons = [...new Set(unmet.map(reasonOf))].join('; ')
  throw new ApiError(409, 'gate-failed', `The evaluation gate refuses this deploy: ${reasons}`, { checks })
}

/** Call it in the transaction that deploys. */
async function recordOverride(
  { db, actor }: Scope,
  { slug, revision }: Planned,
  unmet: readonly Check[],
  reason: string,
) {
  const refusals = [...new Set(unmet.filter(({ gate }) => gate === slug).map(({ message }) => message))]
  if (refusals.length === 0) return
  await new GateRepository(db).addOverride(slug, { revision, reason, refusals, by: actor.name })
  await audit({ db, actor }, 'gate.overridden', slug, { revision, reason, refusals })
}
