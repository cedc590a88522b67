import type { Scorer } from '../datasets/scorers.ts'

/** `error` is for a scorer that could not decide. It never counts as a pass. */
export type ScoreResult = { verdict: 'passed' | 'failed' | 'error'; reason: string | null }

export type Score = ScoreResult & {
  type: Scorer['type']
  /** The output, step or tool that it looked at. */
  subject: string | null
  /** Set where the score is a model's opinion. */
  judge?: { model: string; runId: string }
}

export const PASSED: ScoreResult = { verdict: 'passed', reason: null }
export const failed = (reason: string): ScoreResult => ({ verdict: 'failed', reason })
export const undecided = (reason: string): ScoreResult => ({ verdict: 'error', reason })
