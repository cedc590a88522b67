// What the driver needs of a database's client.
import type { BoundStatement, Field, Json, SqlDialect } from '@skein/flow'
import type { Address } from './address.ts'

/** `field` is its type as it is detected. A `decimal` arrives as text, and a `flag` is an integer that may be a boolean. */
export type Column = { name: string; field: Field; form?: 'decimal' | 'number' | 'flag'; read(cell: unknown): Json }

/** A row's cells are as the client gives them, for their columns to read. */
export type RowSink = { columns(columns: Column[]): void; row(cells: unknown[]): void }

export interface Prepared {
  columns: Column[]
  /** `affected` is for a statement that gives no rows. */
  execute(sink: RowSink): Promise<{ affected: number; insertId?: unknown }>
}

/** One connection to the server. An error that the server answered is a `Refusal`, and any other means that it is lost. */
export interface Session {
  readonly isEncrypted: boolean
  readonly isOpen: boolean
  /** Told of all that arrives from the server. */
  onBytes: ((count: number) => void) | undefined
  begin(options: { readOnly: boolean }): Promise<void>
  /** Executes nothing. */
  prepare(statement: BoundStatement): Promise<Prepared>
  commit(): Promise<void>
  /** After a statement that failed and was not committed: whether it is certain that none of its changes stay. */
  leavesNothing(): Promise<boolean>
  /** Rolls back, and forgets settings, temporary tables and locks. */
  reset(): Promise<void>
  /** Asks the server to stop the statement, and hangs up. It never fails. */
  cancel(): Promise<void>
  close(): void
}

export type Dialect = {
  name: SqlDialect
  /** A statement that gives the product and its version, and the user. */
  identify: string
  /** Fails with a `NoTls` if the server offers none. To abort closes the socket. */
  connect(address: Address, signal: AbortSignal): Promise<Session>
}

export class NoTls extends Error {
  constructor() {
    super('the server offers no TLS')
  }
}

/** The server's answer that it will not do this. `state` is its SQLSTATE, and `at` the character that it blames. */
export class Refusal extends Error {
  constructor(
    message: string,
    readonly state: string,
    readonly at?: number,
  ) {
    super(message)
  }
}
