/** The pool sets `stop[0]` when it no longer wants the job done. It is shared memory, since a busy thread reads no message. */
export type PoolMessage<Job> = { job: Job; stop: Int32Array }

/** What a worker tells its pool about the one job that it holds. */
export type WorkerMessage<Result> =
  | { type: 'started' }
  | { type: 'log'; line: string }
  | { type: 'done'; result: Result; spent: boolean }
  | { type: 'failed'; code: string; message: string; spent: boolean }
