import { connect as connectSocket, type Socket } from 'node:net'
import type { BoundStatement } from '@skein/flow'
import mysql, { type FieldPacket, type QueryError, type ResultSetHeader, type RowDataPacket } from 'mysql2'
import type { Address } from '../sql/address.ts'
import { checksCertificate } from '../sql/address-options.ts'
import { NoTls, type Prepared, Refusal, type RowSink, type Session } from '../sql/session.ts'
import { prepareWithValues, type Statement } from './prepare.ts'
import { columnOf, EXACT_VALUES } from './values.ts'

const CANCEL_MS = 5000
const CANNOT_BE_PREPARED = 1295
const NOT_ROLLED_BACK = 1196

/** Any other statement may commit, as a procedure or a change of the schema does. */
const NEVER_COMMITS = ['select', 'with', 'insert', 'replace', 'update', 'delete']

/** The server is shutting down, or has ended this session, perhaps in the midst of a commit. */
const HANGS_UP = [1053, 1927, 3169, 4031]

/** The forms that the lexer and the readers of values expect. */
const SETTINGS = `set names utf8mb4, time_zone = '+00:00',
  sql_mode = trim(both ',' from replace(concat(',', @@sql_mode, ','), ',NO_BACKSLASH_ESCAPES,', ','))`

type Done<T> = (error: QueryError | null | undefined, result?: T) => void

function refusalOf(error: QueryError): Error {
  const isAnswer = 'sqlMessage' in error && !HANGS_UP.includes(error.errno ?? 0)
  return isAnswer ? new Refusal(error.message, error.sqlState || 'HY000') : error
}

export async function connect(address: Address, signal: AbortSignal): Promise<MysqlSession> {
  const session = new MysqlSession(address)
  signal.addEventListener('abort', () => session.close())
  await session.signIn().catch((error) => {
    session.close()
    throw error.code === 'HANDSHAKE_NO_SSL_SUPPORT' ? new NoTls() : error
  })
  return session
}

class MysqlSession implements Session {
  onBytes: Session['onBytes']
  readonly isEncrypted: boolean
  readonly #socket: Socket
  readonly #connection: mysql.Connection & { stream: Socket }
  /** The client does not always tell a command that its connection is gone. */
  readonly #waiting = new Set<(error: Error) => void>()
  #mayCommit = false

  constructor(private readonly address: Address) {
    const { host, port, user, password, database, tls } = address
    const { mode, ...certificates } = tls
    this.isEncrypted = mode !== 'disable'
    // The client names no host to TLS where it is an IP address, and Node then checks the certificate against `_host`.
    this.#socket = Object.assign(connectSocket({ host, port, noDelay: true, keepAlive: true }), { _host: host })
    const ssl = { ...certificates, rejectUnauthorized: checksCertificate(tls), verifyIdentity: mode === 'verify-full' }
    const connection = mysql.createConnection({
      ...{ host, user, password, database, ...EXACT_VALUES, ...(this.isEncrypted && { ssl }) },
      stream: this.#socket,
      connectTimeout: 0,
      flags: ['-LOCAL_FILES'],
      // Otherwise it compiles a parser from each result's columns, and keeps thousands.
      disableEval: true,
    })
    this.#connection = connection as mysql.Connection & { stream: Socket }
    connection.on('error', (error) => this.#hangUp(refusalOf(error)))
    this.#socket.on('close', () => this.#hangUp())
  }

  get isOpen(): boolean {
    return !this.#socket.destroyed
  }

  async signIn(): Promise<void> {
    await this.#ask((done) => this.#connection.connect(done))
    this.#connection.stream.on('data', (chunk: Buffer) => this.onBytes?.(chunk.length))
  }

  /** A statement such as DROP TABLE first ends the transaction, so the session must be read-only too. */
  async begin({ readOnly }: { readOnly: boolean }): Promise<void> {
    await this.#send(SETTINGS)
    if (readOnly) await this.#send('set session transaction read only')
    await this.#send('start transaction')
  }

  async prepare(bound: BoundStatement): Promise<Prepared> {
    this.#mayCommit = !NEVER_COMMITS.includes(bound.verb)
    // A commit takes it away, which shows afterwards that there was one.
    if (this.#mayCommit) await this.#send('savepoint skein_began')
    const prepared = await prepareWithValues(bound, (text) =>
      this.#ask<Statement | undefined>((done) =>
        this.#connection.prepare(text, (error, statement) =>
          // Such as CREATE TRIGGER. With no values, there is nothing to bind.
          done(
            error?.errno === CANNOT_BE_PREPARED && bound.parameters.length === 0 ? null : error,
            statement as Statement,
          ),
        ),
      ),
    )
    const start = prepared?.start ?? (() => this.#connection.query(bound.rest))
    return { columns: prepared?.columns ?? [], execute: (sink) => this.#execute(start, sink) }
  }

  commit(): Promise<void> {
    return this.#send('commit')
  }

  /** The server warns of changes to a table without transactions: with a deadlock's error, or else at the rollback. */
  async leavesNothing(): Promise<boolean> {
    try {
      if (await this.#warnsOfChangesLeft()) return false
      await this.#send(this.#mayCommit ? 'rollback to savepoint skein_began' : 'rollback')
      return !(await this.#warnsOfChangesLeft())
    } catch {
      return false
    }
  }

  /** A plain reset would keep the role that a statement has set. */
  async reset(): Promise<void> {
    await this.#ask((done) => this.#connection.changeUser({}, done))
  }

  async cancel(): Promise<void> {
    const { threadId } = this.#connection
    this.#hangUp()
    const other = await connect(this.address, AbortSignal.timeout(CANCEL_MS)).catch(() => undefined)
    if (!other) return
    await other.#send(`kill ${threadId}`).catch(() => {})
    other.close()
  }

  close(): void {
    if (this.isOpen && this.#waiting.size === 0) this.#connection.end(() => {})
    this.#hangUp()
  }

  #hangUp(cause = new Error('the connection was closed')): void {
    this.#socket.destroy()
    for (const fail of this.#waiting) fail(cause)
  }

  #ask<T>(command: (done: Done<T>) => void): Promise<T> {
    return new Promise((resolve, reject) => {
      this.#waiting.add(reject)
      if (!this.isOpen) return this.#hangUp()
      command((error, result) => {
        this.#waiting.delete(reject)
        if (error) reject(refusalOf(error))
        else resolve(result as T)
      })
    })
  }

  async #send(statement: string): Promise<void> {
    await this.#ask((done) => this.#connection.query(statement, done))
  }

  async #warnsOfChangesLeft(): Promise<boolean> {
    const warnings = await this.#ask<RowDataPacket[]>((done) =>
      this.#connection.query<RowDataPacket[]>('show warnings', done),
    )
    return warnings.some(({ 1: code }) => Number(code) === NOT_ROLLED_BACK)
  }

  #execute(start: () => mysql.Query, sink: RowSink): ReturnType<Prepared['execute']> {
    let header: ResultSetHeader | undefined
    return this.#ask((done) =>
      start()
        .on('fields', (fields?: FieldPacket[]) => fields && sink.columns(fields.map(columnOf)))
        .on('result', (result: unknown) => {
          if (Array.isArray(result)) sink.row(result)
          else header = result as ResultSetHeader
        })
        .on('error', done)
        .on('end', () =>
          done(null, {
            affected: Number(header?.affectedRows ?? 0),
            insertId: header?.insertId,
          }),
        ),
    )
  }
}
