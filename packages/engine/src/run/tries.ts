import { DEFAULTS, type Json, type Step } from '@skein/flow'
import { hasUnansweredCall, place } from '../work/failure.ts'
import type { Body } from '../work/perform.ts'
import { delay } from '../work/suspend.ts'
import { withTimeout } from '../work/timeout.ts'
import { abandoned, type Unit } from '../work/unit.ts'
import type { Frame } from './frame.ts'

/** Of the wait that a service asks for. */
const LONGEST_ASKED_WAIT_MS = 600_000

type Policy = Pick<Step, 'retry' | 'timeoutMs'>

export function withTries(unit: Unit, frame: Frame, { retry, timeoutMs }: Policy, body: Body): Json | Promise<Json> {
  const once = (attempt: Unit) => withTimeout(attempt, timeoutMs, 'It', () => body(attempt))
  return retry && retry.attempts > 1 ? tryAgain(unit, frame, retry, once) : once(unit)
}

/** It doubles with each failure. No wait stays none, however often it is doubled. */
const backoffOf = ({ backoffMs = DEFAULTS.backoffMs }: NonNullable<Step['retry']>, failures: number) =>
  Number(backoffMs) && Number(backoffMs) * 2 ** (failures - 1)

async function tryAgain(unit: Unit, frame: Frame, retry: NonNullable<Step['retry']>, once: Body): Promise<Json> {
  const { span, runtime } = unit
  for (;;) {
    const last = span.tries.at(-1)
    if (last) {
      const askedMs = Math.min(last.retryAfterMs ?? 0, LONGEST_ASKED_WAIT_MS)
      await delay(unit, `backoff.${span.tries.length}`, last.at, Math.max(backoffOf(retry, span.tries.length), askedMs))
    }
    // With no wait between them, tries that fail at once would otherwise hold the thread.
    const pause = runtime.timeSlice.pauseIfUsedUp()
    if (pause) await unit.yieldThread(pause)
    if (unit.closed) return abandoned()
    const attempt = unit.fork()
    try {
      return await once(attempt)
    } catch (error) {
      attempt.close()
      const placed = place(error, span, runtime.onFault)
      if (span.tries.length + 1 >= retry.attempts || !placed.isCatchableAt(frame.depth) || hasUnansweredCall(span))
        throw placed
      unit.record({ type: 'retried', error: placed.failure, retryAfterMs: placed.reply?.retryAfterMs })
    }
  }
}
