import { setImmediate as nextTurn } from 'node:timers/promises'
import type { Logger } from 'pino'

/** Work that a request begins and whose answer must not wait for it. A stop waits for it, and a crash loses it. */
export class AfterAnswer {
  readonly #running = new Set<Promise<void>>()

  constructor(private readonly log: Logger) {}

  run(name: string, work: () => Promise<void>): void {
    const running = nextTurn()
      .then(work)
      .catch((err) => this.log.error({ err }, `${name} failed`))
      .finally(() => this.#running.delete(running))
    this.#running.add(running)
  }

  async settled(): Promise<void> {
    while (this.#running.size > 0) await Promise.all(this.#running)
  }
}
