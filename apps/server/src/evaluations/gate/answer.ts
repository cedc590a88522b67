import type { Org } from '../../agents/context.ts'
import { compare } from '../results/compare.ts'
import { type CountedEvaluation, gapsView, isUnevaluated } from '../results/gaps.ts'
import { evaluationView, type ResultFilter, type ResultView, resultsOf } from '../results/read.ts'
import type { Check, GateCriterion } from './judge-check.ts'

const CASES_SHOWN = 5
const CAUSE_LENGTH = 300

type Side = 'candidate' | 'baseline'
type Answer = Pick<Check, 'status' | 'side' | 'message'> & { cases?: ResultView[] }

const percent = (rate: number) => `${Number((rate * 100).toFixed(2))}%`
const isComplete = (row: CountedEvaluation | null): row is CountedEvaluation & { status: 'succeeded' } =>
  row?.status === 'succeeded'

const firstCases = (org: Org, evaluation: CountedEvaluation, only: ResultFilter) =>
  resultsOf(org, evaluation, only, { take: CASES_SHOWN })

function causeOf(result: ResultView | undefined): string {
  const trial = result?.trials.find(isUnevaluated)
  const cause = trial?.error?.message ?? trial?.scores.find(({ verdict }) => verdict === 'error')?.reason ?? ''
  return cause.slice(0, CAUSE_LENGTH).toWellFormed().replace(/\.$/, '')
}

function wordsOf({ kind, gate, dataset, baseline }: GateCriterion) {
  return {
    subject: kind === 'caller' ? `${dataset.agent}, which calls ${gate},` : dataset.agent,
    candidate: 'with exactly these documents, cases and scorers',
    baseline: `as it is deployed (r${baseline?.revision}), to compare with`,
  }
}

function withoutResult(question: GateCriterion, side: Side, row: CountedEvaluation | null): Answer {
  const { subject, [side]: what } = wordsOf(question)
  const where = `on ${question.dataset.name} ${what}`
  if (!row) return { status: 'missing', side, message: `${subject} has not been evaluated ${where}` }
  if (row.status === 'running')
    return { status: 'running', side, message: `${subject} is still being evaluated ${where}` }
  const cause = evaluationView(row).error?.message ?? 'The evaluation was cancelled'
  return { status: 'inconclusive', side, message: `${subject} was not fully evaluated ${where}. ${cause}` }
}

async function withUnevaluated(org: Org, question: GateCriterion, side: Side, row: CountedEvaluation) {
  const { unevaluated } = gapsView(row.gaps)
  if (unevaluated === 0) return undefined
  const cases = await firstCases(org, row, { gap: 'unevaluated' })
  const version = side === 'baseline' ? `as it is deployed (r${question.baseline?.revision})` : 'with this change'
  const where = `on ${unevaluated} of ${row.total} cases of ${question.dataset.name} ${version}`
  const wayOut =
    side === 'baseline' ? '. If the deployed revision is the broken one, an admin can override the gate' : ''
  const message = `${wordsOf(question).subject} could not be evaluated ${where}. ${causeOf(cases[0])}${wayOut}`
  return { status: 'inconclusive', side, message, cases } satisfies Answer
}

export async function answerOf(
  org: Org,
  question: GateCriterion,
  { candidate, baseline }: Record<Side, CountedEvaluation | null>,
): Promise<Answer> {
  const { kind, dataset, minPassRate = 0 } = question
  const side = 'candidate'
  if (dataset.size === 0) {
    return {
      status: 'inconclusive',
      side: null,
      message: `The dataset ${dataset.name} of ${dataset.agent} has no cases`,
    }
  }
  if (!isComplete(candidate)) return withoutResult(question, side, candidate)
  const unevaluated = await withUnevaluated(org, question, side, candidate)
  if (unevaluated) return unevaluated

  const { passed, errors, total } = candidate
  const { unchecked, unknownOutputs } = gapsView(candidate.gaps)
  const score = `${wordsOf(question).subject} passes ${passed} of ${total} cases of ${dataset.name}`
  const pass = (message: string): Answer => ({
    status: 'passed',
    side: null,
    message: unchecked > 0 ? `${message}. Nothing checks ${unchecked} of those that pass` : message,
  })
  if (kind === 'pass-rate') {
    const message = `${score} (${percent(passed / total)}), and the gate requires ${percent(minPassRate)}`
    if (passed / total >= minPassRate) return pass(message)
    return {
      status: 'failed',
      side,
      message,
      cases: await firstCases(org, candidate, { verdicts: ['failed', 'error'] }),
    }
  }

  if (passed === total && !baseline) return pass(`${score}, so none regressed`)
  if (!isComplete(baseline)) return withoutResult(question, 'baseline', baseline)
  const { counts, cases } = await compare(org, baseline, candidate, { offset: 0, limit: CASES_SHOWN })
  if (counts.regressed > 0) {
    const message = `${score}: ${counts.regressed} that ${counts.regressed === 1 ? 'passes' : 'pass'} as deployed would fail`
    const regressed = cases.flatMap(({ change, after }) => (change === 'regressed' && after) || [])
    return { status: 'failed', side, message, cases: regressed }
  }
  const unknownBefore = await withUnevaluated(org, question, 'baseline', baseline)
  if (unknownBefore) return unknownBefore
  // A run that fails, like a case that asks for the wrong output, hides whatever the change did.
  if (errors > 0) {
    const message = `${score}, and its run fails on ${errors}, which leaves no answer to compare`
    return { status: 'inconclusive', side, message, cases: await firstCases(org, candidate, { verdicts: ['error'] }) }
  }
  if (unknownOutputs.length > 0) {
    const message = `${score}, but has no output ${unknownOutputs.join(' or ')} to compare. Mend the cases or scorers that ask for it`
    return { status: 'inconclusive', side: null, message }
  }
  return pass(passed === 0 ? `${score}, and none as deployed, so none could regress` : `${score}, and none regressed`)
}
