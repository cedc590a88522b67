import { once } from 'node:events'
import { connect as connectSocket, type Socket } from 'node:net'
import { CallError } from '@skein/engine'
import type { BoundStatement } from '@skein/flow'
import pg from 'pg'
import { type Prepared, Refusal, type Session } from '../sql/session.ts'
import { type Cells, describe, execute, refusalOf, type Typed } from './exchange.ts'
import { typeStatement } from './parameter-types.ts'
import { columnOf, isPlainType, type PgType, parameterText } from './values.ts'

const MOST_PARAMETERS = 32_767
const CANCEL_MS = 5000
const CANCEL_REQUEST = 80877102
const NOT_IN_TRANSACTION = '25001'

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

export class PostgresSession implements Session {
  onBytes: Session['onBytes']
  readonly #types = new Map<number, PgType>()
  #begin = ''
  #isInTransaction = false
  #ranOutsideTransaction = false

  constructor(
    private readonly client: pg.Client,
    private readonly socket: Socket,
    readonly isEncrypted: boolean,
    private readonly schemas?: string,
  ) {
    client.connection.stream.on('data', (chunk: Buffer) => this.onBytes?.(chunk.length))
  }

  get isOpen(): boolean {
    return !this.socket.destroyed
  }

  async begin({ readOnly }: { readOnly: boolean }): Promise<void> {
    this.#begin = `begin${readOnly ? ' read only' : ''}; ${this.#setSchemas('local')} ${SETTINGS}`
    this.#ranOutsideTransaction = false
    this.#isInTransaction = true
    await this.#send(this.#begin)
  }

  async prepare(statement: BoundStatement): Promise<Prepared> {
    if (statement.parameters.length > MOST_PARAMETERS)
      throw new CallError('limit-exceeded', `A statement takes at most ${MOST_PARAMETERS} values`)
    const { text, values, parameters: types, fields } = await typeStatement(statement, (typed) => this.#describe(typed))
    const typeOf = await this.#lookUp([...types, ...fields.map(({ dataTypeID }) => dataTypeID)])
    const columns = fields.map(({ name, dataTypeID }) => columnOf(name, typeOf(dataTypeID)))
    const cells = values.map(({ value }, i) => parameterText(value, typeOf(types[i] ?? 0)))
    return {
      columns,
      execute: async (sink) => {
        if (columns.length > 0) sink.columns(columns)
        const onRow = columns.length > 0 ? sink.row : () => {}
        const run = () => execute(this.client, { text, types }, cells, onRow)
        const affected = await run().catch(async (error) => {
          if (!this.#needsNoTransaction(error)) throw error
          await this.#end('rollback')
          if (this.schemas) await this.#send(this.#setSchemas('session'))
          this.#ranOutsideTransaction = true
          return run()
        })
        return { affected }
      },
    }
  }

  commit(): Promise<void> {
    return this.#end('commit')
  }

  /** The reset rolls back, and so does the server if the session is lost. */
  async leavesNothing(): Promise<boolean> {
    return !this.#ranOutsideTransaction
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

  /** Not a parameter of the sign-in, since a pooler such as PgBouncer refuses that. */
  #setSchemas(lasting: 'local' | 'session'): string {
    if (!this.schemas) return ''
    return `set ${lasting} search_path = ${this.schemas.split(',').map((name) => pg.escapeIdentifier(name.trim()))};`
  }

  /** A refusal ends the transaction, so another is begun. */
  #describe(statement: Typed) {
    return describe(this.client, statement).catch(async (error) => {
      if (!(error instanceof Refusal)) throw error
      await this.#send(`rollback; ${this.#begin}`)
      return error
    })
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

  async #lookUp(oids: number[]): Promise<(oid: number) => PgType> {
    const unknown = oids.filter((oid) => !isPlainType(oid) && !this.#types.has(oid))
    // A chain's links come in order, so the last one stays.
    const keep = ([asked, oid, isArray]: Cells) =>
      this.#types.set(Number(asked), { oid: Number(oid), isArray: isArray === 't' })
    if (unknown.length > 0) await execute(this.client, { text: BASE_TYPES, types: [] }, [`{${unknown}}`], keep)
    return (oid) => this.#types.get(oid) ?? { oid, isArray: false }
  }
}
