import * as z from 'zod'
import type { Scope } from '../../evaluations/context.ts'
import { isEndedOrWaiting, waitForRun } from '../../runs/records/read.ts'

/** MCP clients give up on a call after a minute. */
export const LONGEST_WAIT_SECONDS = 45

export const waitSecondsSchema = z.number().min(0).nullish()

/** Returns once the root run has ended or can only wait, or when the time is up. */
export async function waitAWhile(scope: Scope, runId: string, seconds: number, signal: AbortSignal): Promise<void> {
  if (seconds === 0) return
  const timeUp = new AbortController()
  const timer = setTimeout(() => timeUp.abort(), Math.min(seconds, LONGEST_WAIT_SECONDS) * 1000)
  try {
    await waitForRun(scope, runId, isEndedOrWaiting, AbortSignal.any([signal, timeUp.signal]))
  } finally {
    clearTimeout(timer)
  }
}
