import { setTimeout as sleep } from 'node:timers/promises'
import type { InboxMessage, RunRequest } from '@skein/engine'
import type { Presence, RunJobs } from '@skein/store/jobs'
import { inboxesOf, type NewRun, NoFreeSlot, type RunIdentity, unreadInboxes } from '@skein/store/runs'
import { Loop } from '../../platform/loop.ts'
import type { DispatchServices, Org } from './context.ts'
import { type Dispatcher, shuttingDown } from './dispatcher.ts'
import { type CapacityListener, Owner } from './owner.ts'
import { Sweeper, type SweepTarget } from './sweeper.ts'

const WOKEN = 'run woken'
/** No worker is seen during an outage. Live ones get this long after it to show themselves. */
const RENEWAL_GRACE_MS = 3000
const CLOSE_TIMEOUT_MS = 2000
/** A server that holds fewer runs begins a new one itself. Past that, the queue shares them among all workers. */
const BEGIN_BELOW = 100

/**
 * Shares runs among all processes on one PostgreSQL. A run that is not begun where it was accepted is stored as `queued`
 * and then gets a job. The two cannot share a transaction, so the sweeper adds the jobs that are missing.
 */
export class QueueDispatcher implements Dispatcher, SweepTarget, CapacityListener {
  readonly orphansEveryMs = 3000
  private readonly owner: Owner
  private readonly sweeper: Sweeper
  private readonly jobless: string[] = []
  private readonly waitingForRoom: (() => void)[] = []
  private jobs: RunJobs | undefined
  private presence: Presence | undefined
  private renewals: Loop | undefined
  private adding: Promise<void> | undefined
  private mayHaveLostRuns = false
  private closing = false

  constructor(
    private readonly app: DispatchServices,
    private readonly url: string,
  ) {
    this.owner = new Owner(app, this)
    this.sweeper = new Sweeper(app, this.owner, this)
  }

  async open(): Promise<void> {
    const { openPresence, openRunJobs, RENEW_PRESENCE_MS } = await import('@skein/store/jobs')
    const { peers, settings } = this.app
    peers.subscribe<string>(WOKEN, (runId) => {
      if (this.owner.held.get(runId)) inboxesOf(this.app.unbound, [runId]).then(this.deliver, this.leaveToSweeper)
    })
    const presence = openPresence(this.url, this.owner.id)
    this.presence = presence
    await presence.renew()
    this.renewals = new Loop(this.app, 'Showing that this process lives', RENEW_PRESENCE_MS, async () => {
      if (!(await presence.renew())) this.mayHaveLostRuns = true
    })
    this.renewals.start()
    const work = settings.runsPerWorker > 0 ? (runIds: string[]) => this.work(runIds) : undefined
    this.jobs = await openRunJobs(this.url, { work, onError: this.leaveToSweeper })
    await this.sweeper.start()
  }

  holdSuspects(until: Promise<unknown>): void {
    this.owner.suspects.holdUntil(until)
  }

  start(org: Org, identity: RunIdentity, request: RunRequest, run: NewRun) {
    if (this.closing) throw shuttingDown()
    const isBusy = this.owner.held.load >= Math.min(BEGIN_BELOW, this.app.settings.runsPerWorker)
    if (isBusy || run.inOrder || this.sweeper.hasQueue(org.id)) return { stored: this.enqueue(identity, run) }
    const { stored, outcome } = this.owner.begin({ org, lease: { ...identity, epoch: 1 }, request }, run)
    return {
      stored: stored.catch((error) =>
        error instanceof NoFreeSlot ? this.enqueue(identity, run) : Promise.reject(error),
      ),
      outcome,
    }
  }

  wake(runId: string, messages: InboxMessage[]): void {
    if (!this.tellOwner(runId, messages)) this.addJob(runId)
  }

  async cancel(runId: string, messages: InboxMessage[]): Promise<void> {
    if (!this.tellOwner(runId, messages)) await this.owner.cancel(runId)
  }

