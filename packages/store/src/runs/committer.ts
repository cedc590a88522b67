import { bytesToRead, type Commit, type InboxMessage } from '@skein/engine'
import { DiskFailure, StoreFailure } from '../base/failures.ts'
import type { UnboundDb } from '../base/handles.ts'
import { withoutSlot } from './admission.ts'
import { type Lease, LeaseLost, type NewRun, NoFreeSlot } from './lease.ts'
import { type Write, writeBatch } from './write-batch.ts'

type Waiter = { resolve(inbox: InboxMessage[]): void; reject(error: unknown): void }
type Job = Write & { waiters: Waiter[]; failures: number; notBefore: number }

const MAX_RUNS = 500
const MAX_CHARACTERS = 8_000_000
const FIRST_RETRY_MS = 100
const LAST_RETRY_MS = 3000

/**
 * Stores the writes of all runs in shared transactions, one at a time, so that they share each wait for the disk.
 * A new run that cannot be stored is refused. A commit of an acknowledged run is tried until it is stored.
 */
export class Committer {
  private readonly fresh = new Map<Lease, Job>()
  /** Kept apart, so that a commit that keeps failing never shares a transaction with new ones. */
  private readonly failed = new Set<Job>()
  private readonly refused = new WeakSet<Lease>()
  private working: Promise<void> | undefined
  private retryTimer: NodeJS.Timeout | undefined
  private closed = false

  constructor(
    private readonly db: UnboundDb,
    private readonly onFailure: (error: unknown, runIds: string[]) => void,
    /** Given where processes share the database, so that none can tell by itself whether a run that it begins has room. */
    private readonly runsPerOrg?: number,
  ) {}

  /** The run may commit before this resolves. If this rejects, so do its commits. */
  async create(lease: Lease, created: NewRun): Promise<void> {
    await this.enqueue({ lease, created })
  }

  /** Gives the messages that kept the run from parking. A run has at most one commit in flight. */
  commit(lease: Lease, commit: Commit, simulated?: ReadonlySet<number>): Promise<InboxMessage[]> {
    return this.enqueue({ lease, commit, simulated })
  }

  /** Finishes the transaction in hand, and refuses the rest. */
  async close(): Promise<void> {
    this.closed = true
    await this.working
    clearTimeout(this.retryTimer)
    for (const job of [...this.fresh.values(), ...this.failed]) this.refuse(job, new LeaseLost(job.lease.id))
  }

  private enqueue(write: Write): Promise<InboxMessage[]> {
    if (this.closed || this.refused.has(write.lease)) return Promise.reject(new LeaseLost(write.lease.id))
    return new Promise((resolve, reject) => {
      const job = this.fresh.get(write.lease) ?? { ...write, waiters: [], failures: 0, notBefore: 0 }
      this.fresh.set(write.lease, Object.assign(job, write))
      job.waiters.push({ resolve, reject })
      this.working ??= this.work()
    })
  }

  private async work(): Promise<void> {
    do {
      // Lets in every request and step that is ready, which is what makes the batch.
      await new Promise(setImmediate)
      if (this.closed) break
      await this.attempt(this.takeFresh())
      await this.attempt(this.takeDue())
    } while (this.fresh.size > 0)
    this.working = undefined
    if (this.failed.size === 0) return
    clearTimeout(this.retryTimer)
    this.retryTimer = setTimeout(() => {
      this.working ??= this.work()
    }, FIRST_RETRY_MS)
  }

  private takeFresh(): Job[] {
    const batch = batchOf(this.fresh.values())
    for (const job of batch) this.fresh.delete(job.lease)
    return batch
  }

  private takeDue(): Job[] {
    const batch = batchOf([...this.failed].filter((job) => job.notBefore <= Date.now()))
    for (const job of batch) this.failed.delete(job)
    return batch
  }

  private async attempt(jobs: Job[]): Promise<void> {
    if (jobs.length === 0) return
    try {
      const { written, unadmitted } = await this.db.write(async (tx) => {
        const begun = jobs.filter(({ created }) => created && !created.queued).map(({ lease }) => lease)
        const unadmitted = new Set(this.runsPerOrg === undefined ? [] : await withoutSlot(tx, begun, this.runsPerOrg))
        return {
          unadmitted,
          written: await writeBatch(
            tx,
            jobs.filter(({ lease }) => !unadmitted.has(lease)),
          ),
        }
      })
      for (const job of jobs) {
        const inbox = written.get(job.lease.id)
        if (!inbox) this.refuse(job, unadmitted.has(job.lease) ? new NoFreeSlot() : new LeaseLost(job.lease.id))
        else for (const waiter of job.waiters) waiter.resolve(inbox)
      }
    } catch (error) {
      if (jobs.length === 1 || isOutage(error)) return this.fail(jobs, error)
      // Halving finds the write at fault, such as one too large for what is left of the disk, and spares the others.
      await this.attempt(jobs.slice(0, jobs.length >> 1))
      await this.attempt(jobs.slice(jobs.length >> 1))
    }
  }

  private fail(jobs: Job[], error: unknown): void {
    const stalled = jobs.filter((job) => !job.created && job.failures === 0)
    if (stalled.length > 0)
      this.onFailure(
        error,
        stalled.map(({ lease }) => lease.id),
      )
    for (const job of jobs) {
      if (job.created) this.refuse(job, error)
      else {
        job.notBefore = Date.now() + Math.min(LAST_RETRY_MS, FIRST_RETRY_MS * 2 ** job.failures++)
        this.failed.add(job)
      }
    }
  }

  private refuse({ lease, waiters }: Job, error: unknown): void {
    this.refused.add(lease)
    const next = this.fresh.get(lease)
    this.fresh.delete(lease)
    for (const waiter of waiters.concat(next?.waiters ?? [])) waiter.reject(error)
  }
}

/** No smaller transaction would fare better, and each try may cost a timeout. */
const isOutage = (error: unknown) => error instanceof StoreFailure && !(error instanceof DiskFailure)

function batchOf(jobs: Iterable<Job>): Job[] {
  const batch = []
  let characters = 0
  for (const job of jobs) {
    batch.push(job)
    characters += job.commit?.row?.length ?? 0
    for (const ref of job.commit?.refs ?? []) if (ref.unstored.length > 0) characters += bytesToRead(ref)
    if (batch.length === MAX_RUNS || characters > MAX_CHARACTERS) break
  }
  return batch
}
