/** What a worker tells its pool about the one job that it holds. */
export type WorkerMessage<Result> =
  | { type: 'started' }
  | { type: 'log'; line: string }
  | { type: 'done'; result: Result; spent: boolean }
  | { type: 'failed'; code: string; message: string; spent: boolean }
