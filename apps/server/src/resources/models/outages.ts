import type { FallbackPort } from '@skein/engine'

const PAUSE_MS = 30_000
const LONGEST_PAUSE_MS = 5 * 60_000

/** The models of one organization that this process has found down, so that not every call has to find that out. */
export class Outages implements Omit<FallbackPort, 'of'> {
  readonly #byModel = new Map<string, { reason: string; retryAt: number; nextTryAt: number }>()

  outageOf(model: string) {
    const outage = this.#byModel.get(model)
    if (!outage) return undefined
    const isDueForTry = Date.now() >= outage.nextTryAt
    if (isDueForTry) outage.nextTryAt = Date.now() + PAUSE_MS
    return { reason: outage.reason, retryAt: outage.retryAt, isDueForTry }
  }

  markDown(model: string, reason: string, retryAfterMs = 0): void {
    const pauseMs = Math.min(Math.max(PAUSE_MS, retryAfterMs), LONGEST_PAUSE_MS)
    this.#byModel.set(model, { reason, retryAt: Date.now() + retryAfterMs, nextTryAt: Date.now() + pauseMs })
  }

  markUp(model: string): void {
    this.#byModel.delete(model)
  }

  clear(): void {
    this.#byModel.clear()
  }
}
