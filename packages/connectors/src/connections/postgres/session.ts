import { once } from 'node:events'
import { connect as connectSocket, Socket } from 'node:net'
import { CallError } from '@skein/engine'
import type { BoundStatement } from '@skein/flow'
import pg from 'pg'
import { type Address, checksCertificate } from '../sql/address.ts'
import { NoTls, type Prepared, Refusal, type Session } from '../sql/session.ts'
import { type Cells, type Described, describe, execute, refusalOf } from './exchange.ts'
import { columnOf, isPlainType, type PgType, parameterText, typeOfValue } from './values.ts'

const MOST_PARAMETERS = 32_767
const CANCEL_MS = 5000
const CANCEL_REQUEST = 80877102
const [UNKNOWN_TYPE, AMBIGUOUS_OPERATOR, NOT_IN_TRANSACTION] = ['42P18', '42725', '25001']

/** The forms that the lexer and the readers of values expect. After the `select`, read-only cannot be switched off. */
const SETTINGS = `set local standard_conforming_strings = on; set local datestyle = iso; set local intervalstyle = iso_8601;
  set local bytea_output = hex; set local extra_float_digits = 3; select 1`

const BASE_TYPES = `with recursive chain (asked, oid, is_array) as (
    select asked, asked, false from pg_catalog.unnest($1::pg_catalog.oid[]) as asked
    union all
    select asked, case typtype when 'd' then typbasetype else typelem end, is_array or typtype <> 'd'
    from chain join pg_catalog.pg_type using (oid)
    where typtype = 'd' or (not is_array and typinput = 'pg_catalog.array_in'::pg_catalog.regproc and typdelim = ',')
  ) select asked, oid, is_array from chain`

/** Every setting is given, since pg takes a missing one from the server's own PG variables and password file. */
export async function connect(address: Address, signal: AbortSignal): Promise<Session> {
  const { host, port, user, password, tls, options } = address
  const { mode, ...certificates } = tls
  const socket = new Socket()
  const client = new pg.Client({
    host,
    port,
    user,
    password: () => password || Promise.reject(new Refusal('it asks for a password, and the url has none', '28P01')),
    stream: () => socket,
    keepAlive: true,
    client_encoding: 'utf8',
    enableChannelBinding: options.channelbinding !== 'disable',
    sslnegotiation: mode !== 'disable' && options.sslnegotiation === 'direct' ? 'direct' : 'postgres',
    ssl: mode !== 'disable' && {
      ...certificates,
      rejectUnauthorized: checksCertificate(tls),
      ...(mode === 'verify-ca' && { checkServerIdentity: () => undefined }),
    },
  })
  const startup = {
    user,
    database: address.database || user,
    application_name: options.applicationname ?? 'Skein',
    ...(options.options && { options: options.options }),
  }
  Object.assign(client, { getStartupConf: () => startup })
  // Whatever waits for the server is told too, and an idle session is found closed.
  client.on('error', () => socket.destroy())
  const hangUp = () => socket.destroy()
  signal.addEventListener('abort', hangUp)
  try {
    await client.connect()
  } catch (error) {
    hangUp()
    throw /does not support SSL/.test(String(error)) ? new NoTls() : refusalOf(error, { isSigningIn: true })
  }
  return new PostgresSession(client, socket, mode !== 'disable')
}

class PostgresSession implements Session {
  onBytes: Session['onBytes']
  readonly #types = new Map<number, PgType>()
  #begin = ''
  #isInTransaction = false

  constructor(
    private readonly client: pg.Client,
    private readonly socket: Socket,
    readonly isEncrypted: boolean,
  ) {
    client.connection.stream.on('data', (chunk: Buffer) => this.onBytes?.(chunk.length))
  }

  get isOpen(): boolean {
    return !this.socket.destroyed
  }

  async begin({ readOnly }: { readOnly: boolean }): Promise<void> {
    this.#begin = `begin${readOnly ? ' read only' : ''}; ${SETTINGS}`
    this.#isInTransaction = true
    await this.#send(this.#begin)
  }

