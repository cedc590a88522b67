import type { Usage } from '../journal/events.ts'
import { addUsage, NO_USAGE } from '../journal/span.ts'
import { CallError, type ModelReply, type ModelRequest } from '../ports.ts'
import { sleepInProcess } from '../work/timer.ts'
import type { Unit } from '../work/unit.ts'
import { textListener } from './model-text.ts'
import { callOutside } from './outside.ts'

const TRIES = 3
const FIRST_WAIT_MS = 500
export const LONGEST_WAIT_MS = 5 * 60_000

export type Patience = { tries?: number; longestWaitMs?: number; silenceMs?: number }

export async function completeWithTries(
  unit: Unit,
  request: ModelRequest,
  { tries = TRIES, longestWaitMs = LONGEST_WAIT_MS, silenceMs }: Patience = {},
): Promise<ModelReply> {
  const { models } = unit.runtime.ports
  for (let attempt = 1; ; attempt++) {
    try {
      return await callOutside(unit, (signal) =>
        models.complete(request, { signal, silenceMs, onText: textListener(unit), warn: unit.warn.bind(unit) }),
      )
    } catch (error) {
      if (!(error instanceof CallError)) throw error
      // A reply that broke off was paid for, and its usage never came.
      if (error.bill || error.unanswered) charge(unit, error.bill ?? { usage: null })
      const { busy } = error
      if (!busy) throw error
      const giveUp = (why: string) => new CallError('model-error', error.message + why, { busy, isDown: true })
      const askedMs = busy.retryAfterMs ?? 0
      if (askedMs > longestWaitMs) throw giveUp(` (it asks to wait ${Math.round(askedMs / 1000)} s)`)
      const waitMs = busy.retryAfterMs ?? FIRST_WAIT_MS * 2 ** (attempt - 1)
      if (attempt === tries || waitMs > longestWaitMs) throw giveUp(attempt > 1 ? ` (tried ${attempt} times)` : '')
      await sleepInProcess(unit, Date.now() + waitMs)
    }
  }
}

export function charge(unit: Unit, bill: Pick<ModelReply, 'usage'>): void {
  unit.usage = addUsage(unit.usage ?? NO_USAGE, usageOf(bill))
}

export function usageOf({ usage }: Pick<ModelReply, 'usage'>): Usage {
  const { inputTokens = 0, outputTokens = 0, costUsd = null } = usage ?? {}
  return { inputTokens, outputTokens, costUsd: costUsd ?? 0, partial: costUsd === null }
}
