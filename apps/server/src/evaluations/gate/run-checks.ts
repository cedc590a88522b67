import { errorsOf, own } from '@skein/flow'
import { type DeployRequest, planDeploy } from '../../agents/deploy/deploy.ts'
import type { Planned } from '../../agents/deploy/guards.ts'
import { type Registry, registryOf } from '../../agents/registry/registry.ts'
import { compileError } from '../../platform/errors.ts'
import type { Org, Scope } from '../context.ts'
import { type EvaluationRequest, evaluateSchema } from '../results/options.ts'
import { startEvaluation } from '../running/service.ts'
import { checksOf } from './checks.ts'
import type { Check } from './judge-check.ts'

/** Saved drafts, a request's documents and revisions that would go live together. */
export type Candidates = Pick<DeployRequest, 'slugs' | 'documents' | 'revisions' | 'canaryPercent'>

/** The gates' checks, and those of callers that no gate requires. */
export async function previewChecks(org: Org, request: DeployRequest): Promise<Check[]> {
  const registry = await registryOf(org)
  return checksOf(org, registry, (await planDeploy(org, registry, request)).planned, true)
}

/**
 * Starts each evaluation that those checks lack: of the candidates, and of what is deployed to compare with. With
 * `again`, those that keep a check from passing run once more.
 */
export async function runChecks(scope: Scope, request: Candidates, again = false): Promise<{ started: number }> {
  const registry = await registryOf(scope)
  const { planned, problems } = await planDeploy(scope, registry, request)
  if (errorsOf(problems).length > 0) throw compileError(problems)
  const defaults = evaluateSchema.parse({})

  const started = new Set<string>()
  const isFirst = (key: string) => !started.has(key) && started.add(key)
  for (const check of await checksOf(scope, registry, planned, true)) {
    const { agent, dataset, kind } = check
    // With no side at fault it has passed, or the dataset must change first.
    if (!check.side) continue
    function isNeeded(side: 'candidate' | 'baseline'): boolean {
      const evaluation = check[side]
      if (evaluation?.status === 'running') return false
      return evaluation?.status !== 'succeeded' || (again && (check.side === side || evaluation.unevaluated > 0))
    }
    const key = { slug: agent, name: dataset }
    const deployed = registry.agents.get(agent)?.deployed
    if (isNeeded('baseline') && deployed && kind !== 'pass-rate' && isFirst(`${agent}/${dataset}/before`)) {
      await startEvaluation(scope, key, { ...defaults, revision: deployed })
    }
    if (isNeeded('candidate') && isFirst(`${agent}/${dataset}/after`)) {
      await startEvaluation(scope, key, evaluationOfPlan(registry, planned, agent, request.documents))
    }
  }
  return { started: started.size }
}

/** What evaluates the agent `slug` as it would run with `planned` deployed. */
export function evaluationOfPlan(
  registry: Registry,
  planned: readonly Planned[],
  slug: string,
  documents: Candidates['documents'],
): EvaluationRequest {
  const drafts = planned.filter(({ isNew }) => isNew).map((one) => one.slug)
  const revisions = Object.fromEntries(planned.filter(({ isNew }) => !isNew).map((one) => [one.slug, one.revision]))
  const revision = drafts.includes(slug) ? 'draft' : (own(revisions, slug) ?? registry.agents.get(slug)?.deployed)
  return { ...evaluateSchema.parse({}), revision: revision ?? 'draft', drafts, revisions, documents }
}
