import { createPostgresBackend, Queue, runMigrations, Worker } from 'bullmq'
import { newId } from '../base/ids.ts'
import { createPool } from '../postgres/pool.ts'

const QUEUE = 'runs'
const CONNECTIONS = 4
/** A job whose worker has not renewed its lock for this long goes to another. */
const LOCK_MS = 6000
/** More would make a run cheaper, and spread a burst less evenly over the workers. */
const RUNS_A_JOB = 25
const JOBS_AT_ONCE = 4

export type RunJobsOptions = {
  /** Resolves when this process has tried to claim the runs, and has room for more. Without it, it only adds jobs. */
  work?(runIds: string[]): Promise<void>
  onError(error: Error): void
}

export type RunJobs = Awaited<ReturnType<typeof openRunJobs>>

/** A job's id names its runs, so the ids alone tell which runs have a job. */
const jobIdOf = (runIds: string[]) => [newId('job'), ...runIds].join()
const runIdsOf = (jobId = '') => jobId.split(',').slice(1)

/**
 * BullMQ, on the same PostgreSQL as the store. A job offers a few runs to one worker. It decides who tries to own them;
 * each run's row decides who does, so a run that is offered twice comes to no harm.
 */
export async function openRunJobs(url: string, { work, onError }: RunJobsOptions) {
  // A job that a crash loses is made again from its runs' rows, so none need wait for the disk.
  const connection = createPool(url, CONNECTIONS, 'SET search_path = bullmq; SET synchronous_commit = off')
  const client = await connection.connect()
  await runMigrations(client).finally(() => client.release())

  const defaultJobOptions = { removeOnComplete: true, removeOnFail: true }
  const queue = new Queue(QUEUE, { connection, defaultJobOptions }, createPostgresBackend).on('error', onError)
  const worker = new Worker(
    QUEUE,
    async (job) => work?.(runIdsOf(job.id)),
    {
      connection,
      autorun: work !== undefined,
      concurrency: JOBS_AT_ONCE,
      lockDuration: LOCK_MS,
      lockRenewTime: LOCK_MS / 3,
      skipStalledCheck: true,
      stalledInterval: 400,
      maxStalledCount: 2 ** 31 - 1,
      drainDelay: 1,
      runRetryDelay: 500,
    },
    createPostgresBackend,
  ).on('error', onError)

  async function add(runIds: string[]): Promise<void> {
    const jobs = []
    for (let from = 0; from < runIds.length; from += RUNS_A_JOB) {
      jobs.push({ name: 'claim', data: {}, opts: { jobId: jobIdOf(runIds.slice(from, from + RUNS_A_JOB)) } })
    }
    if (jobs.length > 0) await queue.addBulk(jobs)
  }

  return {
    add,
    async addMissing(runIds: string[]): Promise<void> {
      const offered = new Set(runIds.length > 0 ? (await queue.getRanges(['waiting'], 0, -1)).flatMap(runIdsOf) : [])
      await add(runIds.filter((id) => !offered.has(id)))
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
