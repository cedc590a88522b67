import { randomBytes } from 'node:crypto'
import { Mutex } from 'async-mutex'

/** The processes that share a database, this one included. With SQLite there is no other. */
export interface Peers {
  readonly alone: boolean
  /** This process's address for `send`. */
  readonly id: string
  /**
   * Tells this process's listeners at once, and resolves when the message is on its way to the others. `message` is
   * JSON. It never fails, and may be lost: the database is the truth, and a message only says where to look.
   */
  publish(topic: string, message: unknown): Promise<void>
  /** Like `publish`, to one other process. Its messages keep their order, but may overtake those for all. */
  send(to: string, topic: string, message: unknown): Promise<void>
  /** Gives the function that ends the subscription. */
  subscribe<Message>(topic: string, listener: (message: Message) => void): () => void
  /** Resolves once every message that was published before this call has been received, or `GAP` in its place. */
  catchUp(): Promise<void>
  /** Runs `work` while no one else holds `name`. A process that dies or freezes loses its locks. Not re-entrant. */
  exclusive<T>(name: string, work: () => Promise<T>): Promise<T>
  /** Like `exclusive`, for work that may take minutes. Where locks are scarce, it also waits for other such work. */
  exclusiveForLong<T>(name: string, work: () => Promise<T>): Promise<T>
  /** Like `exclusive`, but gives `undefined` at once if `name` is held. */
  ifFree<T>(name: string, work: () => Promise<T>): Promise<T | undefined>
}

/** The topic that says that messages may have been lost, so that all that they keep current must be read again. */
export const GAP = 'gap'

/** A mutex for each name that is in use. */
export class NamedMutexes {
  readonly #mutexes = new Map<string, Mutex>()

  isLocked(name: string): boolean {
    return this.#mutexes.has(name)
  }

  async runExclusive<T>(name: string, work: () => Promise<T>): Promise<T> {
    const mutex = this.#mutexes.get(name) ?? new Mutex()
    this.#mutexes.set(name, mutex)
    try {
      return await mutex.runExclusive(work)
    } finally {
      if (!mutex.isLocked() && this.#mutexes.get(name) === mutex) this.#mutexes.delete(name)
    }
  }
}

export class LocalPeers implements Peers {
  readonly alone: boolean = true
  readonly id = randomBytes(6).toString('hex')
  readonly #listeners = new Map<string, Set<(message: never) => void>>()
  readonly #locks = new NamedMutexes()

  async publish(topic: string, message: unknown): Promise<void> {
    this.deliver(topic, message)
  }

  async send(_to: string, _topic: string, _message: unknown): Promise<void> {}

  subscribe<Message>(topic: string, listener: (message: Message) => void): () => void {
    const listeners = this.#listeners.get(topic) ?? new Set()
    this.#listeners.set(topic, listeners.add(listener))
    return () => listeners.delete(listener)
  }

  async catchUp(): Promise<void> {}

  exclusive<T>(name: string, work: () => Promise<T>): Promise<T> {
    return this.#locks.runExclusive(name, work)
  }

  exclusiveForLong<T>(name: string, work: () => Promise<T>): Promise<T> {
    return this.exclusive(name, work)
  }

  async ifFree<T>(name: string, work: () => Promise<T>): Promise<T | undefined> {
    return this.#locks.isLocked(name) ? undefined : this.#locks.runExclusive(name, work)
  }

  protected deliver(topic: string, message?: unknown): void {
    for (const listener of this.#listeners.get(topic) ?? []) listener(message as never)
  }
}