  async prepare(statement: BoundStatement): Promise<Prepared> {
    const { text, parameters } = statement
    if (parameters.length > MOST_PARAMETERS)
      throw new CallError('limit-exceeded', `A statement takes at most ${MOST_PARAMETERS} values`)
    const { parameters: types, fields } = await this.#describe(statement)
    const typeOf = await this.#lookUp([...types, ...fields.map(({ dataTypeID }) => dataTypeID)])
    const columns = fields.map(({ name, dataTypeID }) => columnOf(name, typeOf(dataTypeID)))
    const values = parameters.map(({ value }, i) => parameterText(value, typeOf(types[i] ?? 0)))
    return {
      columns,
      execute: async (sink) => {
        if (columns.length > 0) sink.columns(columns)
        const onRow = columns.length > 0 ? sink.row : () => {}
        const run = () => execute(this.client, { text, types }, values, onRow)
        const affected = await run().catch(async (error) => {
          if (!this.#needsNoTransaction(error)) throw error
          await this.#end('rollback')
          return run()
        })
        return { affected }
      },
    }
  }

  commit(): Promise<void> {
    return this.#end('commit')
  }

  async reset(): Promise<void> {
    await this.#end('rollback')
    await this.#send('discard all')
  }

  async cancel(): Promise<void> {
    const { remoteAddress: host, remotePort: port } = this.socket
    const { processID, secretKey } = this.client as pg.Client & { processID: number; secretKey: number }
    this.socket.destroy()
    if (!host || !port) return
    const request = Buffer.alloc(16)
    for (const [i, number] of [16, CANCEL_REQUEST, processID, secretKey].entries()) request.writeInt32BE(number, i * 4)
    const socket = connectSocket({ host, port, signal: AbortSignal.timeout(CANCEL_MS) })
    await once(socket.end(request).resume(), 'close').catch(() => {})
  }

  close(): void {
    void this.client.end()
    this.socket.destroy()
  }

  async #send(statements: string): Promise<void> {
    await this.client.query(statements).catch((error) => Promise.reject(refusalOf(error)))
  }

  async #end(how: 'commit' | 'rollback'): Promise<void> {
    if (!this.#isInTransaction && this.isOpen) return
    this.#isInTransaction = false
    await this.#send(how)
  }

  /** Such as VACUUM, which is refused before it does anything. */
  #needsNoTransaction(error: unknown): boolean {
    return error instanceof Refusal && error.state === NOT_IN_TRANSACTION && this.#begin.startsWith('begin;')
  }

  /** A value has the type that its place needs. Where the place does not say, as in `$1 is null`, it has its own. */
  async #describe({ text, parameters }: BoundStatement): Promise<Described> {
    const own = parameters.map(({ value }) => typeOfValue(value))
    const isText = (i: number) => own[i] === pg.types.builtins.TEXT
    let types = parameters.map(({ place }, i) => (place === 'column' && !isText(i) ? (own[i] ?? 0) : 0))
    for (;;) {
      try {
        return await describe(this.client, { text, types })
      } catch (error) {
        if (!(error instanceof Refusal)) throw error
        const named = Number(/\$(\d+)/.exec(error.message)?.[1]) - 1
        const takesOwn = (i: number) =>
          error.state === UNKNOWN_TYPE ? i === named : error.state === AMBIGUOUS_OPERATOR && !isText(i)
        if (!types.some((type, i) => type === 0 && takesOwn(i))) throw error
        types = types.map((type, i) => (takesOwn(i) ? (own[i] ?? 0) : type))
        await this.#send(`rollback; ${this.#begin}`)
      }
    }
  }

  async #lookUp(oids: number[]): Promise<(oid: number) => PgType> {
    const unknown = oids.filter((oid) => !isPlainType(oid) && !this.#types.has(oid))
    // A chain's links come in order, so the last one stays.
    const keep = ([asked, oid, isArray]: Cells) =>
      this.#types.set(Number(asked), { oid: Number(oid), isArray: isArray === 't' })
    if (unknown.length > 0) await execute(this.client, { text: BASE_TYPES, types: [] }, [`{${unknown}}`], keep)
    return (oid) => this.#types.get(oid) ?? { oid, isArray: false }
  }
}
