import { setTimeout as sleep } from 'node:timers/promises'
import { isStoreFailure } from '@skein/store'
import type { Platform } from './context.ts'

const RETRY_MS = 500

/** Does a step's work again for as long as the database fails, until `signal` aborts. */
export async function retryWhileStoreIsDown<T>(
  { log }: Pick<Platform, 'log'>,
  work: () => Promise<T>,
  signal: AbortSignal,
): Promise<T> {
  for (let tries = 1; ; tries++) {
    try {
      return await work()
    } catch (err) {
      if (!isStoreFailure(err)) throw err
      if (tries === 1) log.warn({ err }, 'A step waits for the database')
      await sleep(RETRY_MS, undefined, { signal }).catch(() => Promise.reject(err))
    }
  }
}
