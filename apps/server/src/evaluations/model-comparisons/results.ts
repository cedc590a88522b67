import { parseJson } from '@skein/flow'
import { type ComparedModel, EvaluationRepository } from '@skein/store/evals'
import type { Org } from '../context.ts'
import { SIGNIFICANCE, signTest } from '../results/compare.ts'
import type { Trial } from '../results/trial.ts'
import { type ComparisonKey, entriesOf, findComparison } from './service.ts'
import { correctForSeveral, differenceInterval, type PairedCounts, rateInterval } from './statistics.ts'

/** Of the cases that could be evaluated. A run that an outage ended is short and free, and would flatter its model. */
type Tally = ComparedModel & {
  /** By position: whether the case passed. */
  outcomes: Map<number, boolean>
  unchecked: number[]
  costUsd: number
  isCostPartial: boolean
  /** Of each run. */
  durations: number[]
  /** The steps in which it stood in, as `agent/step`. */
  reached: Set<string>
  /** The positions of the cases that could not be evaluated. */
  unevaluated: number[]
  /** Why the first of those could not be evaluated. */
  cause: string | null
}

function causeOf(trials: readonly Trial[]): string | null {
  const { error, scores = [] } = trials.find(({ verdict }) => verdict === 'error') ?? {}
  return error?.message ?? scores.find(({ verdict }) => verdict === 'error')?.reason ?? null
}

async function tallyOf(org: Org, entry: ComparedModel): Promise<Tally> {
  const tally: Tally = {
    ...{ ...entry, outcomes: new Map(), unchecked: [], reached: new Set(), unevaluated: [], cause: null },
    ...{ costUsd: 0, isCostPartial: false, durations: [] },
  }
  const cases = new EvaluationRepository(org.db).eachCase(entry.evaluation, ['passed', 'failed', 'error'])
  for await (const { position, verdict, gap, trials: stored } of cases) {
    const trials = parseJson<Trial[]>(stored)
    if (gap === 'unevaluated') {
      tally.unevaluated.push(position)
      tally.cause ??= causeOf(trials)
      continue
    }
    tally.outcomes.set(position, verdict === 'passed')
    if (gap === 'unchecked') tally.unchecked.push(position)
    for (const { costUsd, partial = false, durationMs, stoodInAt = [] } of trials) {
      tally.costUsd += costUsd
      tally.isCostPartial ||= partial
      tally.durations.push(durationMs)
      for (const { agent, step } of stoodInAt) tally.reached.add(`${agent}/${step}`)
    }
  }
  return tally
}

/** `missed` were evaluated with the present model alone. The candidate may be the cause, say by too small a window. */
type Paired = PairedCounts & { missed: number }

function pairedCounts(present: Tally, candidate: Tally, unchecked: ReadonlySet<number>): Paired {
  const missed = candidate.unevaluated.filter((position) => present.outcomes.has(position)).length
  const counts = { cases: 0, regressed: 0, improved: 0, missed }
  for (const [position, is] of candidate.outcomes) {
    const was = present.outcomes.get(position)
    if (was === undefined || unchecked.has(position)) continue
    counts.cases++
    if (was !== is) counts[is ? 'improved' : 'regressed']++
  }
  return counts
}

/** The correction counts every candidate that was tried, also one that has no case in common with the present model. */
function differencesOf(paired: readonly Paired[]) {
  const alone = paired.map(({ regressed, improved }) => signTest(regressed, improved))
  const corrected = correctForSeveral(alone)
  return paired.map((counts, at) => {
    if (counts.cases === 0) return null
    const chance = corrected[at] ?? 1
    return { ...counts, ...differenceInterval(counts), chance, significant: chance < SIGNIFICANCE }
  })
}

/** One run that waits for a rate limit, or through a restart, would decide a mean. */
function timeOf(durations: readonly number[]) {
  const rising = durations.toSorted((a, b) => a - b)
  const [medianMs, slowestMs] = [rising[Math.floor(rising.length / 2)], rising.at(-1)]
  return medianMs === undefined || slowestMs === undefined ? null : { medianMs, slowestMs }
}

function figuresOf(tally: Tally, unchecked: ReadonlySet<number>) {
  const { model, outcomes, durations, unevaluated, cause } = tally
  const runs = durations.length
  const checked = [...outcomes].filter(([position]) => !unchecked.has(position))
  const [cases, passed] = [checked.length, checked.filter(([, is]) => is).length]
  return {
    ...{ model, unevaluated: unevaluated.length, cause },
    rate: cases === 0 ? null : { cases, passed, ...rateInterval(passed, cases) },
    /** Runs that failed on cases which nothing checks, and which are therefore in no pass rate. */
    failedUnchecked: [...unchecked].filter((position) => outcomes.get(position) === false).length,
    /** For 1,000 runs, without the judges. */
    cost: runs === 0 ? null : { costUsd: (1000 * tally.costUsd) / runs, partial: tally.isCostPartial },
    time: timeOf(durations),
  }
}

/**
 * Only a real model whose whole cost is known can be the cheapest, and only on the same cases as the others, since cases
 * differ in cost. None is unless another is dearer.
 */
function cheapestOf(tallies: readonly Tally[]): Tally[] {
  const evaluated = new Set(tallies.flatMap(({ outcomes }) => [...outcomes.keys()])).size
  const known = tallies.filter(
    ({ simulated, isCostPartial, outcomes }) => !simulated && !isCostPartial && outcomes.size === evaluated,
  )
  const least = Math.min(...known.map(({ costUsd }) => costUsd))
  // Sums of prices are not exact.
  const cheapest = known.filter(({ costUsd }) => costUsd <= least * (1 + 1e-9))
  return cheapest.length < known.length ? cheapest : []
}

/** It reads every case of every model, so ask once the comparison has ended. */
export async function comparisonResults(org: Org, key: ComparisonKey) {
  const tallies: Tally[] = []
  for (const entry of entriesOf(await findComparison(org, key))) tallies.push(await tallyOf(org, entry))
  const [present, ...candidates] = tallies as [Tally, ...Tally[]]
  const unchecked = new Set(tallies.flatMap((tally) => tally.unchecked))
  const differences = [null, ...differencesOf(candidates.map((one) => pairedCounts(present, one, unchecked)))]
  const cheapest = cheapestOf(tallies)
  return {
    /** The present one first. */
    models: tallies.map((tally, at) => ({
      ...figuresOf(tally, unchecked),
      difference: differences[at] ?? null,
      isCheapest: cheapest.includes(tally),
    })),
    unchecked: unchecked.size,
    /** The steps in which a candidate was asked, as `agent/step`. Null if no candidate has a case that was evaluated. */
    reached: candidates.some(({ outcomes }) => outcomes.size > 0)
      ? [...new Set(candidates.flatMap(({ reached }) => [...reached]))]
      : null,
  }
}
