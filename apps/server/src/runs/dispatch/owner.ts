import { setTimeout as sleep } from 'node:timers/promises'
import type { InboxMessage } from '@skein/engine'
import {
  abandonRun,
  type Claim,
  Committer,
  claimRuns,
  type Lease,
  type NewRun,
  type RunLimit,
  stillOwns,
} from '@skein/store/runs'
import { orgById } from '../../platform/context.ts'
import { restoreRequest } from '../records/request.ts'
import type { DispatchServices } from './context.ts'
import type { RunEnd } from './dispatcher.ts'
import { type ClaimedRun, type RunInProgress, work } from './worker.ts'

const DRAIN_MS = 30_000
const CLAIMS_AT_ONCE = 100
const STORE_RETRY_MS = 500

/** A run that this process owns or is claiming. */
class HeldRun {
  lease: Lease | undefined
  working: RunInProgress | undefined
  /** These came while it had no execution to take them. */
  messages: InboxMessage[] = []
  woken = false
  /** Its first write failed, so there is no such run. */
  refused = false
  markReleased = () => {}
  readonly released = new Promise<void>((resolve) => {
    this.markReleased = resolve
  })
}

/** Hears when an organization gets room, and when one of its runs finds none. */
export type CapacityListener = { slotFreed(orgId: string): void; runQueued(orgId: string): void }

/** The root runs that this process holds: it claims them, executes them, and lets them go. */
export class Owner {
  readonly committer: Committer
  readonly runLimit: RunLimit
  private readonly held = new Map<string, HeldRun>()
  private readonly wanted = new Set<string>()
  private readonly runningByOrg = new Map<string, number>()
  private running = 0
  private claiming: Promise<void> | undefined
  private closing = false

  constructor(
    private readonly app: DispatchServices,
    private readonly capacity: CapacityListener,
  ) {
    this.committer = new Committer(app.unbound, (err, runIds) =>
      app.log.error({ err, runIds }, 'The database refused a commit. These runs wait until it is stored.'),
    )
    const running = app.peers.alone ? (orgId: string) => this.runningIn(orgId) : undefined
    this.runLimit = { limit: app.settings.runsPerOrg, running }
  }

  holds(runId: string): boolean {
    return this.held.has(runId)
  }

  /** For a database's only server. Any run that is being claimed may turn out to be this organization's. */
  hasFreeSlot(orgId: string): boolean {
    return this.runningIn(orgId) + (this.held.size - this.running) < this.runLimit.limit
  }

  /** Executes a run that is not stored yet. */
  begin(job: ClaimedRun, run: NewRun) {
    const held = new HeldRun()
    this.held.set(job.lease.id, held)
    // In this order the first commit is in time to share the run's own transaction. No outside call begins before it.
    const outcome = this.execute(job, held)
    const stored = this.committer.create(job.lease, run)
    stored.catch(() => {
      held.refused = true
    })
    return { stored, outcome }
  }

  /** Claims a stored run. Resolves once this process no longer holds it, or could not get it. */
  async take(runId: string): Promise<void> {
    if (!this.closing && !this.held.has(runId)) {
      this.held.set(runId, new HeldRun())
      this.requestClaim(runId)
    }
    await this.held.get(runId)?.released
  }

  /** Gives `false` if the run is not held here. */
  deliver(runId: string, messages: InboxMessage[]): boolean {
    const held = this.held.get(runId)
    if (!held) return false
    held.woken = true
    if (held.working) held.working.execution.deliver(messages)
    else held.messages.push(...messages)
    return true
  }

  /** Stops a run that has another owner by now, without waiting for its next commit to be refused. */
  async dropIfLost(runId: string): Promise<void> {
    const { lease, working } = this.held.get(runId) ?? {}
    if (lease && !(await stillOwns(this.app.unbound, lease))) working?.execution.stop()
  }

  /** Takes no more runs, and gives the calls in flight time to finish. */
  async close(): Promise<void> {
    this.closing = true
    await this.claiming
    const working = [...this.held.values()].flatMap((held) => held.working ?? [])
    for (const { execution } of working) execution.drain()
    await Promise.race([Promise.allSettled(working.map(({ done }) => done)), sleep(DRAIN_MS, null, { ref: false })])
    for (const { execution } of working) execution.stop()
    await this.committer.close()
    for (const held of this.held.values()) held.markReleased()
  }

