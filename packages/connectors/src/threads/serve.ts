import { parentPort } from 'node:worker_threads'
import type { PoolMessage, WorkerMessage } from './protocol.ts'

/** A failure that the job's author can act on. It reaches the caller as a `CallError`. */
export class JobRefusal extends Error {
  readonly code: string

  constructor(code: string, message: string) {
    super(message)
    this.code = code
  }
}

export type JobContext = {
  log(line: string): void
  /** Asks the pool to replace this worker once the job has ended. */
  retire(): void
  /** A job that ends soon after this holds keeps its thread from being killed. Its result is ignored. */
  isStopped(): boolean
}

/** Makes this thread a worker of a `WorkerPool`. Any error but a `JobRefusal` ends the thread. */
export function serve<Job, Result>(work: (job: Job, context: JobContext) => Result | Promise<Result>): void {
  const report = (message: WorkerMessage<Result>) => {
    parentPort?.postMessage(message)
  }
  parentPort?.on('message', async ({ job, stop }: PoolMessage<Job>) => {
    let spent = false
    const context: JobContext = {
      log: (line) => report({ type: 'log', line }),
      isStopped: () => Atomics.load(stop, 0) !== 0,
      retire() {
        spent = true
      },
    }
    report({ type: 'started' })
    try {
      const result = await work(job, context)
      report({ type: 'done', result, spent })
    } catch (error) {
      if (!(error instanceof JobRefusal)) throw error
      report({ type: 'failed', code: error.code, message: error.message, spent })
    }
  })
}
