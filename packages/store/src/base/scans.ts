import { Mutex, Semaphore } from 'async-mutex'

/**
 * A `search` fills a page that someone is waiting for. A `report` reads all that it covers, and so does a sweep. Each
 * kind has its own queue, so no list waits for a report.
 */
export type ScanKind = 'search' | 'report'

/** Of each kind. On PostgreSQL the rest of the pool stays free. On SQLite they share a thread, a statement at a time. */
const AT_ONCE = 2

const newQueue = () => ({ places: new Semaphore(AT_ONCE), ofOrgs: new Map<string | undefined, Mutex>() })

/** An organization has one scan of a kind in the queue at a time, so its backlog holds up nobody else. */
export class ScanQueues {
  readonly #queues = { search: newQueue(), report: newQueue() }

  run<T>(kind: ScanKind, orgId: string | undefined, work: () => Promise<T>): Promise<T> {
    const { places, ofOrgs } = this.#queues[kind]
    const own = ofOrgs.get(orgId) ?? new Mutex()
    ofOrgs.set(orgId, own)
    return own.runExclusive(() => places.runExclusive(work))
  }
}
