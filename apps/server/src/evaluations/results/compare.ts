import { inBatches, pauseIfDue } from '@skein/engine'
import { isEqual, type Json } from '@skein/flow'
import { type CaseVerdict, EvaluationRepository } from '@skein/store/evals'
import type { Org } from '../../agents/context.ts'
import { groupBy } from '../../platform/group-by.ts'
import { type CaseChange, CHANGES } from './answers.ts'
import { type CountedEvaluation, lacksOutput } from './gaps.ts'
import { evaluationView, type ResultView, resultView } from './read.ts'

/** `before` and `after` are positions. `was` and `is` tell whether the case passed there. */
type Pair = { change: CaseChange; before?: number; after?: number; was?: boolean; is?: boolean }

export const SIGNIFICANCE = 0.05
const PAIRS_AT_ONCE = 200

/**
 * The exact two-sided sign test (McNemar's): how often a fair coin would split the changed cases at least so unevenly.
 * It sums in logarithms, since 2 to the power of a few thousand is no finite number.
 */
export function signTest(regressed: number, improved: number): number {
  const changed = regressed + improved
  let logTerm = -changed * Math.LN2
  let tail = Math.exp(logTerm)
  for (let k = 1; k <= Math.min(regressed, improved); k++) {
    logTerm += Math.log((changed - k + 1) / k)
    tail += Math.exp(logTerm)
  }
  return Math.min(1, 2 * tail)
}

async function resultsOf(evaluations: EvaluationRepository, before: string, after: string, pairs: readonly Pair[]) {
  async function read(id: string, side: 'before' | 'after') {
    const rows = await evaluations.cases(id, { positions: pairs.flatMap((pair) => pair[side] ?? []) })
    return new Map<number | undefined, ResultView>(rows.map((row) => [row.position, resultView(row)]))
  }
  const [old, current] = [await read(before, 'before'), await read(after, 'after')]
  return pairs.map((pair) => ({
    change: pair.change,
    before: old.get(pair.before) ?? null,
    after: current.get(pair.after) ?? null,
  }))
}

/** Reads a few at a time. It leaves out a pair that lacks a side. */
async function* withResults(evaluations: EvaluationRepository, before: string, after: string, pairs: readonly Pair[]) {
  for await (const some of inBatches(pairs, PAIRS_AT_ONCE)) {
    for (const [at, results] of (await resultsOf(evaluations, before, after, some)).entries()) {
      const pair = some[at]
      if (pair && results.before && results.after) yield { pair, old: results.before, current: results.after }
    }
  }
}

/** `before` failed only for lack of an output that was added later, which must not hide that `after` fails elsewhere. */
function hasNewFailure(before: ResultView, after: ResultView): boolean {
  const lacked = before.trials.flatMap((trial) => trial.scores.filter((score) => lacksOutput(trial, score)))
  return after.trials.some(
    ({ error, scores }) =>
      error ||
      scores.some(({ verdict, subject }) => verdict !== 'passed' && !lacked.some((one) => one.subject === subject)),
  )
}

/** Cases are matched by content, so an edit elsewhere in the dataset does not shift them. */
async function pairsOf(evaluations: EvaluationRepository, before: string, after: string): Promise<Pair[]> {
  /** Equal cases are paired in order: the first `paired` of them have been. */
  const waiting = new Map<string, { twins: CaseVerdict[]; paired: number }>()
  for await (const rows of evaluations.verdicts(before)) {
    for (const row of rows) {
      const known = waiting.get(row.hash)
      if (known) known.twins.push(row)
      else waiting.set(row.hash, { twins: [row], paired: 0 })
    }
  }
  const possibleRegressions: Pair[] = []
  function pairOf({ hash, position, verdict, gap }: CaseVerdict): Pair {
    const known = waiting.get(hash)
    const old = known?.twins[known.paired++]
    if (!old) return { change: 'unmatched', after: position, is: verdict === 'passed' }
    const [was, is] = [old.verdict === 'passed', verdict === 'passed']
    const change = was === is ? (is ? 'passing' : 'failing') : is ? 'improved' : 'regressed'
    const isKnown = old.gap !== 'unevaluated' && gap !== 'unevaluated'
    const pair: Pair = { change: isKnown ? change : 'unevaluated', before: old.position, after: position, was, is }
    if (pair.change === 'failing' && old.gap === 'unknown-output') possibleRegressions.push(pair)
    return pair
  }
  const pairs: Pair[] = []
  for await (const rows of evaluations.verdicts(after)) pairs.push(...rows.map(pairOf))
  for await (const { pair, old, current } of withResults(evaluations, before, after, possibleRegressions)) {
    if (hasNewFailure(old, current)) pair.change = 'regressed'
  }
  for (const { twins, paired } of [...waiting.values()].reverse()) {
    for (const { position, verdict } of twins.slice(paired).reverse()) {
      pairs.push({ change: 'unmatched', before: position, was: verdict === 'passed' })
    }
    await pauseIfDue()
  }
  return pairs
}

