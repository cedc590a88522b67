import { type Refusals, TriggerRepository } from '@skein/store/triggers'
import type { Platform } from '../../platform/context.ts'
import { Loop } from '../../platform/loop.ts'
import type { OrgHandle } from '../../platform/org-handles.ts'

const STORE_EVERY_MS = 5000

/**
 * Counts the deliveries that webhooks refuse. Anyone who knows an address can send those, so a webhook's first is stored
 * at once, and the rest share one write in each round.
 */
export function createWebhookRefusals(app: Pick<Platform, 'log'>) {
  /** By trigger. One with a count of 0 was written in this round, and must wait for the next. */
  const unstored = new Map<string, Refusals & { org: OrgHandle }>()

  async function store(id: string): Promise<void> {
    const waiting = unstored.get(id)
    if (!waiting?.count) return void unstored.delete(id)
    const { org, ...counted } = waiting
    waiting.count = 0
    try {
      await new TriggerRepository(org.db).addRefusals(id, counted)
    } catch (err) {
      app.log.error({ err }, 'Refused webhook deliveries could not be counted')
    }
  }

  async function storeAll(): Promise<void> {
    for (const id of [...unstored.keys()]) await store(id)
  }

  const loop = new Loop(app, 'Counting refused deliveries', STORE_EVERY_MS, storeAll)
  return {
    start: () => loop.start(),
    stop: () => loop.stop().then(storeAll),
    async add(org: OrgHandle, triggerId: string, reason: string): Promise<void> {
      const before = unstored.get(triggerId)
      unstored.set(triggerId, { org, reason, at: Date.now(), count: (before?.count ?? 0) + 1 })
      if (!before) await store(triggerId)
    },
  }
}

export type WebhookRefusals = ReturnType<typeof createWebhookRefusals>
