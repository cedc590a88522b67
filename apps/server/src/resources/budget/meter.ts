import type { Budget } from '@skein/store/budget'
import { spentSince } from '@skein/store/usage'
import type { OrgHandle } from '../../platform/org-handles.ts'
import { isoTime } from '../../platform/wire.ts'
import type { BudgetView } from './answers.ts'
import { type Month, monthAt } from './month.ts'

/** Sums of prices are not exact, and a budget that is met to the cent must count as spent. */
const ROUNDING_USD = 1e-9
/** Processes tell each other what they read. This bounds the harm of a message that was lost. */
const TRUSTED_MS = 60_000

/**
 * What one organization has spent in one month, as far as this process knows. A call is added here before it is stored,
 * so the higher of this figure and a stored one counts no call twice.
 */
export class Meter {
  readonly month: Month
  spentUsd = 0
  #unpricedCalls = 0
  #knownAt = -Infinity
  #reading: Promise<void> | undefined

  constructor(
    readonly org: OrgHandle,
    readonly timeZone: string,
  ) {
    this.month = monthAt(Date.now(), timeZone)
  }

  isFor({ timeZone }: Budget): boolean {
    return timeZone === this.timeZone && Date.now() < this.month.endsAt
  }

  async read(): Promise<void> {
    const { costUsd, unpriced } = await spentSince(this.org.db, this.month.startsAt)
    this.#unpricedCalls = unpriced
    this.learn(costUsd)
  }

  /** Calls that come together share one read. */
  readIfOld(): Promise<void> | undefined {
    if (Date.now() - this.#knownAt < TRUSTED_MS) return undefined
    this.#reading ??= this.read().finally(() => {
      this.#reading = undefined
    })
    return this.#reading
  }

  learn(spentUsd: number): void {
    this.spentUsd = Math.max(this.spentUsd, spentUsd)
    this.#knownAt = Date.now()
  }

  distrust(): void {
    this.#knownAt = -Infinity
  }

  stateUnder({ limitUsd, warnAtPercent }: Budget): BudgetView['state'] {
    const spent = this.spentUsd + ROUNDING_USD
    if (spent >= limitUsd) return 'spent'
    return spent >= (limitUsd * warnAtPercent) / 100 ? 'warning' : 'ok'
  }

  viewUnder(budget: Budget): BudgetView {
    return {
      ...budget,
      month: this.month.name,
      endsAt: isoTime(this.month.endsAt),
      spentUsd: this.spentUsd,
      unpricedCalls: this.#unpricedCalls,
      state: this.stateUnder(budget),
    }
  }
}
