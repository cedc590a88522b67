import { type DatasetRow, EvaluationRepository } from '@skein/store/evals'
import type { Org } from '../../agents/context.ts'
import { withGaps } from '../results/gaps.ts'
import { hashOfScorers } from '../results/hashes.ts'
import { type EvaluationView, evaluationView, type ResultView } from '../results/read.ts'
import { answerOf } from './answer.ts'

/** One thing that the gate of the agent `gate` wants to know. The dataset is its own, or a caller's. */
export type GateCriterion = {
  gate: string
  kind: 'pass-rate' | 'no-regression' | 'caller'
  required: boolean
  dataset: DatasetRow
  minPassRate?: number
  /** The call tree of the dataset's agent after the deploy, and before it. */
  candidate: { hash: string }
  baseline: { hash: string; revision: number } | null
}

export type Check = Pick<GateCriterion, 'gate' | 'kind' | 'required'> & {
  agent: string
  dataset: string
  /** `inconclusive` has results, which do not answer the question. Only `passed` lets a deploy through. */
  status: 'passed' | 'failed' | 'inconclusive' | 'missing' | 'running'
  /** Whose results keep it from passing. */
  side: 'candidate' | 'baseline' | null
  message: string
  candidate: EvaluationView | null
  baseline: EvaluationView | null
  /** The first of the cases at fault. */
  cases: ResultView[]
}

/** The newest of the first of these statuses that there is, whether or not an older one was better. */
export async function latestEvaluation(
  org: Org,
  dataset: DatasetRow,
  tree: { hash: string } | null,
  statuses: ('running' | 'succeeded')[],
) {
  if (!tree) return null
  const { agent, casesHash } = dataset
  const subject = { agent, treeHash: tree.hash, casesHash, scorersHash: hashOfScorers(dataset) }
  for (const status of [...statuses, undefined]) {
    const row = await new EvaluationRepository(org.db).latest(subject, status)
    if (row) return withGaps(org, row)
  }
  return null
}

export async function judgeCheck(org: Org, question: GateCriterion): Promise<Check> {
  const { gate, kind, required, dataset } = question
  const sidesBy = async (...statuses: ('running' | 'succeeded')[]) => ({
    candidate: await latestEvaluation(org, dataset, question.candidate, statuses),
    baseline: await latestEvaluation(org, dataset, question.baseline, statuses),
  })

  let sides = await sidesBy('succeeded', 'running')
  let answer = await answerOf(org, question, sides)
  if (answer.side && sides[answer.side]?.status === 'succeeded') {
    // Someone may be running it again, and then the check waits for that.
    const newer = await sidesBy('running', 'succeeded')
    if (newer[answer.side]?.status === 'running') [sides, answer] = [newer, await answerOf(org, question, newer)]
  }
  const { candidate, baseline } = sides
  return {
    ...{ gate, kind, required, agent: dataset.agent, dataset: dataset.name, cases: [], ...answer },
    candidate: candidate && evaluationView(candidate),
    baseline: baseline && evaluationView(baseline),
  }
}
