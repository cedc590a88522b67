import type { Unit } from './unit.ts'

const YIELD_AFTER_MS = 10

/** When a run may use the thread, which of its units can only wait for a person, and whether it is winding down. */
export class Pace {
  draining = false
  private callsInFlight = 0
  private burstStart = Date.now()
  private breath: Promise<void> | undefined
  private suspects = new Set<Unit>()

  constructor(
    private readonly onQuiet: () => void,
    private readonly yieldAfterMs = YIELD_AFTER_MS,
  ) {}

  get isQuiet(): boolean {
    return this.callsInFlight === 0
  }

  beginBurst(): void {
    this.burstStart = Date.now()
  }

  /** Pure steps never wait for anything, so a long stretch of them must let the server answer and timers fire. */
  pause(now: number): Promise<void> | undefined {
    if (now - this.burstStart >= this.yieldAfterMs) {
      this.breath ??= new Promise((resume) =>
        setImmediate(() => {
          this.breath = undefined
          resume()
        }),
      )
    }
    return this.breath
  }

  async count<T>(call: Promise<T>): Promise<T> {
    this.callsInFlight++
    try {
      return await call
    } finally {
      if (--this.callsInFlight === 0 && this.draining) setImmediate(this.onQuiet)
    }
  }

  /**
   * The unit has an approval below it and no work in flight. That means rest only if it is still so on the next turn of
   * the event loop, by when every step that could start has started.
   */
  suspectRest(unit: Unit): void {
    if (this.suspects.size === 0) setImmediate(() => this.review())
    this.suspects.add(unit)
  }

  private review(): void {
    const deepestFirst = [...this.suspects].sort((a, b) => b.level - a.level)
    this.suspects = new Set()
    // A unit that gives up its seat lets another start, so those above it must be looked at again afterwards.
    let handedOverAt = -1
    for (const unit of deepestFirst) {
      if (unit.level < handedOverAt) this.suspectRest(unit)
      else if (unit.restIfIdle()) handedOverAt = Math.max(handedOverAt, unit.level)
    }
  }
}
