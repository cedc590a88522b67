import { listingOf, type ModelConfig, type SpendingGuard } from '@skein/connectors/models'
import { CallError } from '@skein/engine'
import { GAP } from '@skein/store'
import { announceBudget, type Budget, findBudget } from '@skein/store/budget'
import type { Platform } from '../../platform/context.ts'
import { Loop } from '../../platform/loop.ts'
import { OrgCache } from '../../platform/org-cache.ts'
import type { OrgHandle } from '../../platform/org-handles.ts'
import type { BudgetView } from './answers.ts'
import { spentMessage, warningMessage } from './messages.ts'
import { Meter } from './meter.ts'

const TOPIC = 'budget read'
const SYNC_EVERY_MS = 2000
/** A call's cost is stored a moment after it is known, and so may miss the first round. */
const ROUNDS_AFTER_CALL = 2

type Reading = { orgId: string; startsAt: number; spentUsd: number }
/** `synced` is the state that the last round told webhooks and other processes of. */
type Watched = { meter: Meter; budget: Budget; roundsDue: number; synced?: BudgetView['state'] }

const isFree = (price: ModelConfig['price']) => price !== undefined && Object.values(price).every((dollars) => !dollars)

/** Holds each organization to its monthly budget. A call asks only memory, which a loop keeps in step with the database. */
export class Budgets {
  readonly stored: OrgCache<Budget | null>
  readonly loop: Loop
  readonly #watched = new Map<string, Watched>()

  constructor(private readonly app: Pick<Platform, 'peers' | 'orgs' | 'log'>) {
    this.stored = new OrgCache(app, 'budget', ({ db }) => findBudget(db))
    this.loop = new Loop(app, 'Adding up monthly budgets', SYNC_EVERY_MS, () => this.#syncDue())
    app.peers.subscribe<Reading>(TOPIC, ({ orgId, startsAt, spentUsd }) => {
      const meter = this.#watched.get(orgId)?.meter
      if (meter?.month.startsAt === startsAt) meter.learn(spentUsd)
    })
    app.peers.subscribe(GAP, () => {
      for (const { meter } of this.#watched.values()) meter.distrust()
    })
  }

  guardOf(org: OrgHandle): SpendingGuard {
    return {
      admit: async (model, config, warn) => {
        if (config.price ? isFree(config.price) : config.provider === 'simulated') return
        const watched = await this.#watch(org)
        if (!watched) return
        const { meter, budget } = watched
        await meter.readIfOld()
        const state = this.#stateOf(watched)
        if (state === 'ok') return
        const price = config.price ?? (await listingOf(config))?.price
        if (isFree(price)) return
        // A model of unknown price may cost money, so it stops too.
        if (state === 'spent') throw new CallError('over-budget', spentMessage(meter, model, price !== undefined))
        warn?.('budget-low', warningMessage(meter, budget.warnAtPercent))
      },
      add: (costUsd) => {
        const watched = this.#watched.get(org.id)
        if (!watched || !costUsd) return
        watched.meter.spentUsd += costUsd
        watched.roundsDue = ROUNDS_AFTER_CALL
        this.#stateOf(watched)
      },
    }
  }

  async view(org: OrgHandle): Promise<BudgetView | null> {
    const watched = await this.#watch(org)
    if (!watched) return null
    await watched.meter.read()
    this.#stateOf(watched)
    return watched.meter.viewUnder(watched.budget)
  }

  async #watch(org: OrgHandle): Promise<Watched | undefined> {
    const budget = await this.stored.get(org)
    if (!budget) return void this.#watched.delete(org.id)
    const known = this.#watched.get(org.id)
    if (known?.meter.isFor(budget)) return Object.assign(known, { budget })
    const watched = {
      meter: new Meter(this.app.orgs.bind(org), budget.timeZone),
      budget,
      roundsDue: 0,
      synced: 'ok' as const,
    }
    this.#watched.set(org.id, watched)
    return watched
  }

  /** A new state is told at once. */
  #stateOf(watched: Watched): BudgetView['state'] {
    const state = watched.meter.stateUnder(watched.budget)
    if (state !== watched.synced) {
      watched.roundsDue ||= 1
      this.loop.runNow()
    }
    return state
  }

  async #syncDue(): Promise<void> {
    for (const due of [...this.#watched.values()].filter(({ roundsDue }) => roundsDue > 0)) {
      // The budget may have gone, or the month ended.
      if ((await this.#watch(due.meter.org)) !== due) continue
      due.roundsDue--
      await this.#sync(due).catch((error) => {
        due.roundsDue ||= 1
        throw error
      })
    }
  }

  async #sync(watched: Watched): Promise<void> {
    const { meter } = watched
    const { org, month } = meter
    await meter.read()
    const view = meter.viewUnder(watched.budget)
    const reading: Reading = { orgId: org.id, startsAt: month.startsAt, spentUsd: view.spentUsd }
    await this.app.peers.publish(TOPIC, reading)
    if (view.state === watched.synced) return
    if (view.state !== 'ok') await announceBudget(org.db, 'budget.warning', month.name, view)
    if (view.state === 'spent') await announceBudget(org.db, 'budget.spent', month.name, view)
    watched.synced = view.state
  }
}
