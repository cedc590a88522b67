import type { Platform } from './context.ts'

/** Background work that is repeated, one round at a time. A round that fails is logged once, and tried again. */
export class Loop {
  readonly #stopping = new AbortController()
  #running: Promise<void> | undefined
  #isDue = false
  #endSleep = () => {}

  constructor(
    private readonly app: Pick<Platform, 'log'>,
    private readonly name: string,
    private readonly everyMs: number,
    private readonly round: (stopping: AbortSignal) => Promise<unknown>,
  ) {}

  start(): void {
    this.#running = this.#repeat()
  }

  /** Begins the next round now, or as soon as this one is over. */
  runNow(): void {
    this.#isDue = true
    this.#endSleep()
  }

  async stop(): Promise<void> {
    this.#stopping.abort()
    this.runNow()
    await this.#running
  }

  async #repeat(): Promise<void> {
    const { signal } = this.#stopping
    let failing = false
    for (await this.#sleep(); !signal.aborted; await this.#sleep()) {
      this.#isDue = false
      try {
        await this.round(signal)
        failing = false
      } catch (err) {
        if (!failing && !signal.aborted) this.app.log.error({ err }, `${this.name} failed. Trying again.`)
        failing = true
      }
    }
  }

  #sleep(): Promise<void> {
    return new Promise((resolve) => {
      const timer = setTimeout(resolve, this.#isDue ? 0 : this.everyMs)
      this.#endSleep = () => {
        clearTimeout(timer)
        setImmediate(resolve)
      }
    })
  }
}
