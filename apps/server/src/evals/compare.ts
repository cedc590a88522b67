import { EvaluationRepository } from '@skein/store/evals'
import type { Org } from '../base/app.ts'
import { type CountedEvaluation, lacksOutput } from './gaps.ts'
import { evaluationView, type ResultView, resultView } from './results.ts'

/**
 * In the order in which they are shown. `unevaluated` could not be evaluated in one of the two, so it is not known
 * whether it changed. `unmatched` has a verdict in only one.
 */
const CHANGES = ['regressed', 'unevaluated', 'improved', 'failing', 'unmatched', 'passing'] as const

type Change = (typeof CHANGES)[number]
type Pair = { change: Change; before?: number; after?: number }

const SIGNIFICANCE = 0.05
const PAIRS_AT_ONCE = 200

/**
 * The exact two-sided sign test (McNemar's): how often a fair coin would split the changed cases at least so unevenly.
 * It sums in logarithms, since 2 to the power of a few thousand is no finite number.
 */
export function chanceOf(regressed: number, improved: number): number {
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

/** `before` failed only for lack of an output that was added later, which must not hide that `after` fails elsewhere. */
function losesMore(before: ResultView, after: ResultView): boolean {
  const lacked = before.trials.flatMap((trial) => trial.scores.filter((score) => lacksOutput(trial, score)))
  return after.trials.some(
    ({ error, scores }) =>
      error ||
      scores.some(({ verdict, subject }) => verdict !== 'passed' && !lacked.some((one) => one.subject === subject)),
  )
}

/** Cases are matched by content, so an edit elsewhere in the dataset does not shift them. */
async function pairsOf(evaluations: EvaluationRepository, before: string, after: string): Promise<Pair[]> {
  const decided = async (id: string) => (await evaluations.verdicts(id)).filter(({ verdict }) => verdict !== 'pending')
  const waiting = new Map<string, Awaited<ReturnType<typeof decided>>>()
  for (const row of (await decided(before)).reverse()) {
    const twins = waiting.get(row.hash) ?? []
    waiting.set(row.hash, twins)
    twins.push(row)
  }
  const doubtful: Pair[] = []
  const pairs = (await decided(after)).map(({ hash, position, verdict, gap }): Pair => {
    const old = waiting.get(hash)?.pop()
    if (!old) return { change: 'unmatched', after: position }
    const [was, is] = [old.verdict === 'passed', verdict === 'passed']
    const change = was === is ? (is ? 'passing' : 'failing') : is ? 'improved' : 'regressed'
    const isKnown = old.gap !== 'unevaluated' && gap !== 'unevaluated'
    const pair: Pair = { change: isKnown ? change : 'unevaluated', before: old.position, after: position }
    if (pair.change === 'failing' && old.gap === 'unknown-output') doubtful.push(pair)
    return pair
  })
  for (let from = 0; from < doubtful.length; from += PAIRS_AT_ONCE) {
    const some = doubtful.slice(from, from + PAIRS_AT_ONCE)
    for (const [at, results] of (await resultsOf(evaluations, before, after, some)).entries()) {
      const pair = some[at]
      if (pair && results.before && results.after && losesMore(results.before, results.after)) pair.change = 'regressed'
    }
  }
  for (const { position } of [...waiting.values()].flat()) pairs.push({ change: 'unmatched', before: position })
  return pairs.sort((a, b) => CHANGES.indexOf(a.change) - CHANGES.indexOf(b.change))
}

export async function compare(
  org: Org,
  before: CountedEvaluation,
  after: CountedEvaluation,
  page: { offset: number; limit: number },
) {
  const evaluations = new EvaluationRepository(org.db)
  const pairs = await pairsOf(evaluations, before.id, after.id)
  const counts: Record<Change, number> = {
    regressed: 0,
    unevaluated: 0,
    improved: 0,
    failing: 0,
    unmatched: 0,
    passing: 0,
  }
  for (const { change } of pairs) counts[change]++

  const shown = pairs.slice(page.offset, page.offset + page.limit)
  const chance = chanceOf(counts.regressed, counts.improved)
  return {
    before: evaluationView(before),
    after: evaluationView(after),
    sameScorers: before.scorersHash === after.scorersHash,
    total: pairs.length,
    counts,
    chance,
    significant: chance < SIGNIFICANCE,
    cases: await resultsOf(evaluations, before.id, after.id, shown),
  }
}
