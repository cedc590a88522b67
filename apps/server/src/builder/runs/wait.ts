import * as z from 'zod'
import type { Scope } from '../../evaluations/context.ts'
import { type EvaluationKey, findEvaluation } from '../../evaluations/results/read.ts'
import { waitForEvaluation } from '../../evaluations/running/service.ts'
import { isEndedOrWaiting, waitForRun } from '../../runs/records/read.ts'

/** MCP clients give up on a call after a minute. */
export const LONGEST_WAIT_SECONDS = 45

export const waitSecondsSchema = z.number().min(0).nullish()

async function atMost<T>(seconds: number, signal: AbortSignal, wait: (signal: AbortSignal) => Promise<T>): Promise<T> {
  const timeUp = new AbortController()
  const timer = setTimeout(() => timeUp.abort(), Math.min(seconds, LONGEST_WAIT_SECONDS) * 1000)
  try {
    return await wait(AbortSignal.any([signal, timeUp.signal]))
  } finally {
    clearTimeout(timer)
  }
}

/** Returns once the root run has ended or can only wait, or when the time is up. */
export async function waitAWhile(scope: Scope, runId: string, seconds: number, signal: AbortSignal): Promise<void> {
  if (seconds > 0) await atMost(seconds, signal, (ended) => waitForRun(scope, runId, isEndedOrWaiting, ended))
}

/** Gives the evaluation once it has ended, or as it stands when the time is up. */
export const evaluationAfter = (scope: Scope, key: EvaluationKey, seconds: number, signal: AbortSignal) =>
  seconds > 0 ? atMost(seconds, signal, (ended) => waitForEvaluation(scope, key, ended)) : findEvaluation(scope, key)
