import { randomUUID } from 'node:crypto'
import type { ModelRequest } from '@skein/engine'
import type { RateLimit } from './config.ts'
import { estimateInputTokens } from './tokens.ts'

const MINUTE_MS = 60_000

export type Use = { id: string; at: number; tokens: number }
type Waiter = { tokens: number; admit(use: Use): void }

/** Keeps one limit across processes: each admits calls under a lock, and records what the others publish. */
export type LimitCoordinator = { withLock(admit: () => void): void; publish(use: Use): void }

const ALONE: LimitCoordinator = { withLock: (admit) => admit(), publish() {} }

/** Admits one model's calls in order, so that no minute holds more than its limits allow. */
export class RateLimiter {
  #limit: RateLimit = {}
  readonly #uses = new Map<string, Use>()
  readonly #waiting = new Set<Waiter>()
  readonly #coordinator: LimitCoordinator
  #timer: NodeJS.Timeout | undefined

  constructor(coordinator = ALONE) {
    this.#coordinator = coordinator
  }

  /** A call counts at an estimate until the function that this gives is told its real number of tokens. */
  async admit(limit: RateLimit | undefined, request: ModelRequest, signal: AbortSignal) {
    signal.throwIfAborted()
    this.#limit = limit ?? {}
    if (!limit && this.#waiting.size === 0) return () => {}

    const use = await new Promise<Use>((resolve, reject) => {
      const onAbort = () => {
        this.#waiting.delete(waiter)
        reject(signal.reason)
        this.#drain()
      }
      const waiter: Waiter = {
        tokens: estimateInputTokens(request) + (request.maxOutputTokens ?? 0),
        admit(admitted) {
          signal.removeEventListener('abort', onAbort)
          resolve(admitted)
        },
      }
      signal.addEventListener('abort', onAbort, { once: true })
      this.#waiting.add(waiter)
      this.#drain()
    })
    return (tokens: number) => {
      this.record({ ...use, tokens })
      this.#coordinator.publish({ ...use, tokens })
    }
  }

  /** A call was admitted, or its real number of tokens is known. */
  record(use: Use): void {
    const before = this.#uses.get(use.id)
    this.#forgetOld()
    if (use.at > Date.now() - MINUTE_MS) this.#uses.set(use.id, use)
    if (before && use.tokens < before.tokens) this.#drain()
  }

  #forgetOld() {
    const limit = Date.now() - MINUTE_MS
    for (const { id, at } of this.#uses.values()) {
      if (at > limit) break
      this.#uses.delete(id)
    }
  }

  #drain() {
    clearTimeout(this.#timer)
    if (this.#waiting.size > 0) this.#coordinator.withLock(() => this.#admitWaiting())
  }

  #admitWaiting() {
    clearTimeout(this.#timer)
    const now = Date.now()
    const { requestsPerMinute = Infinity, tokensPerMinute = Infinity } = this.#limit
    this.#forgetOld()
    let spent = [...this.#uses.values()].reduce((sum, { tokens }) => sum + tokens, 0)

    for (const waiter of this.#waiting) {
      // A call that is larger than the whole limit goes alone, rather than never.
      const [oldest] = this.#uses.values()
      if (oldest && (this.#uses.size >= requestsPerMinute || spent + waiter.tokens > tokensPerMinute)) {
        this.#timer = setTimeout(() => this.#drain(), oldest.at + MINUTE_MS - now)
        return
      }
      const use = { id: randomUUID(), at: now, tokens: waiter.tokens }
      spent += use.tokens
      this.#uses.set(use.id, use)
      this.#coordinator.publish(use)
      this.#waiting.delete(waiter)
      waiter.admit(use)
    }
  }
}
