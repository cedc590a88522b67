import { pauseIfDue } from '../slices.ts'

const YIELD_AFTER_MS = 10

/** Pure steps never wait for anything, so a long stretch of them must yield, to let the server answer and timers fire. */
export class TimeSlice {
  private startedAt = Date.now()
  private nextTurn: Promise<void> | undefined

  constructor(private readonly lengthMs = YIELD_AFTER_MS) {}

  restart(): void {
    this.startedAt = Date.now()
  }

  /** The next turn of the event loop, if the run has held the thread for long enough. */
  pauseIfUsedUp(): Promise<void> | undefined {
    if (Date.now() - this.startedAt >= this.lengthMs) {
      // Runs that yield take turns with each other too, or a turn would last as long as all their slices together.
      this.nextTurn ??= new Promise(setImmediate).then(pauseIfDue).then(() => {
        this.nextTurn = undefined
      })
    }
    return this.nextTurn
  }
}
