import * as z from 'zod'
import type { Scope } from '../../evaluations/context.ts'
import { type EvaluationKey, findEvaluation } from '../../evaluations/results/read.ts'
import { waitForEvaluation } from '../../evaluations/running/service.ts'

/** MCP clients commonly give up on a call after a minute. */
export const LONGEST_WAIT_SECONDS = 45

export const waitSecondsSchema = z
  .number()
  .min(0)
  .describe(`How long to wait for its end, up to ${LONGEST_WAIT_SECONDS}`)

/** Gives the evaluation once it has ended, or as it stands by then. */
export async function waitAtMost(scope: Scope, key: EvaluationKey, seconds: number, signal: AbortSignal) {
  if (seconds === 0) return findEvaluation(scope, key)
  const enough = new AbortController()
  const timer = setTimeout(() => enough.abort(), 1_000 * Math.min(seconds, LONGEST_WAIT_SECONDS))
  try {
    return await waitForEvaluation(scope, key, AbortSignal.any([signal, enough.signal]))
  } finally {
    clearTimeout(timer)
  }
}
