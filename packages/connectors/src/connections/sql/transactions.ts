import { CallError } from '@skein/engine'
import { refuseUnlessAllowed } from '../../http/addresses.ts'
import { causeOf } from '../../http/exchange.ts'
import type { DriverCall } from '../definition.ts'
import { type Address, readAddress } from './address.ts'
import { Pool } from './pool.ts'
import { type Dialect, NoTls, Refusal, type Session } from './session.ts'

/** The classes of SQLSTATE that blame the server or the sign-in, and not this one statement. */
const NOT_THE_STATEMENT = /^(08|28|53|57|58|70|XX)/

export type Transaction = {
  session: Session
  address: Address
  /** Once this is done, the statement may leave, and a call that breaks off may have had its effect. */
  markSent(): Promise<void>
  /** Ends the call at once with this error, and stops the statement on the server. */
  stop(reason: CallError): void
}

/** Gives each call a transaction of its own, on a session that remembers nothing of an earlier one. */
export class Transactions {
  readonly #pools = new Map<string, Pool>()
  readonly #cancelling = new Set<Promise<void>>()

  constructor(private readonly dialect: Dialect) {}

  /** Whatever `work` does not commit is rolled back. */
  async run<T>(
    { url, readOnly, isFresh }: { url: string; readOnly: boolean; isFresh?: boolean },
    call: DriverCall,
    work: (transaction: Transaction) => Promise<T>,
  ): Promise<T> {
    const address = readAddress(url, this.dialect.name)
    refuseUnlessAllowed(address.host, call.allowedHosts)
    call.signal.throwIfAborted()
    const stopper = new AbortController()
    const { signal } = stopper
    const stop = (reason: unknown) => stopper.abort(reason)
    const onAbort = () => stop(new Error('the call was stopped'))
    call.signal.addEventListener('abort', onAbort)
    const silence = call.silenceMs
      ? setTimeout(stop, call.silenceMs, new Error('it was silent for too long'))
      : undefined
    let endPreparing = () => {}
    const prepared = call.prepare(
      new Promise<void>((resolve) => {
        endPreparing = resolve
      }),
    )
    let mayHaveWritten = false
    let leavesNothing = false
    async function markSent(): Promise<void> {
      endPreparing()
      await prepared
      mayHaveWritten = !readOnly
    }
    const workOn = (session: Session) =>
      work({ session, address, markSent, stop }).catch(async (error) => {
        leavesNothing = mayHaveWritten && (await session.leavesNothing())
        throw error
      })

    const pool = this.#poolOf(JSON.stringify([call.scope, url]))
    try {
      return await pool.withTurn(signal, async () => {
        const session = await this.#begin(isFresh ? undefined : pool, address, readOnly, call.name, signal)
        try {
          return await this.#untilStopped(session, signal, () => workOn(session))
        } finally {
          if (isFresh) session.close()
          await pool.giveBack(session)
        }
      })
    } catch (error) {
      throw failureOf(signal.aborted ? signal.reason : error, call.name, { mayHaveWritten, leavesNothing })
    } finally {
      clearTimeout(silence)
      call.signal.removeEventListener('abort', onAbort)
    }
  }

  async close(): Promise<void> {
    for (const pool of this.#pools.values()) pool.close()
    await Promise.all(this.#cancelling)
  }

  #poolOf(key: string): Pool {
    const pool = this.#pools.get(key) ?? new Pool(() => this.#pools.delete(key))
    this.#pools.set(key, pool)
    return pool
  }

  /** An idle session may have been dropped unnoticed. Nothing has been sent on it, so the next takes its place. */
  async #begin(pool: Pool | undefined, address: Address, readOnly: boolean, name: string, signal: AbortSignal) {
    for (;;) {
      const idle = pool?.takeIdle()
      const session = idle ?? (await this.#connect(address, name, signal))
      try {
        await this.#untilStopped(session, signal, () => session.begin({ readOnly }))
        return session
      } catch (error) {
        session.close()
        if (!idle || signal.aborted) throw error
      }
    }
  }

  async #connect(address: Address, name: string, stopped: AbortSignal): Promise<Session> {
    const connecting = new AbortController()
    const giveUp = () => connecting.abort()
    const timer = setTimeout(giveUp, address.connectMs)
    stopped.addEventListener('abort', giveUp)
    try {
      return await this.dialect.connect(address, connecting.signal).catch((error) => {
        if (!(error instanceof NoTls) || address.tls.mode !== 'prefer') throw error
        return this.dialect.connect({ ...address, tls: { mode: 'disable' } }, connecting.signal)
      })
    } catch (error) {
      if (error instanceof Refusal)
        throw new CallError('connection-error', `${name} refused to sign in: ${error.message}`)
      const cause = connecting.signal.aborted ? 'the connection timed out' : causeOf(error)
      throw new CallError('connection-error', `Could not reach ${name} at ${address.host}:${address.port}: ${cause}`)
    } finally {
      clearTimeout(timer)
      stopped.removeEventListener('abort', giveUp)
    }
  }

  /** To cancel closes the session, which fails whatever waits on it. */
  async #untilStopped<T>(session: Session, signal: AbortSignal, work: () => Promise<T>): Promise<T> {
    const cancel = () => {
      const cancelling = session.cancel().then(() => void this.#cancelling.delete(cancelling))
      this.#cancelling.add(cancelling)
    }
    signal.throwIfAborted()
    signal.addEventListener('abort', cancel)
    try {
      const result = await work()
      // The rest of a result may have arrived together with the row that was refused.
      signal.throwIfAborted()
      return result
    } finally {
      signal.removeEventListener('abort', cancel)
    }
  }
}

type Outcome = { mayHaveWritten: boolean; leavesNothing: boolean }

function failureOf(error: unknown, name: string, { mayHaveWritten, leavesNothing }: Outcome): CallError {
  const failure = error instanceof Refusal ? answeredBy(name, error) : error
  // The answer that was lost may be that to the commit.
  if (!(failure instanceof CallError))
    return new CallError('connection-error', `No answer came from ${name}: ${causeOf(error)}`, {
      unanswered: mayHaveWritten,
    })
  if (!mayHaveWritten || leavesNothing) return failure
  const message = `${failure.message}. What the statement changed may not have been rolled back`
  return new CallError(failure.code, message, { unanswered: true })
}

const answeredBy = (name: string, { message, state }: Refusal) =>
  new CallError('sql-error', `${name} answered: ${message} (SQLSTATE ${state})`, {
    turnedDown: !NOT_THE_STATEMENT.test(state),
  })
