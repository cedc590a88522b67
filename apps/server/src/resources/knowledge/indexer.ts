import { setTimeout as sleep } from 'node:timers/promises'
import { CallError } from '@skein/engine'
import { GAP, isStoreFailure } from '@skein/store'
import { type IndexingRound, markFailed, nextUnread } from '@skein/store/knowledge'
import { bindOrg } from '../../platform/context.ts'
import { faultOf } from '../../platform/errors.ts'
import type { ResourceServices } from '../context.ts'
import { readDocument } from './read-document.ts'

const QUEUED = 'documents queued'
const AT_ONCE = 2
const AFTER_FAULT_MS = 5_000

type IndexerNeeds = Pick<ResourceServices, 'log' | 'unbound' | 'peers' | 'orgs' | 'connectors' | 'models'>

/** Reads queued documents in the background. The queue is the database, so a restart loses none. */
export class Indexer {
  readonly #app: IndexerNeeds
  readonly #stopping = new AbortController()
  readonly #reading = new Map<string, Promise<void>>()
  /** Documents that another process was reading when this one last looked. */
  readonly #elsewhere = new Set<string>()
  #polling: Promise<void> = Promise.resolve()

  constructor(app: IndexerNeeds) {
    this.#app = app
  }

  start(): void {
    const pollAgain = () => {
      this.#elsewhere.clear()
      this.#poll()
    }
    for (const topic of [QUEUED, GAP]) this.#app.peers.subscribe(topic, pollAgain)
    this.#poll()
  }

  /** Call it after a document was queued. */
  wake(): void {
    void this.#app.peers.publish(QUEUED, null)
  }

  #poll(): void {
    this.#polling = this.#polling.then(() => this.#takeWork()).catch((err) => this.#pause(err).then(() => this.#poll()))
  }

  async stop(): Promise<void> {
    this.#stopping.abort()
    await this.#polling
    await Promise.all(this.#reading.values())
  }

  async #takeWork(): Promise<void> {
    while (this.#reading.size < AT_ONCE && !this.#stopping.signal.aborted) {
      const next = await nextUnread(this.#app.unbound, [...this.#reading.keys(), ...this.#elsewhere])
      if (!next) return
      const work = this.#app.peers
        .ifFree(`document ${next.id}`, () => this.#read(next).then(() => true))
        .then((read) => void (read || this.#elsewhere.add(next.id)))
        .catch((err) => this.#pause(err))
        .finally(() => {
          this.#reading.delete(next.id)
          this.#poll()
        })
      this.#reading.set(next.id, work)
    }
  }

  async #read(reading: IndexingRound): Promise<void> {
    const app = this.#app
    const { signal } = this.#stopping
    const { id, slug } = await app.unbound.organization.findUniqueOrThrow({ where: { id: reading.orgId } })
    const org = bindOrg({ app, id, slug })
    try {
      await readDocument(org, reading, signal)
    } catch (err) {
      if (signal.aborted) return
      // PostgreSQL will be back, and the document is not at fault.
      if (!app.peers.alone && isStoreFailure(err)) throw err
      if (!(err instanceof CallError)) app.log.error({ err, document: reading.id }, 'A document could not be read')
      await markFailed(org.db, reading, err instanceof CallError ? err.message : faultOf(err).message)
    }
  }

  async #pause(err: unknown): Promise<void> {
    this.#app.log.error({ err }, 'Reading documents has paused, because the database failed')
    await sleep(AFTER_FAULT_MS, undefined, { signal: this.#stopping.signal }).catch(() => {})
  }
}