  private runningIn(orgId: string): number {
    return this.runningByOrg.get(orgId) ?? 0
  }

  private count({ orgId }: Lease, change: 1 | -1): void {
    this.running += change
    this.runningByOrg.set(orgId, this.runningIn(orgId) + change)
  }

  private async execute(job: ClaimedRun, held: HeldRun): Promise<RunEnd | undefined> {
    const { id } = job.lease
    held.lease = job.lease
    this.count(job.lease, 1)
    try {
      held.working = work(job, this.committer)
      if (held.messages.length > 0) held.working.execution.deliver(held.messages)
      const result = await held.working.done
      if (result === 'stopped' && !this.closing && !held.refused) {
        this.app.log.warn({ runId: id }, 'A run stopped here, and is left to its next owner')
      }
      // A message that came as the run parked reached an execution that no longer listened.
      this.release(id, held, result === 'parked' && held.woken)
      return typeof result === 'object' ? result : undefined
    } catch (error) {
      await this.releaseAfterError(id, held, error)
      return undefined
    }
  }

  private release(runId: string, held: HeldRun, again: boolean): void {
    if (held.lease) {
      this.count(held.lease, -1)
      this.capacity.slotFreed(held.lease.orgId)
    }
    if (again && !this.closing) {
      Object.assign(held, { lease: undefined, working: undefined, messages: [], woken: false })
      this.requestClaim(runId)
    } else {
      this.held.delete(runId)
      held.markReleased()
    }
  }

  private requestClaim(runId: string): void {
    this.wanted.add(runId)
    this.claiming ??= this.claimWanted()
  }

  private async claimWanted(): Promise<void> {
    await new Promise(setImmediate)
    while (this.wanted.size > 0 && !this.closing) {
      const batch = []
      for (const runId of this.wanted) {
        this.wanted.delete(runId)
        if (batch.push(runId) === CLAIMS_AT_ONCE) break
      }
      await this.claim(batch)
      await new Promise(setImmediate)
    }
    this.claiming = undefined
  }

  private async claim(runIds: string[]): Promise<void> {
    const { unbound, peers, log } = this.app
    const claimed = await claimRuns(unbound, runIds, this.runLimit).catch(async (err) => {
      log.error({ err }, 'The database failed while runs were being taken up. Trying again.')
      await sleep(STORE_RETRY_MS)
    })
    for (const orgId of claimed?.full ?? []) this.capacity.runQueued(orgId)
    // A run must find the secrets and models that were there when it was asked for.
    await peers.catchUp()
    for (const runId of runIds) {
      const held = this.held.get(runId)
      const claim = claimed?.claims.find(({ lease }) => lease.id === runId)
      if (!held) continue
      if (claim) await this.resume(claim, held).catch((error) => this.releaseAfterError(runId, held, error))
      else {
        // Its last owner may have died between ending it and saying so.
        this.app.feed.changed(runId)
        this.release(runId, held, !claimed || held.woken)
      }
    }
  }

  private async resume({ lease, rows, inbox, ...stored }: Claim, held: HeldRun): Promise<void> {
    held.messages.unshift(...inbox)
    const org = await orgById(this.app, lease.orgId)
    const request = await restoreRequest(org, { ...stored, identity: lease })
    if (!this.closing) void this.execute({ org, lease, request, rows }, held)
  }

  /** The cause, such as a wrong encryption key, may be mended, so the run is kept unless it was cancelled. */
  private async releaseAfterError(runId: string, held: HeldRun, err: unknown): Promise<void> {
    this.app.log.error({ err, runId }, 'A run cannot go on, and will be tried again')
    if (held.messages.some(({ type }) => type === 'cancel')) {
      await abandonRun(this.app.unbound, runId).catch((err) => this.app.log.error({ err, runId }, 'Cancelling failed'))
      this.app.feed.changed(runId)
    }
    this.release(runId, held, false)
  }
}
