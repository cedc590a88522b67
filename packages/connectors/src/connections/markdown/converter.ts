import { CallError } from '@skein/engine'
import { OUT_OF_MEMORY, spawnWorker, WorkerPool } from '../../threads/index.ts'
import type { DriverCall } from '../definition.ts'
import type { Converted, Format, MarkdownJob } from './markdown-worker.ts'

const MOST_CHARACTERS = 500_000
const HEAP_MB = 384
const MOST_SECONDS = 30
/** Markdown that is converted within this time does not wait for a long one. */
const TRIAL_MS = 1000

const pastLimit = (fault: string) => new CallError('limit-exceeded', `The Markdown ${fault}`)

/** Converts off the main thread. Length is no guide to the cost: a few kilobytes can be a table of 60,000 cells. */
export class MarkdownConverter<To extends Format> {
  readonly #format: To
  readonly #pool = new WorkerPool<MarkdownJob, Converted<To>>(
    1,
    () => spawnWorker('markdown-worker', import.meta.url, { maxOldGenerationSizeMb: HEAP_MB }),
    TRIAL_MS,
  )

  constructor(format: To) {
    this.#format = format
  }

  async convert(source: string, { signal, scope }: Pick<DriverCall, 'signal' | 'scope'>): Promise<Converted<To>> {
    if (source.length > MOST_CHARACTERS)
      throw pastLimit(`is longer than ${MOST_CHARACTERS.toLocaleString('en-US')} characters`)
    return this.#pool.run(
      { format: this.#format, source },
      {
        signal,
        owner: [scope, crypto.randomUUID()],
        killAfterMs: MOST_SECONDS * 1000,
        killed: () => pastLimit(`takes longer than ${MOST_SECONDS} s to format`),
        crashed: (cause) =>
          'code' in cause && cause.code === OUT_OF_MEMORY
            ? pastLimit('needs too much memory to format')
            : new CallError('invalid-input', `The Markdown could not be formatted: ${cause.message}`),
      },
    )
  }

  close(): Promise<void> {
    return this.#pool.close()
  }
}
