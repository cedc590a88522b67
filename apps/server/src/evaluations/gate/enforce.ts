import { mapInSlices } from '@skein/engine'
import { isEqual } from '@skein/flow'
import { type DatasetRow, GateRepository } from '@skein/store/evals'
import { audit } from '../../access/audit/log.ts'
import { reaches, requirePermission } from '../../access/rights/permissions.ts'
import type { Scope } from '../../agents/context.ts'
import type { DeployGuard, Planned } from '../../agents/deploy/guards.ts'
import { ApiError } from '../../platform/errors.ts'
import { type Arriving, datasetsWith, gatesWith, NOTHING_ARRIVES } from './arriving.ts'
import { criteriaOf, isRollback } from './checks.ts'
import { type Check, type GateCriterion, judgeCheck } from './judge-check.ts'

type Options = {
  arriving: Arriving
  /** What a refusal for want of an evaluation says of the way forward. */
  whenMissing?: string
  /** Is told each check, as far as the caller may know of it. */
  onJudged?(checks: Check[]): void
}

/** Holds a deploy to the gates of its agents, and records those that it overrides. */
export function gateGuard(options: Options): DeployGuard {
  const { arriving } = options
  return async (scope, registry, planned, override) => {
    if (override !== undefined) requirePermission(scope.actor, 'gates:override')
    const bound = new Set<string>()
    for (const one of planned) if (!(await isRollback(scope, one))) bound.add(one.slug)
    const gatesOf = async (org: Scope) => [...(await gatesWith(org, arriving))].filter(([agent]) => bound.has(agent))
    const gates = await gatesOf(scope)
    const criteria = await criteriaOf(scope, registry, planned, false, arriving)
    const overridden = await passGates(scope, criteria, options, override)
    return async (writing) => {
      if (override !== undefined) {
        for (const one of planned) await recordOverride(writing, one, overridden, override)
        return
      }
      // The lock on deploys holds neither gates nor datasets still.
      if (!isEqual(await gatesOf(writing), gates) || (await hasChangedDataset(writing, criteria, arriving))) {
        throw new ApiError(
          409,
          'stale',
          'A gate or its dataset was changed while the deploy was checked. Deploy again.',
        )
      }
    }
  }
}

export const evaluationGate = gateGuard({ arriving: NOTHING_ARRIVES })

async function hasChangedDataset(
  scope: Scope,
  criteria: readonly GateCriterion[],
  arriving: Arriving,
): Promise<boolean> {
  if (criteria.length === 0) return false
  const stateOf = ({ agent, name, casesHash, scorers }: DatasetRow) => JSON.stringify([agent, name, casesHash, scorers])
  const now = new Set((await datasetsWith(scope, arriving)).map(stateOf))
  return criteria.some(({ dataset }) => !now.has(stateOf(dataset)))
}

/** Throws unless every criterion is met or `override` gives a reason. Gives the checks that were overridden. */
async function passGates(scope: Scope, criteria: readonly GateCriterion[], options: Options, override?: string) {
  const judged = await mapInSlices(criteria, (criterion) => judgeCheck(scope, criterion))
  const isReached = ({ agent }: Check) => reaches(scope.actor, agent)
  // The cause quotes a run, which a key that is limited to other agents may not read.
  const reasonOf = (check: Check) =>
    check.status === 'inconclusive' && !isReached(check) ? `${check.agent} could not be evaluated` : check.message
  options.onJudged?.(judged.map((check) => ({ ...check, message: reasonOf(check) })))
  const unmet = judged.filter(({ status }) => status !== 'passed')
  if (unmet.length === 0 || override !== undefined) return unmet
  const reasons = [...new Set(unmet.map(reasonOf))].join('; ')
  const advice =
    options.whenMissing && unmet.some(({ status }) => status === 'missing') ? `. ${options.whenMissing}` : ''
  const checks = unmet.filter(isReached)
  throw new ApiError(409, 'gate-failed', `The evaluation gate refuses this deploy: ${reasons}${advice}`, { checks })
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
