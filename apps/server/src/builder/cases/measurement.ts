// A proposal's pass rate before and after, with whatever limits that claim.
import { type CaseVerdict, DatasetRepository, EvaluationRepository, ProposalCasesRepository } from '@skein/store/evals'
import { countOf } from '../../agents/transfer/differences.ts'
import type { Scope } from '../../evaluations/context.ts'
import { SIGNIFICANCE, signTest } from '../../evaluations/results/compare.ts'
import { withGaps } from '../../evaluations/results/gaps.ts'
import { hashOfScorers } from '../../evaluations/results/hashes.ts'
import { type EvaluationView, evaluationView } from '../../evaluations/results/read.ts'
import { groupBy } from '../../platform/group-by.ts'
import { FEWEST_TO_SPLIT } from './hold-back.ts'
import type { MeasurementRecord } from './measure.ts'
import type { MeasuredCases, Measurement } from './types.ts'

type Side = { view: EvaluationView; verdicts: CaseVerdict[] }
type Pair = { was?: CaseVerdict; is: CaseVerdict }

async function readSide(scope: Scope, id: string | null): Promise<Side | null> {
  const evaluations = new EvaluationRepository(scope.db)
  const row = id && (await evaluations.find(id))
  if (!row) return null
  const verdicts: CaseVerdict[] = []
  for await (const page of evaluations.verdicts(row.id)) verdicts.push(...page)
  return { view: evaluationView(await withGaps(scope, row)), verdicts }
}

/** The cases that have a verdict on both sides, so that both rates are of the same cases. */
function pairsOf(before: Side | null, after: Side | null): Pair[] {
  const earlier = groupBy(before?.verdicts ?? [], ({ hash }) => hash)
  const pairs = (after?.verdicts ?? []).map((is) => ({ is, was: earlier.get(is.hash)?.shift() }))
  return before ? pairs.filter(({ was }) => was) : pairs
}

const passes = (one: CaseVerdict | undefined) => one?.verdict === 'passed'
const isUnevaluated = (one: CaseVerdict | undefined) => one?.gap === 'unevaluated'

function tally(pairs: Pair[], hasBefore: boolean): MeasuredCases {
  const known = pairs.filter(({ was, is }) => was && !isUnevaluated(was) && !isUnevaluated(is))
  const fixed = known.filter(({ was, is }) => !passes(was) && passes(is)).length
  const broke = known.filter(({ was, is }) => passes(was) && !passes(is)).length
  const chance = signTest(broke, fixed)
  return {
    total: pairs.length,
    before: hasBefore ? pairs.filter(({ was }) => passes(was)).length : null,
    after: pairs.filter(({ is }) => passes(is)).length,
    unchecked: pairs.filter(({ is }) => is.gap === 'unchecked').length,
    ...{ fixed, broke, chance, significant: chance < SIGNIFICANCE },
  }
}

const cases = (count: number) => countOf(count, 'case')
const sentences = (all: (string | false | undefined)[]) => all.filter((one) => typeof one === 'string')

function limitsOfCases({ dataset, sample, heldBack, simulated }: MeasurementRecord): string[] {
  const why = sample.inputs < FEWEST_TO_SPLIT ? 'There are too few cases to hold any back' : 'No case was held back'
  const favoured = sample.hasFavoured
    ? ' It favours those that you pointed to, so its rates are not those of the whole dataset.'
    : ''
  return sentences([
    simulated.length > 0 &&
      `A simulated model (${simulated.join(', ')}) makes up its answers, so these figures say little about a real one.`,
    heldBack.length === 0 && `${why}, so the assistant could see every case that it is measured on.`,
    sample.size < dataset.size && `This is a sample of ${sample.size} of the ${cases(dataset.size)}.${favoured}`,
    sample.modelLabelled > 0 &&
      `A model labelled ${sample.modelLabelled === sample.size ? 'all' : sample.modelLabelled} of these cases.`,
  ])
}

function limitsOfRuns(record: MeasurementRecord, sides: Side[], pairs: Pair[]): string[] {
  const unevaluated = (side: keyof Pair, words: string) => {
    const { length } = pairs.filter((pair) => isUnevaluated(pair[side]))
    return (
      length > 0 &&
      `${cases(length)} could not be evaluated ${words}. Such a case does not pass, and counts as neither fixed nor broken.`
    )
  }
  const unchecked = pairs.filter(({ is }) => is.gap === 'unchecked').length
  const cut = sides.find(({ view }) => view.status === 'failed' || view.status === 'cancelled')?.view
  const cause =
    cut?.error?.code === 'over-budget'
      ? "What the request's budget left for measuring was spent"
      : cut?.error
        ? `An evaluation failed (${cut.error.message})`
        : 'The measurement was stopped'
  return sentences([
    !record.before && 'Your draft did not compile, so there is no pass rate from before.',
    cut && `${cause}, so these figures are of ${pairs.length} of the ${cases(record.sample.size)}.`,
    unevaluated('is', 'with the proposal'),
    unevaluated('was', 'before'),
    unchecked > 0 && `Nothing checks ${cases(unchecked)}. Such a case passes whatever the agent answers.`,
    record.isBeforeEarlier && 'The figures from before are those of an earlier evaluation of the same draft and cases.',
  ])
}

export async function measurementOf(scope: Scope, proposalId: string): Promise<Measurement | null> {
  const { db } = scope
  const text = await new ProposalCasesRepository(db, proposalId).measurement()
  if (!text) return null
  const record: MeasurementRecord = JSON.parse(text)
  const { agent, dataset } = record
  const [before, after] = [await readSide(scope, record.before), await readSide(scope, record.after)]
  const sides = [before, record.before === record.after ? null : after].filter((side) => side !== null)
  const pairs = pairsOf(before, after)
  const heldBack = new Set(record.heldBack)
  const tallyOf = (isHeld: boolean) =>
    tally(
      pairs.filter(({ is }) => heldBack.has(is.hash) === isHeld),
      before !== null,
    )
  const sum = (of: (side: Side) => number) => sides.reduce((total, side) => total + of(side), 0)

  const proposal = await db.proposal.findFirst({ where: { id: proposalId }, select: { copyVersion: true } })
  const isStale = proposal?.copyVersion !== record.copyVersion
  const now = await new DatasetRepository(db).find(agent, dataset.name)
  const isSameDataset = now?.casesHash === dataset.casesHash && hashOfScorers(now) === dataset.scorersHash
  return {
    ...{ agent, dataset: dataset.name, isStale },
    status: sides.some(({ view }) => view.status === 'running') ? 'running' : 'done',
    progress: { done: sum(({ verdicts }) => verdicts.length), total: sum(({ view }) => view.total) },
    shown: tallyOf(false),
    heldBack: heldBack.size > 0 ? tallyOf(true) : null,
    evaluations: { before: record.before, after: record.after },
    costUsd: sum((side) => (side === before && record.isBeforeEarlier ? 0 : side.view.costUsd + side.view.judgeUsd)),
    limits: sentences([
      isStale && 'The proposal has changed since this was measured.',
      !isSameDataset && `${dataset.name} has changed since this was measured.`,
      ...(after
        ? [...limitsOfRuns(record, sides, pairs), ...limitsOfCases(record)]
        : ['The proposal does not compile, so no case was run.']),
    ]),
  }
}
