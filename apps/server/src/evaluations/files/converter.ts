import { setMaxListeners } from 'node:events'
import { OUT_OF_MEMORY, spawnWorker, WorkerPool } from '@skein/connectors/threads'
import { ApiError } from '../../platform/errors.ts'
import { shuttingDown } from '../../runs/dispatch/dispatcher.ts'
import type { Conversion, Converted, ReadFile, ReadJob, WriteJob } from './conversion.ts'

const THREADS = 2
/** What is converted within this time does not wait for large files. */
const TRIAL_MS = 1000
const MOST_SECONDS = 300

/** So little takes a few milliseconds, which is not worth starting a thread for. */
const BYTES_WITHOUT_THREAD = 8_000

const spawn = () => spawnWorker('converter-worker', import.meta.url, {})

/** Reads and writes the files of datasets off the main thread, since the libraries for them cannot pause. */
export class Converter {
  readonly #pool = new WorkerPool<Conversion, Converted>(THREADS, spawn, TRIAL_MS)
  readonly #stopping = new AbortController()

  constructor() {
    setMaxListeners(0, this.#stopping.signal)
  }

  read(org: { id: string }, job: ReadJob): Promise<ReadFile> {
    const { length } = 'packed' in job.file ? job.file.packed : job.file.bytes
    return this.#convert(org, job, length) as Promise<ReadFile>
  }

  async write(org: { id: string }, job: WriteJob): Promise<Buffer> {
    const length = job.pages.reduce((sum, page) => sum + page.length, 0)
    const bytes = (await this.#convert(org, job, length)) as Uint8Array
    return Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length)
  }

  stop(): Promise<void> {
    this.#stopping.abort(shuttingDown())
    return this.#pool.close()
  }

  async #convert(org: { id: string }, job: Conversion, bytes: number) {
    const converted = await (bytes > BYTES_WITHOUT_THREAD
      ? this.#inThread(org, job)
      : (await import('./convert.ts')).convert(job))
    if ('result' in converted) return converted.result
    const { status, code, message, details, inWords } = converted.refusal
    throw new ApiError(status, code, message, details, inWords)
  }

  #inThread(org: { id: string }, job: Conversion): Promise<Converted> {
    const tooLarge = (cause: string) => new ApiError(422, 'limit-exceeded', `The file ${cause}`)
    return this.#pool.run(job, {
      signal: this.#stopping.signal,
      // Files differ in size, so a small one gets a trial beside its organization's large ones.
      owner: [org.id, crypto.randomUUID()],
      killAfterMs: MOST_SECONDS * 1000,
      killed: () => tooLarge(`takes longer than ${MOST_SECONDS} s to convert`),
      crashed: (cause) =>
        'code' in cause && cause.code === OUT_OF_MEMORY ? tooLarge('needs too much memory to convert') : cause,
    })
  }
}
