import type { Unit } from './unit.ts'

/** Bounds how many loop members or delegated tasks work at once. */
export class Semaphore {
  private readonly queue: (() => void)[] = []

  constructor(private free: number) {}

  /** Resolves with a permit that is held. */
  async permit(): Promise<Permit> {
    const permit = new Permit(this)
    await permit.acquire()
    return permit
  }

  acquire(): Promise<void> {
    if (this.free <= 0) return new Promise((acquired) => this.queue.push(acquired))
    this.free--
    return Promise.resolve()
  }

  /** For work that has already begun to move. It may exceed the bound. */
  acquireAtOnce(): void {
    this.free--
  }

  /** Gives `true` if someone was waiting. */
  release(): boolean {
    const next = this.free < 0 ? undefined : this.queue.shift()
    if (next) next()
    else this.free++
    return next !== undefined
  }
}

export class Permit {
  private held: Promise<void> | undefined

  constructor(private readonly semaphore: Semaphore) {}

  acquire(): Promise<void> {
    this.held ??= this.semaphore.acquire()
    return this.held
  }

  release(): boolean {
    if (!this.held) return false
    this.held = undefined
    return this.semaphore.release()
  }

  /** Releases the permit while the unit is suspended, unless it waits out a delay, which is part of its work. */
  follow(unit: Unit): void {
    unit.listen({
      beforeActive: () => this.acquire(),
      active: () => {
        if (!this.held) this.semaphore.acquireAtOnce()
        this.held ??= Promise.resolve()
      },
      suspended: () => !unit.span.delays?.size && this.release(),
      closed: () => this.release(),
    })
  }
}
