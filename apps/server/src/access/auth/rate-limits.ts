import type { UnboundDb } from '@skein/store'
import { addToTally, deleteEndedTallies, takeFromTallies } from '@skein/store/auth'
import { LRUCache } from 'lru-cache'
import { ApiError } from '../../platform/errors.ts'
import type { AuthRequest } from './accounts.ts'
import { hashOf } from './tokens.ts'

const MINUTE_MS = 60_000
const SIGN_IN_WINDOW_MS = 15 * MINUTE_MS

/** Failures in a window. The first is low; the others are high, so that one stranger cannot lock a person out. */
export const SIGN_IN_LIMITS = { accountFromAddress: 10, address: 100, account: 100 }

const tooMany = (message: string, seconds: number) =>
  new ApiError(429, 'rate-limited', message, { retryAfter: seconds })
const secondsUntil = (time: number) => Math.max(1, Math.ceil((time - Date.now()) / 1000))

/** What the names of an account's tallies begin with. */
export const accountTally = (email: string) => `account ${hashOf(email)}`

/** Counts one more in each tally, and refuses at the first that is past its limit. */
async function countWithin(unbound: UnboundDb, limits: Map<string, number>, windowMs: number, refusal: string) {
  await deleteEndedTallies(unbound)
  for (const [name, limit] of limits) {
    const { count, endsAt } = await addToTally(unbound, name, windowMs)
    if (count <= limit) continue
    const seconds = secondsUntil(endsAt)
    throw tooMany(`${refusal}. Try again in ${Math.ceil(seconds / 60)} min.`, seconds)
  }
}

/** Runs a check of a password or token. The attempt is counted first, so that many at once get no more tries. */
export async function limitGuesses<T>(
  { app, request }: AuthRequest,
  email: string,
  check: () => Promise<T>,
): Promise<T> {
  const address = hashOf(request.ip)
  const limits = new Map([
    [`${accountTally(email)} ${address}`, SIGN_IN_LIMITS.accountFromAddress],
    [`address ${address}`, SIGN_IN_LIMITS.address],
    [accountTally(email), SIGN_IN_LIMITS.account],
  ])
  await countWithin(app.unbound, limits, SIGN_IN_WINDOW_MS, 'Too many failed attempts')
  const result = await check()
  await takeFromTallies(app.unbound, [...limits.keys()])
  return result
}

/** Requests for a link in an hour, whether or not there is such an account. */
export const RESET_LIMITS = { address: 20, account: 5 }

export async function limitResetRequests({ app, request }: AuthRequest, email: string): Promise<void> {
  const limits = new Map([
    [`reset ${hashOf(request.ip)}`, RESET_LIMITS.address],
    [`reset account ${hashOf(email)}`, RESET_LIMITS.account],
  ])
  await countWithin(app.unbound, limits, 60 * MINUTE_MS, 'Too many links were asked for')
}

/** Holds each API key to its number of requests a minute, over all servers. */
export class KeyRateLimiter {
  /** When each key that has used up its minute may go on. Until then its requests cost no write. */
  private readonly spent = new LRUCache<string, number>({ max: 10_000 })

  constructor(private readonly unbound: UnboundDb) {}

  async admit(id: string, perMinute: number): Promise<void> {
    let until = this.spent.get(id) ?? 0
    if (until <= Date.now()) {
      const { count, endsAt } = await addToTally(this.unbound, `key ${id}`, MINUTE_MS)
      if (count <= perMinute) return
      until = endsAt
      this.spent.set(id, until)
    }
    throw tooMany(`This API key is limited to ${perMinute} a minute`, secondsUntil(until))
  }
}
