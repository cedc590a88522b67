import { createPostgresBackend, Queue, runMigrations, Worker } from 'bullmq'
import { createPool } from '../postgres/pool.ts'

const QUEUE = 'runs'
const CONNECTIONS = 5
/** A job whose worker has not renewed its lock for this long goes to another. */
const LOCK_MS = 6000

export type RunJobsOptions = {
  /** How many runs this process may hold. With 0 it only adds jobs. */
  concurrency: number
  /** Resolves when the run no longer needs this process. */
  work(runId: string): Promise<void>
  onLocksLost(runIds: string[]): void
  onError(error: Error): void
}

export type RunJobs = Awaited<ReturnType<typeof openRunJobs>>

/**
 * BullMQ, on the same PostgreSQL as the store. A job has its run's id and nothing else, so a run has one at most. It
 * decides who tries to own the run; the run's epoch decides who does.
 */
export async function openRunJobs(url: string, { concurrency, work, onLocksLost, onError }: RunJobsOptions) {
  // A job that a crash loses is made again from its run's row, so none need wait for the disk.
  const connection = createPool(url, CONNECTIONS, 'SET search_path = bullmq; SET synchronous_commit = off')
  const client = await connection.connect()
  await runMigrations(client).finally(() => client.release())

  const defaultJobOptions = { removeOnComplete: true, removeOnFail: true }
  const queue = new Queue(QUEUE, { connection, defaultJobOptions }, createPostgresBackend).on('error', onError)
  const worker = new Worker(
    QUEUE,
    (job) => work(job.name),
    {
      connection,
      autorun: concurrency > 0,
      concurrency: concurrency || 1,
      lockDuration: LOCK_MS,
      lockRenewTime: LOCK_MS / 3,
      skipStalledCheck: true,
      stalledInterval: 400,
      maxStalledCount: 2 ** 31 - 1,
      drainDelay: 1,
      runRetryDelay: 500,
    },
    createPostgresBackend,
  )
  worker.on('error', onError).on('lockRenewalFailed', onLocksLost)

  async function add(runIds: string[]): Promise<void> {
    if (runIds.length > 0) await queue.addBulk(runIds.map((name) => ({ name, data: {}, opts: { jobId: name } })))
  }

  return {
    add,
    async addMissing(runIds: string[]): Promise<void> {
      const present = new Set(runIds.length > 0 ? await queue.getRanges(['waiting', 'active'], 0, -1) : [])
      await add(runIds.filter((id) => !present.has(id)))
    },
    /** Hands the jobs whose locks have run out to other workers. */
    recoverStalled: () => worker.getBackend().moveStalledJobsToWait(),
    /** Takes no more jobs, and resolves when those in hand are done. */
    finish: () => worker.close(),
    async close(): Promise<void> {
      await queue.close()
      await connection.end()
    },
  }
}
