import { once } from 'node:events'
import { Worker } from 'node:worker_threads'
import { PrismaClient } from '../../generated/client.ts'
import { StoreFailure } from './failures.ts'
import { type UnboundDb, unboundHandle } from './handles.ts'
import { executeBy, SqliteAdapter } from './sqlite-adapter.ts'
import { rethrowSqliteError } from './sqlite-failures.ts'
import { bindable, type SqliteResult } from './sqlite-statements.ts'

const IDLE_MS = 20_000

type Answer = { result: SqliteResult } | { failure: { message: string; code?: string; rawCode?: number } }
type Thread = { worker: Worker; ended: Promise<unknown> }

/**
 * A second connection, which only reads, in a thread that starts with the first query and ends when it has been idle.
 * In WAL mode neither it nor the writer waits for the other.
 */
export class SqliteReader {
  readonly #adapter = new SqliteAdapter({ execute: executeBy((sql, args) => this.#read(sql, args)), close() {} })
  /** Its client takes 10 MB, so it goes with the thread. A scan that still holds it can go on. */
  #handle: UnboundDb | undefined
  #thread: Thread | undefined
  #idle: NodeJS.Timeout | undefined
  #isClosed = false

  constructor(private readonly file: string) {}

  get handle(): UnboundDb {
    this.#handle ??= unboundHandle(new PrismaClient({ adapter: this.#adapter, errorFormat: 'minimal' }), 'sqlite')
    return this.#handle
  }

  /** Waits for a query that is under way, since a thread cannot be ended safely inside the driver. */
  async close(): Promise<void> {
    this.#isClosed = true
    await this.#endThread()
  }

  /** The adapter sends one query at a time, so the next message is the answer. */
  async #read(sql: string, args: unknown[]): Promise<SqliteResult> {
    if (this.#isClosed) throw new StoreFailure('The database is closed')
    const query = { sql, args: args.map(bindable) }
    clearTimeout(this.#idle)
    this.#thread ??= this.#startThread()
    const { worker } = this.#thread
    worker.ref()
    worker.postMessage(query)
    const [answer] = (await once(worker, 'message').catch((cause: Error) => {
      throw new StoreFailure(`The thread that reads the database failed: ${cause.message}`, { cause })
    })) as [Answer]
    if (!this.#isClosed) {
      worker.unref()
      this.#idle = setTimeout(() => this.#endThread(), IDLE_MS).unref()
    }
    if ('result' in answer) return answer.result
    rethrowSqliteError(Object.assign(new Error(), answer.failure))
  }

  #startThread(): Thread {
    const worker = new Worker(new URL('./sqlite-worker.js', import.meta.url), { workerData: this.file, execArgv: [] })
    // An error ends the thread. The query that it held fails, and the next one starts another.
    worker.on('error', () => {
      if (this.#thread?.worker === worker) this.#thread = undefined
    })
    return { worker, ended: new Promise((resolve) => worker.once('exit', resolve)) }
  }

  async #endThread(): Promise<void> {
    clearTimeout(this.#idle)
    const thread = this.#thread
    this.#thread = undefined
    this.#handle = undefined
    thread?.worker.ref()
    thread?.worker.postMessage('close')
    await thread?.ended
  }
}
