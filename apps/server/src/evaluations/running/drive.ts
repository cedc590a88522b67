import { budgetLeftOf } from '@skein/store/assistant'
import {
  EvaluationRepository,
  type EvaluationRow,
  endEvaluation,
  ModelComparisonRepository,
  recordCase,
} from '@skein/store/evals'
import { deleteEndedScratch } from '@skein/store/memory'
import { restoreCallTree } from '../../agents/registry/call-tree.ts'
import type { Org } from '../../runs/context.ts'
import { withGaps } from '../results/gaps.ts'
import type { Options } from '../results/options.ts'
import { type Job, runCase } from './run-case.ts'

async function isOverBudget({ db }: Org, row: EvaluationRow, { budgetUsd, modelComparison }: Options) {
  if (budgetUsd === null) return false
  const spentUsd = modelComparison
    ? await new ModelComparisonRepository(db).spentUsd(modelComparison)
    : row.costUsd + row.judgeUsd
  return spentUsd >= budgetUsd - 1e-12
}

const actorOf = ({ actorType: type, actorId: id, startedBy: name }: EvaluationRow) =>
  type && id ? { type, id, name } : undefined

/**
 * Runs and scores the cases that have no verdict, then ends the evaluation. It may be cut short at any point and begun
 * again: each run has a key, and each verdict is counted once.
 */
export async function drive(org: Org, id: string, signal: AbortSignal): Promise<void> {
  const evaluations = new EvaluationRepository(org.db)
  const row = await evaluations.find(id)
  if (!row) return
  // One that an earlier release began is counted first, so that each further case adds to a whole count.
  await withGaps(org, row)
  const options: Options = JSON.parse(row.options)
  const job: Job = {
    org: { ...org, actor: actorOf(row) },
    id,
    signal,
    options,
    proposal: row.proposalId ?? undefined,
    scorers: JSON.parse(row.scorers),
    tree: await restoreCallTree(org, row.tree),
  }
  const cases = evaluations.eachCase(id, ['pending'])
  const isRequestSpent = async () => row.proposalId !== null && !(await budgetLeftOf(org.db, row.proposalId))

  // A worker that leaves the loop closes `cases` for the others too.
  async function worker(): Promise<void> {
    for await (const next of cases) {
      const now = await evaluations.find(id)
      if (now?.status !== 'running' || (await isOverBudget(org, now, options)) || (await isRequestSpent())) return
      const result = await runCase(job, next)
      // The assistant's budget also cuts off a case in flight, which must not count as one that does not pass.
      if (result.gap === 'unevaluated' && (await isRequestSpent())) return
      await recordCase(org.db, id, next.position, result)
    }
  }
  for (const settled of await Promise.allSettled(Array.from({ length: options.concurrency }, worker))) {
    if (settled.status === 'rejected') throw settled.reason
  }

  await deleteEndedScratch(org.db)
  const last = await evaluations.find(id)
  const left = last ? last.total - last.passed - last.failed - last.errors : 0
  if (left === 0) return endEvaluation(org.db, id, 'succeeded')
  const budget = row.proposalId === null ? `The budget of $${options.budgetUsd}` : "Its share of the assistant's budget"
  const message = `${budget} was spent with ${left} of ${last?.total} cases still to run`
  await endEvaluation(org.db, id, 'failed', { code: 'over-budget', message })
}
