import type { Failure, Warning } from '@skein/engine'
import type { Score, ScoreResult } from '../scoring/score-result.ts'

/** One run of a case. It has no `runId` if its input did not fit. */
export type Trial = {
  verdict: ScoreResult['verdict']
  runId: string | null
  output: Record<string, unknown> | null
  error: Failure | null
  scores: Score[]
  /** The first of the run's warnings, if it had any. */
  warnings?: readonly Warning[]
  /** Inputs of the case that this revision does not take. */
  unusedInputs?: string[]
  /** The steps in which a stand-in was asked. */
  stoodInAt?: { agent: string; step: string }[]
  costUsd: number
  /** Some of the run's cost is not known. */
  partial?: boolean
  durationMs: number
}
