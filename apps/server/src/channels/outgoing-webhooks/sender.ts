import {
  DeliveryRepository,
  type DeliveryRow,
  type EndpointRow,
  endpointsWithDueDeliveries,
  pruneDeliveries,
} from '@skein/store/webhooks'
import { orgById } from '../../platform/context.ts'
import { Loop } from '../../platform/loop.ts'
import type { Org, RunServices } from '../../runs/context.ts'
import { deliver, TIMEOUT_MS } from './deliver.ts'

const LOOK_EVERY_MS = 1000
/** For each endpoint and process, so that one that hangs holds up no other. */
const AT_ONCE = 8
const CLAIM_MS = 3 * TIMEOUT_MS
const PRUNE_EVERY_MS = 3_600_000
const RECORDS_KEPT_MS = 30 * 86_400_000

/** Sends the deliveries that are due. Every process has one, and each delivery is claimed by one of them. */
export class WebhookSender {
  readonly #loop: Loop
  readonly #inFlight = new Map<Promise<void>, string>()
  #prunedAt = 0

  constructor(private readonly app: RunServices) {
    this.#loop = new Loop(app, 'Sending webhooks', LOOK_EVERY_MS, (stopping) => this.#sendDue(stopping))
  }

  start(): void {
    this.#loop.start()
  }

  runNow(): void {
    this.#loop.runNow()
  }

  async stop(): Promise<void> {
    await this.#loop.stop()
    await Promise.all(this.#inFlight.keys())
  }

  async #sendDue(stopping: AbortSignal): Promise<void> {
    for (const endpoint of await endpointsWithDueDeliveries(this.app.unbound)) {
      const free = AT_ONCE - [...this.#inFlight.values()].filter((id) => id === endpoint.id).length
      if (free === 0) continue
      const org = await orgById(this.app, endpoint.orgId)
      for (const delivery of await new DeliveryRepository(org.db).claim(endpoint.id, free, Date.now() + CLAIM_MS)) {
        const sending = this.#send(org, endpoint, delivery, stopping)
          .catch((err) => this.app.log.error({ err }, 'A webhook could not be sent, and will be tried again'))
          .finally(() => {
            this.#inFlight.delete(sending)
            this.runNow()
          })
        this.#inFlight.set(sending, endpoint.id)
      }
    }
    if (Date.now() - this.#prunedAt < PRUNE_EVERY_MS) return
    this.#prunedAt = Date.now()
    await pruneDeliveries(this.app.unbound, Date.now() - RECORDS_KEPT_MS)
  }

  async #send(org: Org, endpoint: EndpointRow, delivery: DeliveryRow, stopping: AbortSignal): Promise<void> {
    const deliveries = new DeliveryRepository(org.db)
    try {
      await deliveries.settle(delivery, await deliver(org, endpoint, delivery, stopping))
    } catch (error) {
      if (!stopping.aborted) throw error
      await deliveries.release(delivery)
    }
  }
}
