import type { Worker } from 'node:worker_threads'
import { CallError } from '@skein/engine'
import type { WorkerMessage } from './protocol.ts'

const IDLE_MS = 60_000
const WATCH_MS = 50
export const OUT_OF_MEMORY = 'ERR_WORKER_OUT_OF_MEMORY'
const LONGEST_TIMER_MS = 2 ** 31 - 1

export type PoolJobOptions = {
  signal: AbortSignal
  /** Counted from when a worker takes the job up. Then the worker is killed. */
  killAfterMs: number
  /**
   * Kills the worker if the process grows by this much during the job. A heap limit does not count buffers, and a
   * thread's own share of them cannot be read from outside.
   */
  mostGrowthBytes?: number
  onLog?(line: string): void
  killed(): Error
  crashed(cause: Error): Error
}

/** Threads that start when work comes, hold one job each, and end when they have been idle for a minute. */
export class WorkerPool<Job, Result> {
  readonly #size: number
  readonly #spawn: () => Worker
  readonly #workers = new Set<Worker>()
  readonly #idle = new Map<Worker, NodeJS.Timeout>()
  readonly #waiting = new Set<(worker: Worker) => void>()

  constructor(size: number, spawn: () => Worker) {
    this.#size = size
    this.#spawn = spawn
  }

  run(job: Job, options: PoolJobOptions): Promise<Result> {
    const { signal } = options
    return new Promise((resolve, reject) => {
      signal.throwIfAborted()
      const onAbort = () => {
        this.#waiting.delete(begin)
        reject(signal.reason)
      }
      const begin = (worker: Worker) => {
        signal.removeEventListener('abort', onAbort)
        this.#work(worker, job, options).then(resolve, reject)
      }
      signal.addEventListener('abort', onAbort, { once: true })
      this.#waiting.add(begin)
      this.#assign()
    })
  }

  /** Ends every thread. Abort the jobs first: one that is under way fails as if its worker had crashed. */
  async close(): Promise<void> {
    await Promise.all([...this.#workers].map((worker) => this.#discard(worker)))
  }

  #assign(): void {
    for (const begin of this.#waiting) {
      const worker = this.#takeIdle() ?? this.#addWorker()
      if (!worker) return
      this.#waiting.delete(begin)
      begin(worker)
    }
  }

  #takeIdle(): Worker | undefined {
    const [worker] = this.#idle.keys()
    if (!worker) return undefined
    clearTimeout(this.#idle.get(worker))
    this.#idle.delete(worker)
    worker.ref()
    return worker
  }

  #addWorker(): Worker | undefined {
    if (this.#workers.size >= this.#size) return undefined
    const worker = this.#spawn()
    this.#workers.add(worker)
    // A worker can also die between jobs, and an `error` event that nobody hears would end the server.
    worker.on('error', () => this.#discard(worker))
    return worker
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

  #work(worker: Worker, job: Job, options: PoolJobOptions): Promise<Result> {
    return new Promise((resolve, reject) => {
      let timer: NodeJS.Timeout | undefined
      const watch = watchGrowth(options.mostGrowthBytes, (cause) => onError(cause))
      const release = (spent: boolean) => {
        clearTimeout(timer)
        clearInterval(watch)
        options.signal.removeEventListener('abort', onAbort)
        worker.off('message', onReport).off('error', onError).off('exit', onExit)
        if (spent) this.#discard(worker)
        else this.#markIdle(worker)
        // Not at once: the abort that ended this job may be on its way to those that wait.
        queueMicrotask(() => this.#assign())
      }
      const fail = (error: unknown, spent = true) => {
        release(spent)
        reject(error)
      }
      const onAbort = () => fail(options.signal.reason)
      const onError = (cause: Error) => fail(options.crashed(cause))
      const onExit = () => onError(new Error('its thread ended'))
      const onReport = (report: WorkerMessage<Result>) => {
        switch (report.type) {
          case 'started':
            timer = setTimeout(() => fail(options.killed()), Math.min(options.killAfterMs, LONGEST_TIMER_MS))
            return
          case 'log':
            return options.onLog?.(report.line)
          case 'failed':
            return fail(new CallError(report.code, report.message), report.spent)
          case 'done':
            release(report.spent)
            return resolve(report.result)
        }
      }
      options.signal.addEventListener('abort', onAbort, { once: true })
      worker.on('message', onReport).on('error', onError).on('exit', onExit)
      worker.postMessage(job)
    })
  }
}

function watchGrowth(mostBytes: number | undefined, onPast: (cause: Error) => void): NodeJS.Timeout | undefined {
  if (mostBytes === undefined) return undefined
  const ceiling = process.memoryUsage.rss() + mostBytes
  return setInterval(() => {
    if (process.memoryUsage.rss() > ceiling) onPast(Object.assign(new Error('out of memory'), { code: OUT_OF_MEMORY }))
  }, WATCH_MS)
}
