import type { Worker } from 'node:worker_threads'
import { CallError } from '@skein/engine'
import type { Owner } from './fair-queue.ts'
import type { PoolMessage, WorkerMessage } from './protocol.ts'
import { Scheduler, type Task } from './scheduler.ts'

const IDLE_MS = 60_000
const STOP_MS = 250
const WATCH_MS = 50
export const OUT_OF_MEMORY = 'ERR_WORKER_OUT_OF_MEMORY'
const LONGEST_TIMER_MS = 2 ** 31 - 1

export type PoolJobOptions = {
  signal: AbortSignal
  owner?: Owner
  /** Counted from when a worker takes the job up. Then the worker is killed. */
  killAfterMs: number
  /**
   * Kills the worker if the process grows by this much during the job. A heap limit does not count buffers, and a
   * thread's own share of them cannot be read from outside.
   */
  mostGrowthBytes?: number
  onLog?(line: string): void
  /** The job has lost its thread, and will begin again from the start. */
  onRestart?(): void
  killed(): Error
  crashed(cause: Error): Error
}

type Outcome<Result> = { result: Result } | { error: unknown }
/** A job on a thread. */
type Attempt = { startedAt?: number; stop(): void }

/** Threads that start when work comes, hold one job each, and end when they have been idle for a minute. */
export class WorkerPool<Job, Result> {
  readonly #spawn: () => Worker
  readonly #scheduler: Scheduler
  readonly #mostWorkers: number
  readonly #workers = new Set<Worker>()
  readonly #idle = new Map<Worker, NodeJS.Timeout>()

  /** With `trialMs` it has one thread more, and may stop a job and begin it again: see `Scheduler`. */
  constructor(size: number, spawn: () => Worker, trialMs?: number) {
    this.#spawn = spawn
    // One for trials, and one that is ending a stopped job.
    this.#mostWorkers = size + 2
    this.#scheduler = new Scheduler(size, trialMs)
  }

  run(job: Job, options: PoolJobOptions): Promise<Result> {
    const { signal, owner = [] } = options
    return new Promise((resolve, reject) => {
      signal.throwIfAborted()
      let attempt: Attempt | undefined
      const end = (outcome: Outcome<Result>) => {
        signal.removeEventListener('abort', onAbort)
        this.#scheduler.delete(task)
        if ('error' in outcome) reject(outcome.error)
        else resolve(outcome.result)
      }
      const onAbort = () => {
        attempt?.stop()
        end({ error: signal.reason })
      }
      const task: Task = {
        owner,
        workedMs: () => (attempt?.startedAt === undefined ? 0 : performance.now() - attempt.startedAt),
        begin: () => {
          attempt = this.#work(this.#takeIdle() ?? this.#addWorker(), job, options, end)
        },
        stop() {
          attempt?.stop()
          attempt = undefined
          options.onRestart?.()
        },
      }
      signal.addEventListener('abort', onAbort, { once: true })
      this.#scheduler.add(task)
    })
  }

  /** Ends every thread. Abort the jobs first: one that is under way fails as if its worker had crashed. */
  async close(): Promise<void> {
    await Promise.all([...this.#workers].map((worker) => this.#discard(worker)))
  }

  #takeIdle(): Worker | undefined {
    const [worker] = this.#idle.keys()
    if (!worker) return undefined
    clearTimeout(this.#idle.get(worker))
    this.#idle.delete(worker)
    worker.ref()
    return worker
  }

  #addWorker(): Worker {
    const worker = this.#spawn()
    this.#workers.add(worker)
    // A worker can also die between jobs, and an `error` event that nobody hears would end the server.
    worker.on('error', () => this.#discard(worker))
    return worker
  }

  /** A new thread takes a fifth of a second to start, so one whose job was stopped gets a moment to end it by itself. */
  #releaseOnceStopped(worker: Worker): void {
    const release = (spent: boolean) => {
      clearTimeout(timer)
      worker.off('message', onReport)
      this.#release(worker, spent)
    }
    const onReport = (report: WorkerMessage<Result>) => 'spent' in report && release(report.spent)
    const timer = setTimeout(release, this.#workers.size > this.#mostWorkers ? 0 : STOP_MS, true)
    worker.on('message', onReport)
  }

  #release(worker: Worker, spent: boolean): void {
    if (spent || !this.#workers.has(worker) || this.#workers.size > this.#mostWorkers) this.#discard(worker)
    else this.#markIdle(worker)
  }

  #markIdle(worker: Worker): void {
    worker.unref()
    this.#idle.set(worker, setTimeout(() => this.#discard(worker), IDLE_MS).unref())
  }

  #discard(worker: Worker): Promise<unknown> {
    clearTimeout(this.#idle.get(worker))
    this.#idle.delete(worker)
    this.#workers.delete(worker)
    return worker.terminate()
  }

  #work(worker: Worker, job: Job, options: PoolJobOptions, end: (outcome: Outcome<Result>) => void): Attempt {
    let timer: NodeJS.Timeout | undefined
    const watch = watchGrowth(options.mostGrowthBytes, (cause) => onError(cause))
    const stop = new Int32Array(new SharedArrayBuffer(4))
    const detach = () => {
      clearTimeout(timer)
      clearInterval(watch)
      worker.off('message', onReport).off('error', onError).off('exit', onExit)
    }
    const release = (spent: boolean) => {
      detach()
      this.#release(worker, spent)
    }
    const attempt: Attempt = {
      stop: () => {
        detach()
        Atomics.store(stop, 0, 1)
        this.#releaseOnceStopped(worker)
      },
    }
    const fail = (error: unknown, spent = true) => {
      release(spent)
      end({ error })
    }
    const onError = (cause: Error) => fail(options.crashed(cause))
    const onExit = () => onError(new Error('its thread ended'))
    const onReport = (report: WorkerMessage<Result>) => {
      switch (report.type) {
        case 'started':
          attempt.startedAt = performance.now()
          timer = setTimeout(() => fail(options.killed()), Math.min(options.killAfterMs, LONGEST_TIMER_MS))
          return
        case 'log':
          return options.onLog?.(report.line)
        case 'failed':
          return fail(new CallError(report.code, report.message), report.spent)
        case 'done':
          release(report.spent)
          return end({ result: report.result })
      }
    }
    worker.on('message', onReport).on('error', onError).on('exit', onExit)
    worker.postMessage({ job, stop } satisfies PoolMessage<Job>)
    return attempt
  }
}

function watchGrowth(mostBytes: number | undefined, onPast: (cause: Error) => void): NodeJS.Timeout | undefined {
  if (mostBytes === undefined) return undefined
  const ceiling = process.memoryUsage.rss() + mostBytes
  return setInterval(() => {
    if (process.memoryUsage.rss() > ceiling) onPast(Object.assign(new Error('out of memory'), { code: OUT_OF_MEMORY }))
  }, WATCH_MS)
}
