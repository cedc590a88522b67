import type { Session } from './session.ts'

const MOST_SESSIONS = 5
const IDLE_MS = 10_000
const RESET_MS = 5000

/** The few sessions of one organization with one address. Calls beyond them wait their turn. */
export class Pool {
  readonly #idle = new Map<Session, NodeJS.Timeout>()
  readonly #waiting = new Set<() => void>()
  #busy = 0
  #isClosed = false

  constructor(private readonly onEmpty: () => void) {}

  /** Runs `work` once there is room for its session. */
  async withTurn<T>(signal: AbortSignal, work: () => Promise<T>): Promise<T> {
    if (this.#busy < MOST_SESSIONS) this.#busy++
    else await this.#wait(signal)
    try {
      return await work()
    } finally {
      const [next] = this.#waiting
      if (next) next()
      else this.#busy--
      this.#leaveIfEmpty()
    }
  }

  /** The one that was used last, so that the others can close. */
  takeIdle(): Session | undefined {
    const session = [...this.#idle.keys()].at(-1)
    if (!session) return undefined
    clearTimeout(this.#idle.get(session))
    this.#idle.delete(session)
    return session
  }

  /** A session is kept only if it has forgotten its call. */
  async giveBack(session: Session): Promise<void> {
    const timer = setTimeout(() => session.close(), RESET_MS)
    if (session.isOpen) await session.reset().catch(() => session.close())
    clearTimeout(timer)
    if (this.#isClosed) session.close()
    if (!session.isOpen) return
    const expire = () => {
      this.#idle.delete(session)
      session.close()
      this.#leaveIfEmpty()
    }
    this.#idle.set(session, setTimeout(expire, IDLE_MS).unref())
  }

  close(): void {
    this.#isClosed = true
    for (let session = this.takeIdle(); session; session = this.takeIdle()) session.close()
  }

  #wait(signal: AbortSignal): Promise<void> {
    return new Promise((resolve, reject) => {
      const leave = () => {
        this.#waiting.delete(proceed)
        reject(signal.reason)
      }
      const proceed = () => {
        this.#waiting.delete(proceed)
        signal.removeEventListener('abort', leave)
        resolve()
      }
      this.#waiting.add(proceed)
      signal.addEventListener('abort', leave, { once: true })
    })
  }

  #leaveIfEmpty(): void {
    if (this.#busy === 0 && this.#idle.size === 0) this.onEmpty()
  }
}