/** Two unmatched cases are one that was edited if they have one position, and share their input or their expectation. */
async function joinEdits(evaluations: EvaluationRepository, before: string, after: string, pairs: Pair[]) {
  const onlyBefore = new Map<number | undefined, Pair>()
  for await (const some of inBatches(pairs, PAIRS_AT_ONCE)) {
    for (const pair of some) if (pair.after === undefined) onlyBefore.set(pair.before, pair)
  }
  const candidates: Pair[] = []
  for await (const some of inBatches(pairs, PAIRS_AT_ONCE)) {
    for (const pair of some) {
      const old = pair.before === undefined && onlyBefore.get(pair.after)
      if (old) candidates.push({ change: 'edited', before: old.before, after: pair.after, was: old.was, is: pair.is })
    }
  }
  const edited = new Map<number | undefined, Pair>()
  for await (const { pair, old, current } of withResults(evaluations, before, after, candidates)) {
    const shares = (part: 'input' | 'expected') =>
      Object.keys(old[part]).length > 0 && isEqual(old[part] as Json, current[part] as Json)
    if (shares('input') || shares('expected')) edited.set(pair.after, pair)
  }
  const others = pairs.filter((pair) => pair.change !== 'unmatched' || !edited.has(pair.before ?? pair.after))
  return [...others, ...edited.values()]
}

/** How the cases that are not the same in both did on one side. They move the pass rate, whatever the agent does. */
function othersIn(pairs: readonly Pair[], side: 'was' | 'is') {
  const others = pairs.filter((pair) => ['edited', 'unmatched'].includes(pair.change) && pair[side] !== undefined)
  return { total: others.length, passed: others.filter((pair) => pair[side]).length }
}

const hasStandIns = (row: CountedEvaluation) => Object.keys(evaluationView(row).models).length > 0

/** The earlier comes first, but an evaluation with stand-ins is never made the baseline of one without. */
export function inUsualOrder(a: CountedEvaluation, b: CountedEvaluation): [CountedEvaluation, CountedEvaluation] {
  const isReversed = hasStandIns(a) === hasStandIns(b) ? a.startedAt > b.startedAt : hasStandIns(a)
  return isReversed ? [b, a] : [a, b]
}

/** Without `edits`, an edited case is two unmatched ones, as programs expect. */
export async function compare(
  org: Org,
  before: CountedEvaluation,
  after: CountedEvaluation,
  { offset, limit, edits }: { offset: number; limit: number; edits?: boolean },
) {
  const evaluations = new EvaluationRepository(org.db)
  const matched = await pairsOf(evaluations, before.id, after.id)
  const pairs = edits ? await joinEdits(evaluations, before.id, after.id, matched) : matched
  const byChange = groupBy(pairs, ({ change }) => change)
  const counts: Record<CaseChange, number> = {
    regressed: 0,
    unevaluated: 0,
    improved: 0,
    edited: 0,
    failing: 0,
    unmatched: 0,
    passing: 0,
  }
  for (const [change, { length }] of byChange) counts[change] = length
  await pauseIfDue()

  const shown = CHANGES.flatMap((change) => byChange.get(change) ?? []).slice(offset, offset + limit)
  const chance = signTest(counts.regressed, counts.improved)
  return {
    before: evaluationView(before),
    after: evaluationView(after),
    sameScorers: before.scorersHash === after.scorersHash,
    total: pairs.length,
    counts,
    others: { before: othersIn(pairs, 'was'), after: othersIn(pairs, 'is') },
    chance,
    significant: chance < SIGNIFICANCE,
    cases: await resultsOf(evaluations, before.id, after.id, shown),
  }
}
