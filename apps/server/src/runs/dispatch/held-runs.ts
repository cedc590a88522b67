import type { InboxMessage } from '@skein/engine'
import { holdsSlot, type Lease } from '@skein/store/runs'
import type { RunInProgress } from './worker.ts'

/** A run that this process owns or is claiming. */
export class HeldRun {
  lease: Lease | undefined
  working: RunInProgress | undefined
  /** These came while it had no execution to take them. */
  readonly messages: InboxMessage[] = []
  woken = false
  /** Its first write failed, so there is no such run. */
  refused = false
  markClaimed = () => {}

  constructor(readonly id: string) {}

  get isCancelled(): boolean {
    return this.messages.some(({ type }) => type === 'cancel')
  }

  /** Resolves once the claim was tried, whatever came of it. */
  claimed(): Promise<void> {
    return new Promise((resolve) => {
      this.markClaimed = resolve
    })
  }

  deliver(messages: InboxMessage[]): void {
    this.woken = true
    if (this.working) this.working.execution.deliver(messages)
    else this.messages.push(...messages.filter(({ id }) => !this.messages.some((known) => known.id === id)))
  }
}

/** The root runs that this process holds, and how many of each organization's it owns. */
export class HeldRuns {
  private readonly runs = new Map<string, HeldRun>()
  private readonly ownedByOrg = new Map<string, number>()
  private owned = 0
  private withoutSlot = 0

  get size(): number {
    return this.runs.size
  }

  /** Those that count towards `SKEIN_RUNS_PER_WORKER`. */
  get load(): number {
    return this.runs.size - this.withoutSlot
  }

  /** Any of these may turn out to be any organization's. */
  get beingClaimed(): number {
    return this.runs.size - this.owned
  }

  get(runId: string): HeldRun | undefined {
    return this.runs.get(runId)
  }

  ids(): string[] {
    return [...this.runs.keys()]
  }

  runningIn(orgId: string): number {
    return this.ownedByOrg.get(orgId) ?? 0
  }

  add(runId: string): HeldRun {
    const held = new HeldRun(runId)
    this.runs.set(runId, held)
    return held
  }

  own(held: HeldRun, lease: Lease): void {
    held.lease = lease
    this.count(lease, 1)
  }

  /** Gives `false` if it was removed before. */
  remove(held: HeldRun): boolean {
    if (this.runs.get(held.id) !== held) return false
    if (held.lease) this.count(held.lease, -1)
    return this.runs.delete(held.id)
  }

  private count(lease: Lease, change: 1 | -1): void {
    this.owned += change
    if (holdsSlot(lease)) this.ownedByOrg.set(lease.orgId, this.runningIn(lease.orgId) + change)
    else this.withoutSlot += change
  }
}
