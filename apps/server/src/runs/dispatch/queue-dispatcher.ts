import { setTimeout as sleep } from 'node:timers/promises'
import type { InboxMessage, RunRequest } from '@skein/engine'
import type { RunJobs } from '@skein/store/jobs'
import { type NewRun, type RunIdentity, unreadInboxes } from '@skein/store/runs'
import type { DispatchServices, Org } from './context.ts'
import { type Dispatcher, shuttingDown } from './dispatcher.ts'
import { Owner } from './owner.ts'
import { Sweeper, type SweepTarget } from './sweeper.ts'

const WOKEN = 'run woken'
/** An outage lets every job's lock run out. Live workers get this long after one to renew theirs. */
const RENEWAL_GRACE_MS = 3000
const CLOSE_TIMEOUT_MS = 2000

/**
 * Shares runs among all processes on one PostgreSQL. A run is stored as `queued` and then gets a job. The two cannot
 * share a transaction, so the sweeper adds the jobs that are missing.
 */
export class QueueDispatcher implements Dispatcher, SweepTarget {
  readonly orphansEveryMs = 3000
  private readonly owner: Owner
  private readonly sweeper: Sweeper
  /** Held here, though their jobs have gone elsewhere. */
  private readonly lockLost = new Set<string>()
  private readonly jobless: string[] = []
  private jobs: RunJobs | undefined
  private closing = false

  constructor(
    private readonly app: DispatchServices,
    private readonly url: string,
  ) {
    this.sweeper = new Sweeper(app, () => this.owner.runLimit, this)
    this.owner = new Owner(app, this.sweeper)
  }

  async open(): Promise<void> {
    const { openRunJobs } = await import('@skein/store/jobs')
    this.app.peers.subscribe<string>(WOKEN, (runId) => {
      if (this.owner.holds(runId)) this.readInboxes((id) => id === runId).catch(this.leaveToSweeper)
    })
    this.jobs = await openRunJobs(this.url, {
      concurrency: this.app.settings.runsPerWorker,
      work: (runId) => this.work(runId),
      onLocksLost: (runIds) => {
        for (const runId of runIds) this.lockLost.add(runId)
      },
      onError: this.leaveToSweeper,
    })
    await this.sweeper.start()
  }

  start(org: Org, identity: RunIdentity, _request: RunRequest, run: NewRun) {
    if (this.closing) throw shuttingDown()
    const stored = this.owner.committer.create({ ...identity, epoch: 0 }, { ...run, queued: true }).then(() => {
      if (this.sweeper.hasQueue(org.id)) this.sweeper.runQueued(org.id)
      else this.addJob(identity.id)
    })
    return { stored }
  }

  wake(runId: string, messages: InboxMessage[]): void {
    this.app.feed.changed(runId)
    if (this.owner.deliver(runId, messages)) return
    // It is either parked, and needs a job, or has an owner, who must look in its inbox.
    this.addJob(runId)
    void this.app.peers.publish(WOKEN, runId)
  }

  async offer(runIds: string[]): Promise<void> {
    await this.jobs?.addMissing(runIds.filter((runId) => !this.owner.holds(runId)))
  }

  async maintain(steadyMs: number): Promise<void> {
    await this.readInboxes((runId) => this.owner.holds(runId))
    for (const runId of this.lockLost) {
      if (this.owner.holds(runId)) await this.owner.dropIfLost(runId)
      else this.lockLost.delete(runId)
    }
    if (steadyMs > RENEWAL_GRACE_MS) await this.jobs?.recoverStalled()
  }

  async close(): Promise<void> {
    this.closing = true
    const finished = this.jobs?.finish().catch(this.leaveToSweeper)
    // The sweeper stops last, so that a cancellation still reaches a run that is draining.
    await this.owner.close()
    const closed = Promise.all([finished, this.sweeper.stop()]).then(() => this.jobs?.close())
    await Promise.race([closed.catch(this.leaveToSweeper), sleep(CLOSE_TIMEOUT_MS, null, { ref: false })])
  }

  private async work(runId: string): Promise<void> {
    // The job may have been round another worker, which owned the run meanwhile.
    await this.owner.dropIfLost(runId).catch(this.leaveToSweeper)
    await this.owner.take(runId)
  }

  private addJob(runId: string): void {
    // Runs that were stored in one transaction get their jobs in one statement.
    if (this.jobless.push(runId) > 1) return
    setImmediate(() => {
      const runIds = this.jobless.splice(0)
      this.jobs?.add(runIds).catch(this.leaveToSweeper)
    })
  }

  private async readInboxes(wanted: (runId: string) => boolean): Promise<void> {
    for (const [runId, messages] of await unreadInboxes(this.app.unbound, wanted)) this.owner.deliver(runId, messages)
  }

  /** The sweeper makes up for what failed, and reports an outage once. */
  private readonly leaveToSweeper = (err: unknown) => this.app.log.debug({ err }, 'A call to the job queue failed')
}
