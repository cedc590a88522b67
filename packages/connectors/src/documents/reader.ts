import { CallError, type Warn } from '@skein/engine'
import { type Limits, limitMessage } from '@skein/flow'
import type { PackedSheets } from '../tables/packed-sheets.ts'
import type { Owner } from '../threads/fair-queue.ts'
import { OUT_OF_MEMORY, WorkerPool } from '../threads/pool.ts'
import { spawnWorker } from '../threads/spawn.ts'
import type { Article, DocumentText, FeedItem, ReaderJob, ReaderJobs, ReaderResult } from './job.ts'
import { skippedPages } from './skipped-pages.ts'

const THREADS = 2
/** What is read within this time, the loading of its parser included, does not wait for long documents. */
const TRIAL_MS = 3000
const HEAP_MB = 512
const READING_SECONDS = 120

type Pool = WorkerPool<ReaderJob, ReaderResult>
const spawn = () => spawnWorker('reader-worker', import.meta.url, { maxOldGenerationSizeMb: HEAP_MB })
const newPool = (): Pool => new WorkerPool(THREADS, spawn, TRIAL_MS)

export type NamedBytes = { name: string; mediaType: string; bytes: Uint8Array }

/** Parses documents, pages and feeds off the main thread, where a hostile one can be stopped. */
export class DocumentReader {
  readonly #limits: Limits
  readonly #pool: Pool
  readonly #owner: Owner

  constructor({ limits, pool = newPool(), owner = [] }: { limits: Limits; pool?: Pool; owner?: Owner }) {
    this.#limits = limits
    this.#pool = pool
    this.#owner = owner
  }

  /** A reader on the same threads, whose jobs count towards the share of `owner`. */
  for(owner: Owner): DocumentReader {
    return new DocumentReader({ limits: this.#limits, pool: this.#pool, owner })
  }

  /** Fails with `invalid-input` or `limit-exceeded`, and a message that names the file. */
  async read({ name, mediaType, bytes }: NamedBytes, signal: AbortSignal): Promise<DocumentText> {
    const limits = this.#limits
    if (bytes.length > limits.fileBytes) throw new CallError('limit-exceeded', limitMessage(name, 'fileBytes', limits))
    return this.#run(name, { type: 'document', name, mediaType, bytes, limits }, signal)
  }

  async text(file: NamedBytes, signal: AbortSignal, warn?: Warn): Promise<string> {
    const document = await this.read(file, signal)
    const skipped = skippedPages(file.name, document)
    if (skipped) warn?.('pages-skipped', skipped)
    return document.parts.filter(Boolean).join('\n\n')
  }

  workbook(bytes: Uint8Array, signal: AbortSignal): Promise<PackedSheets> {
    const name = 'The file'
    return this.#run(name, { type: 'workbook', name, bytes, limits: this.#limits }, signal)
  }

  article(html: string, signal: AbortSignal): Promise<Article> {
    return this.#run('The page', { type: 'article', html }, signal)
  }

  /** Relative links are resolved against `base`. */
  feed(text: string, base: string, signal: AbortSignal): Promise<FeedItem[]> {
    return this.#run('The feed', { type: 'feed', text, base }, signal)
  }

  close(): Promise<void> {
    return this.#pool.close()
  }

  #run<Job extends ReaderJob>(subject: string, job: Job, signal: AbortSignal) {
    return this.#pool.run(job, {
      signal,
      // Files differ in size, so a small one gets a trial beside its owner's large ones.
      owner: [...this.#owner, crypto.randomUUID()],
      mostGrowthBytes: 2 * HEAP_MB * 2 ** 20,
      killAfterMs: READING_SECONDS * 1000,
      killed: () => new CallError('limit-exceeded', `${subject} takes longer than ${READING_SECONDS} s to read`),
      crashed: (cause) =>
        'code' in cause && cause.code === OUT_OF_MEMORY
          ? new CallError('limit-exceeded', `${subject} needs too much memory to read`)
          : new CallError('invalid-input', `${subject} could not be read: ${cause.message}`),
    }) as Promise<ReaderJobs[Job['type']]['result']>
  }
}
