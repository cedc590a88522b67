import { parseJson, stringifyJson } from '@skein/flow'
import { Semaphore } from 'async-mutex'
import type pg from 'pg'
import { PostgresUnavailable } from '../base/failures.ts'
import { GAP, LocalPeers } from '../base/peers.ts'
import { type Addressed, Channel, type ChannelSettings } from './channel.ts'
import { createPool, SILENCE_MS } from './pool.ts'

type Envelope = [topic: string, message: unknown]

/** A process may die between its commit and its message. This bounds how long the others can then be wrong. */
const GAP_EVERY_MS = 30_000
const MOST_LOCKS = 20
/** Each lock keeps a connection, so long work must leave some for the rest. */
const MOST_LONG_LOCKS = 8
const LOCK_KEY = "hashtext('skein lock'), hashtext($1)"
const WAIT_FOR_LOCK = `SELECT pg_advisory_xact_lock(${LOCK_KEY}), true AS taken`

export class PostgresPeers extends LocalPeers {
  override readonly alone = false
  readonly #channel: Channel
  readonly #locks: pg.Pool
  readonly #longLocks = new Semaphore(MOST_LONG_LOCKS)
  readonly #toAll: Envelope[] = []
  readonly #toOne = new Map<string, Envelope[]>()
  #sending: Promise<void> = Promise.resolve()
  #next: Promise<void> | undefined
  #timer: NodeJS.Timeout | undefined

  constructor(
    place: ChannelSettings,
    pool: pg.Pool,
    private readonly onError: (error: unknown) => void,
  ) {
    super()
    this.#locks = createPool(place.url, MOST_LOCKS)
    this.#channel = new Channel(this.id, place, pool, {
      received: (text) => this.#deliver(() => parseJson(text)),
      // What this process published meanwhile may be lost too.
      reconnected: () => void this.publish(GAP, null),
    })
  }

  async open(): Promise<void> {
    await this.#channel.open()
    this.#timer = setInterval(() => this.#gap(), GAP_EVERY_MS).unref()
  }

  async close(): Promise<void> {
    clearInterval(this.#timer)
    await this.#sending
    await Promise.all([this.#channel.close(), this.#locks.end()])
  }

  override publish(topic: string, message: unknown): Promise<void> {
    this.#deliver(() => [[topic, message]])
    this.#toAll.push([topic, message])
    return this.catchUp()
  }

  override send(to: string, topic: string, message: unknown): Promise<void> {
    const envelopes = this.#toOne.get(to) ?? []
    envelopes.push([topic, message])
    this.#toOne.set(to, envelopes)
    return this.catchUp()
  }

  /** All who call while one exchange is under way share the next. */
  override catchUp(): Promise<void> {
    this.#next ??= this.#sending.then(async () => {
      this.#next = undefined
      const texts: Addressed[] = Array.from(this.#toOne, ([to, envelopes]) => ({ to, text: stringifyJson(envelopes) }))
      this.#toOne.clear()
      if (this.#toAll.length > 0) texts.push({ text: stringifyJson(this.#toAll.splice(0)) })
      if (!(await this.#channel.exchange(texts))) this.#gap()
    })
    this.#sending = this.#next
    return this.#next
  }

  override exclusive<T>(name: string, work: () => Promise<T>): Promise<T> {
    return super.exclusive(name, () => this.#withLock(WAIT_FOR_LOCK, name, work) as Promise<T>)
  }

  /** Those who wait for one name in this process take one place between them. */
  override exclusiveForLong<T>(name: string, work: () => Promise<T>): Promise<T> {
    const locked = () => this.#withLock(WAIT_FOR_LOCK, name, work) as Promise<T>
    return super.exclusive(name, () => this.#longLocks.runExclusive(locked))
  }

  override ifFree<T>(name: string, work: () => Promise<T>): Promise<T | undefined> {
    return super.ifFree(name, () =>
      this.#withLock(`SELECT pg_try_advisory_xact_lock(${LOCK_KEY}) AS taken`, name, work),
    )
  }

  /** The lock is held by a transaction, and not by a session, so that the server ends it when the heartbeats stop. */
  async #withLock<T>(take: string, name: string, work: () => Promise<T>): Promise<T | undefined> {
    const client = await this.#locks.connect().catch(unavailable)
    let heartbeats: NodeJS.Timeout | undefined
    let heartbeat: Promise<unknown> = Promise.resolve()
    try {
      await client.query('BEGIN').catch(unavailable)
      const { rows } = await client.query(take, [name]).catch(unavailable)
      if (!rows[0].taken) return undefined
      heartbeats = setInterval(() => {
        heartbeat = heartbeat.then(() => client.query('SELECT')).catch(() => {})
      }, SILENCE_MS / 5)
      return await work()
    } finally {
      clearInterval(heartbeats)
      await heartbeat
      await client.query('ROLLBACK').then(() => client.release(), client.release)
    }
  }

  #gap(): void {
    this.#deliver(() => [[GAP, null]])
  }

  /** An error here would otherwise be thrown from a socket's event, and end the process. */
  #deliver(read: () => Envelope[]): void {
    try {
      for (const [topic, message] of read()) this.deliver(topic, message)
    } catch (error) {
      this.onError(error)
    }
  }
}

function unavailable(error: Error): never {
  throw new PostgresUnavailable(error.message)
}
