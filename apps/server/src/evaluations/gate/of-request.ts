import { errorsOf } from '@skein/flow'
import { DatasetRepository } from '@skein/store/evals'
import { planDeploy } from '../../agents/deploy/deploy.ts'
import { documentsOfRequest } from '../../agents/deploy-requests/read.ts'
import { registryOf } from '../../agents/registry/registry.ts'
import { compileError, notFound } from '../../platform/errors.ts'
import type { Org, Scope } from '../context.ts'
import type { DatasetKey } from '../datasets/service.ts'
import { evaluateSchema } from '../results/options.ts'
import { type EvaluationView, evaluationView } from '../results/read.ts'
import { startEvaluation } from '../running/service.ts'
import { treesOfPlan } from './checks.ts'
import { latestEvaluation } from './judge-check.ts'
import { evaluationOfPlan } from './run-checks.ts'

async function planOf(org: Org, id: string) {
  const documents = await documentsOfRequest(org, id)
  const registry = await registryOf(org)
  return { documents, registry, ...(await planDeploy(org, registry, { documents })) }
}

type Evaluated = { agent: string; dataset: string; candidate: EvaluationView | null; baseline: EvaluationView | null }

/**
 * For each dataset of a deploy request's agents, gate or no gate: the evaluation of exactly its documents, and that of
 * what is live. One of other cases, scorers or variables does not count.
 */
export async function evaluationsOfRequest(org: Org, id: string): Promise<Evaluated[]> {
  const { registry, planned } = await planOf(org, id)
  const treesOf = treesOfPlan(org, registry, planned)
  const found: Evaluated[] = []
  for (const { slug } of planned) {
    const trees = await treesOf(slug)
    for (const dataset of await new DatasetRepository(org.db).list(slug)) {
      if (dataset.size === 0) continue
      async function viewOf(side: keyof typeof trees) {
        const row = await latestEvaluation(org, dataset, trees[side], ['running', 'succeeded'])
        return row && evaluationView(row)
      }
      found.push({
        agent: slug,
        dataset: dataset.name,
        candidate: await viewOf('candidate'),
        baseline: await viewOf('baseline'),
      })
    }
  }
  return found
}

/** Evaluates the request's documents, whatever the drafts hold by now, and what is live if there is nothing to compare with. */
export async function evaluateRequest(scope: Scope, id: string, key: DatasetKey): Promise<EvaluationView> {
  const { documents, registry, planned, problems } = await planOf(scope, id)
  if (errorsOf(problems).length > 0) throw compileError(problems)
  if (!planned.some(({ slug }) => slug === key.slug)) throw notFound(`${key.slug} is no part of this request`)
  const started = await startEvaluation(scope, key, evaluationOfPlan(registry, planned, key.slug, documents))
  const { deployed } = registry.agent(key.slug)
  const { baseline } =
    (await evaluationsOfRequest(scope, id)).find(({ agent, dataset }) => agent === key.slug && dataset === key.name) ??
    {}
  if (deployed && baseline?.status !== 'running' && baseline?.status !== 'succeeded') {
    await startEvaluation(scope, key, { ...evaluateSchema.parse({}), revision: deployed })
  }
  return evaluationView(started)
}