  async offer(runIds: string[]): Promise<void> {
    await this.jobs?.addMissing(runIds.filter((runId) => !this.owner.held.get(runId)))
  }

  async maintain(steadyMs: number): Promise<void> {
    // A claim that was refused makes room too.
    if (this.room > 0) this.takeJobsAgain()
    if (this.owner.held.size > 0) this.deliver(await unreadInboxes(this.app.unbound, this.owner.id))
    if (this.mayHaveLostRuns) await this.owner.dropLost(this.owner.held.ids())
    this.mayHaveLostRuns = false
    if (steadyMs <= RENEWAL_GRACE_MS) return
    if (await this.presence?.removeAbsent()) this.sweeper.findOrphansNow()
    // A closed BullMQ worker never answers, and the sweep must go on to let drained runs go.
    if (!this.closing) await this.jobs?.recoverStalled()
  }

  slotFreed(run: RunIdentity): void {
    this.sweeper.slotFreed(run)
    this.waitingForRoom.shift()?.()
    if (this.closing) this.sweeper.findOrphansNow()
  }

  runQueued(orgId: string): void {
    this.sweeper.runQueued(orgId)
  }

  async close(): Promise<void> {
    this.closing = true
    this.takeJobsAgain()
    const finished = this.jobs?.finish().catch(this.leaveToSweeper)
    // The sweeper stops last, so that a cancellation still reaches a run that is draining.
    await this.owner.close()
    const closed = Promise.all([finished, this.sweeper.stop(), this.renewals?.stop()]).then(() =>
      Promise.all([this.jobs?.close(), this.presence?.close()]),
    )
    await Promise.race([closed.catch(this.leaveToSweeper), sleep(CLOSE_TIMEOUT_MS, null, { ref: false })])
  }

  private async enqueue(identity: RunIdentity, run: NewRun): Promise<void> {
    await this.owner.committer.create({ ...identity, epoch: 0 }, { ...run, queued: true })
    if (this.sweeper.hasQueue(identity.orgId)) this.sweeper.runQueued(identity.orgId)
    else this.addJob(identity.id)
  }

  /** Gives `true` if that is this process. Otherwise the run may be parked, or its owner must look in its inbox. */
  private tellOwner(runId: string, messages: InboxMessage[]): boolean {
    this.app.feed.changed(runId)
    if (this.owner.deliver(runId, messages)) return true
    void this.app.peers.publish(WOKEN, runId)
    return false
  }

  private get room(): number {
    return this.closing ? 0 : Math.max(0, this.app.settings.runsPerWorker - this.owner.held.load)
  }

  private async work(runIds: string[]): Promise<void> {
    // A run may have been round another worker, which owned it meanwhile.
    await this.owner.dropLost(runIds).catch(this.leaveToSweeper)
    const { room } = this
    await Promise.all([this.owner.take(runIds.slice(0, room)), this.jobs?.add(runIds.slice(room))])
    // BullMQ sends no further job in the place of one that is not done.
    if (this.room === 0 && !this.closing) await new Promise<void>((proceed) => this.waitingForRoom.push(proceed))
  }

  private takeJobsAgain(): void {
    for (const proceed of this.waitingForRoom.splice(0)) proceed()
  }

  private addJob(runId: string): void {
    this.jobless.push(runId)
    this.adding ??= this.addJobs()
  }

  /** Runs that were stored in one transaction share their jobs, as do those that come while jobs are being added. */
  private async addJobs(): Promise<void> {
    await new Promise(setImmediate)
    while (this.jobs && this.jobless.length > 0) await this.jobs.add(this.jobless.splice(0)).catch(this.leaveToSweeper)
    this.adding = undefined
  }

  private readonly deliver = (inboxes: Map<string, InboxMessage[]>) => {
    for (const [runId, messages] of inboxes) this.owner.deliver(runId, messages)
  }

  /** The sweeper makes up for what failed, and reports an outage once. */
  private readonly leaveToSweeper = (err: unknown) => this.app.log.debug({ err }, 'A call to the job queue failed')
}
