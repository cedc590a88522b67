import type { InboxMessage, RunRequest } from '@skein/engine'
import type { NewRun, RunIdentity } from '@skein/store/runs'
import type { DispatchServices, Org } from './context.ts'
import { type Dispatcher, shuttingDown } from './dispatcher.ts'
import { Owner } from './owner.ts'
import { Sweeper, type SweepTarget } from './sweeper.ts'

/** Runs everything in this process. It relies on being the database's only server, which the store's lock ensures. */
export class LocalDispatcher implements Dispatcher, SweepTarget {
  readonly orphansEveryMs = 30_000
  private readonly owner: Owner
  private readonly sweeper: Sweeper
  private closing = false

  constructor(private readonly app: DispatchServices) {
    this.sweeper = new Sweeper(app, () => this.owner.runLimit, this)
    this.owner = new Owner(app, this.sweeper)
  }

  async open(): Promise<void> {
    await this.sweeper.start()
  }

  start(org: Org, identity: RunIdentity, request: RunRequest, run: NewRun) {
    if (this.closing) throw shuttingDown()
    const { owner, sweeper } = this
    const lease = { ...identity, epoch: 1 }
    if (owner.hasFreeSlot(org.id) && !sweeper.hasQueue(org.id))
      return owner.begin({ org, lease, request, rows: [] }, run)
    const stored = owner.committer.create(lease, { ...run, queued: true }).then(() => sweeper.runQueued(org.id))
    return { stored }
  }

  wake(runId: string, messages: InboxMessage[]): void {
    this.app.feed.changed(runId)
    if (!this.owner.deliver(runId, messages)) void this.owner.take(runId)
  }

  async offer(runIds: string[]): Promise<void> {
    for (const runId of runIds) void this.owner.take(runId)
  }

  async close(): Promise<void> {
    this.closing = true
    await Promise.all([this.sweeper.stop(), this.owner.close()])
  }
}
