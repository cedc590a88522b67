import type { Unit } from './unit.ts'

/** Suspends idle units on the next turn of the event loop, by when every step that could start has started. */
export class IdleChecks {
  private scheduled = new Set<Unit>()

  schedule(unit: Unit): void {
    if (this.scheduled.size === 0) setImmediate(() => this.run())
    this.scheduled.add(unit)
  }

  private run(): void {
    const deepestFirst = [...this.scheduled].sort((a, b) => b.level - a.level)
    this.scheduled = new Set()
    // A unit that releases its permit lets another start, so those above it must be checked again afterwards.
    let releasedAt = -1
    for (const unit of deepestFirst) {
      if (unit.level < releasedAt) this.schedule(unit)
      else if (unit.suspendIfIdle()) releasedAt = Math.max(releasedAt, unit.level)
    }
  }
}
