import { RateLimiter, type Use } from '@skein/connectors/models'
import type { Peers } from '@skein/store'

const TOPIC = 'model used'

/**
 * A limiter for each model of each organization. Processes take turns to admit calls and tell each other of them, so a
 * limit holds for all together.
 */
export class ModelRateLimiters {
  private readonly limiters = new Map<string, RateLimiter>()

  constructor(private readonly peers: Peers) {
    peers.subscribe<{ key: string; use: Use }>(TOPIC, ({ key, use }) => this.byKey(key).record(use))
  }

  of(orgId: string, model: string): RateLimiter {
    return this.byKey(`${orgId} ${model}`)
  }

  private byKey(key: string): RateLimiter {
    const limiter =
      this.limiters.get(key) ?? new RateLimiter(this.peers.alone ? undefined : peerCoordinator(this.peers, key))
    this.limiters.set(key, limiter)
    return limiter
  }
}

function peerCoordinator(peers: Peers, key: string) {
  let waiting = false
  return {
    publish: (use: Use) => void peers.publish(TOPIC, { key, use }),
    withLock(admit: () => void) {
      if (waiting) return
      waiting = true
      const admitNow = () => {
        waiting = false
        admit()
      }
      const turn = async () => {
        await peers.catchUp()
        admitNow()
        await peers.catchUp()
      }
      // With the database away there is nobody to ask, and this process goes by what it has received.
      peers.exclusive(`${TOPIC} ${key}`, turn).catch(admitNow)
    },
  }
}
