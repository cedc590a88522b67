/** Counts a run's calls to outside services, so that a server that is stopping can let them finish. */
export class OutsideCalls {
  /** No further call may start. */
  draining = false
  inFlight = 0

  constructor(private readonly onDrained: () => void) {}

  async track<T>(call: Promise<T>): Promise<T> {
    this.inFlight++
    try {
      return await call
    } finally {
      if (--this.inFlight === 0 && this.draining) setImmediate(this.onDrained)
    }
  }
}
