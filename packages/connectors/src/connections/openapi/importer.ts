import { setTimeout } from 'node:timers/promises'
import { CallError } from '@skein/engine'
import { type Limits, limitMessage } from '@skein/flow'
import { OUT_OF_MEMORY, spawnWorker, WorkerPool } from '../../threads/index.ts'
import type { Description, DriverCall } from '../definition.ts'
import type { OpenApiSettings } from './definition.ts'
import { fetchFile, type Unavailable } from './fetch-file.ts'
import type { FetchedFile, ImportJob, ImportResult } from './import/job.ts'

const HEAP_MB = 768
const IMPORT_SECONDS = 90
/** A description that is read within this time does not wait for a large one. */
const TRIAL_MS = 3000
const MOST_FILES = 500
/** Each level of files that refer to further files has all of them parsed again. */
const MOST_LEVELS = 20
const FETCHED_AT_ONCE = 6

const pastLimit = (message: string) => new CallError('limit-exceeded', message)

/** Fetches a description's files, and reads them off the main thread, where a hostile one can be stopped. */
export class Importer {
  readonly #limits: Limits
  readonly #pool = new WorkerPool<ImportJob, ImportResult>(
    1,
    () => spawnWorker('openapi-worker', import.meta.url, { maxOldGenerationSizeMb: HEAP_MB }),
    TRIAL_MS,
  )

  constructor(limits: Limits) {
    this.#limits = limits
  }

  async describe(settings: OpenApiSettings, call: DriverCall, earlier: ImportJob['earlier']): Promise<Description> {
    let bytes = 0
    const count = (text: string) => {
      bytes += Buffer.byteLength(text)
      if (bytes > this.#limits.requestBytes)
        throw pastLimit(limitMessage('The description', 'requestBytes', this.#limits))
    }
    const fetchCounted = async (address: string) => {
      const file = await fetchFile(address, settings, call)
      if ('text' in file) count(file.text)
      return file
    }
    if (typeof settings.document === 'string') count(settings.document)
    const source =
      settings.document === undefined ? await fetchRoot(settings, fetchCounted) : { document: settings.document }
    const files = new Map<string, FetchedFile | null>()
    for (let level = 0; level <= MOST_LEVELS; level++) {
      // Parsing the request held the main thread, and so does the copy to the worker. Others get a turn in between.
      await setTimeout()
      const result = await this.#run({ ...source, files, earlier }, call)
      if (!('needs' in result)) return result
      if (files.size + result.needs.length > MOST_FILES)
        throw pastLimit(`The description refers to more than ${MOST_FILES} files`)
      for (let i = 0; i < result.needs.length; i += FETCHED_AT_ONCE) {
        const addresses = result.needs.slice(i, i + FETCHED_AT_ONCE)
        const add = async (address: string) => {
          const file = await fetchCounted(address)
          files.set(address, 'text' in file ? file : null)
        }
        await Promise.all(addresses.map(add))
      }
    }
    throw pastLimit(`The files of the description refer to each other more than ${MOST_LEVELS} levels deep`)
  }

  close(): Promise<void> {
    return this.#pool.close()
  }

  #run(job: ImportJob, { signal, scope }: DriverCall): Promise<ImportResult> {
    return this.#pool.run(job, {
      signal,
      owner: [scope, crypto.randomUUID()],
      killAfterMs: IMPORT_SECONDS * 1000,
      killed: () => pastLimit(`The description takes longer than ${IMPORT_SECONDS} s to read`),
      crashed: (cause) =>
        'code' in cause && cause.code === OUT_OF_MEMORY
          ? pastLimit('The description needs too much memory to read')
          : new CallError('invalid-input', `The description could not be read: ${cause.message}`),
    })
  }
}

async function fetchRoot(
  { documentUrl }: OpenApiSettings,
  fetch: (address: string) => Promise<FetchedFile | Unavailable>,
) {
  if (!documentUrl) throw new CallError('invalid-input', 'documentUrl refers to a secret that has no value')
  const file = await fetch(documentUrl)
  if ('error' in file) throw file.error
  return { document: file.text, url: file.url }
}
