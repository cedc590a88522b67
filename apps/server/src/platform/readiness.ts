import { setTimeout as sleep } from 'node:timers/promises'
import { DiskFailure, isStoreFailure, probeWrite, type UnboundDb } from '@skein/store'
import type { Logger } from 'pino'

const FRESH_MS = 1000
const ANSWER_MS = 3000
const PROBE_BYTES = 64 * 1024
/** A write that filled the disk is undone, which leaves room for small ones. So after a failure the probe is larger. */
const PROBE_BYTES_AFTER_FAILURE = 4 * 1024 * 1024

/** Anyone may ask, so these name no host or path. The log has the error itself. */
const CAUSES = {
  stopping: 'Skein is stopping.',
  'disk-failed': 'The database cannot be written. Its disk is full or has failed.',
  'store-unavailable': 'The database cannot be reached, or refuses writes.',
  'store-slow': `The database did not finish a write within ${ANSWER_MS / 1000} s.`,
}

type Cause = keyof typeof CAUSES

/** Whether this process should be sent work. It tries a write when asked, and at most once a second. */
export class Readiness {
  private stopping = false
  private hasFailed = false
  private last: { cause: Promise<Cause | undefined>; staleAt: number } | undefined
  private logged: Cause | undefined

  constructor(
    private readonly db: UnboundDb,
    private readonly log: Logger,
  ) {}

  async whyNot(): Promise<{ code: Cause; detail: string } | undefined> {
    const code = this.stopping ? 'stopping' : await this.recentCause()
    return code && { code, detail: CAUSES[code] }
  }

  markStopping(): void {
    this.stopping = true
  }

  /** Takes any error that other work met. */
  noteFailure(error: unknown): void {
    if (!isStoreFailure(error) || this.hasFailed) return
    this.hasFailed = true
    this.last = undefined
  }

  private recentCause(): Promise<Cause | undefined> {
    if (this.last && performance.now() < this.last.staleAt) return this.last.cause
    const cause = Promise.race([this.probe(), sleep(ANSWER_MS, 'store-slow' as const, { ref: false })])
    const last = { cause, staleAt: Number.POSITIVE_INFINITY }
    this.last = last
    return cause.finally(() => {
      last.staleAt = performance.now() + FRESH_MS
    })
  }

  private async probe(): Promise<Cause | undefined> {
    const { hasFailed } = this
    try {
      await probeWrite(this.db, hasFailed ? PROBE_BYTES_AFTER_FAILURE : PROBE_BYTES)
      if (hasFailed) this.hasFailed = false
      this.logged = undefined
    } catch (err) {
      const cause = err instanceof DiskFailure ? 'disk-failed' : 'store-unavailable'
      if (cause !== this.logged) this.log.warn({ err }, 'Not ready: the database cannot be written')
      this.hasFailed = true
      this.logged = cause
    }
    return this.logged
  }
}
