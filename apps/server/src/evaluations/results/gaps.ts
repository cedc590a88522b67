import { own, parseJson } from '@skein/flow'
import { EvaluationRepository, type EvaluationRow, type Gap, type Verdict } from '@skein/store/evals'
import type { Org } from '../../agents/context.ts'
import type { Score } from '../scoring/score-result.ts'
import { isOwnFault } from './faults.ts'
import type { Trial } from './trial.ts'

/** What an evaluation's counts of passes and failures do not tell. */
export type Gaps = {
  /** Cases that passed only because their runs ended. */
  unchecked: number
  /** Errors that say nothing of the agent, such as a provider's refusal or a judge that gave no verdict. */
  unevaluated: number
  /** Cases whose runs had warnings. */
  warned: number
  /** The outputs that the runs gave, and those that a scorer looked for. */
  given: string[]
  scored: string[]
}

export type CountedEvaluation = EvaluationRow & { gaps: string }

export const NO_GAPS: Gaps = { unchecked: 0, unevaluated: 0, warned: 0, given: [], scored: [] }

export const outputOf = ({ type, subject }: Score) => (type === 'called' ? null : subject)

/** The scorer looked for an output that the revision does not have. */
export function lacksOutput({ output }: Trial, score: Score): boolean {
  const name = outputOf(score)
  return name !== null && own(output ?? {}, name) === undefined
}

/** An error with no failure is a scorer's, and one with no run is a case whose input did not fit. */
export const isUnevaluated = ({ verdict, runId, error }: Trial) =>
  verdict === 'error' && (!error || runId === null || !isOwnFault(error))

export function gapOf(verdict: Verdict, trials: readonly Trial[]): Gap | null {
  if (trials.some(isUnevaluated)) return 'unevaluated'
  if (verdict === 'passed') return trials.every(({ scores }) => scores.length === 0) ? 'unchecked' : null
  const onlyLacksOutputs = (trial: Trial) =>
    trial.scores.every((score) => score.verdict === 'passed' || lacksOutput(trial, score))
  return verdict === 'failed' && trials.every(onlyLacksOutputs) ? 'unknown-output' : null
}

export function addCase(gaps: Gaps, gap: Gap | null, trials: readonly Trial[]): Gaps {
  const union = (known: string[], more: string[]) => [...new Set([...known, ...more])]
  return {
    unchecked: gaps.unchecked + Number(gap === 'unchecked'),
    unevaluated: gaps.unevaluated + Number(gap === 'unevaluated'),
    warned: gaps.warned + Number(trials.some(({ warnings }) => warnings?.length)),
    given: union(
      gaps.given,
      trials.flatMap(({ output }) => Object.keys(output ?? {})),
    ),
    scored: union(
      gaps.scored,
      trials.flatMap(({ scores }) => scores.flatMap((score) => outputOf(score) ?? [])),
    ),
  }
}

export function gapsView(stored: string) {
  const { given, scored, ...counts }: Gaps = JSON.parse(stored)
  return {
    ...counts,
    /** Outputs that no case checked. */
    uncheckedOutputs: given.filter((name) => !scored.includes(name)),
    /** Names that cases or scorers ask for, and that are no outputs of this revision. */
    unknownOutputs: scored.filter((name) => !given.includes(name)),
  }
}

/** An earlier release stored no gaps. They are counted from its trials when it is first read. */
export async function withGaps({ db }: Org, row: EvaluationRow): Promise<CountedEvaluation> {
  if (row.gaps !== null) return { ...row, gaps: row.gaps }
  const evaluations = new EvaluationRepository(db)
  const positions = new Map<Gap, number[]>([
    ['unchecked', []],
    ['unevaluated', []],
    ['unknown-output', []],
  ])
  let counted = NO_GAPS
  for await (const one of evaluations.eachCase(row.id, ['passed', 'failed', 'error'])) {
    const trials = parseJson<Trial[]>(one.trials)
    const gap = gapOf(one.verdict as Verdict, trials)
    if (gap) positions.get(gap)?.push(one.position)
    counted = addCase(counted, gap, trials)
  }
  const gaps = JSON.stringify(counted)
  await evaluations.storeGaps(row.id, gaps, positions)
  return { ...row, gaps }
}
