import type { Fields } from '../document/fields.ts'
import { own } from '../json.ts'
import type { Type } from '../types/type.ts'

/** One thing that a connection can do, as it describes it. */
export type Operation = {
  name: string
  summary: string
  description?: string
  input: Fields
  /** Optional inputs of which a call gives one, and only one. */
  exactlyOneOf?: string[]
  /** Inputs that decide one thing, as a mail's recipients do. Once a tool fixes any, its model gives none. */
  fixedTogether?: string[]
  /** It takes other keys beside those of `input`. */
  isInputOpen?: boolean
  result: Type
  /** Whether a call changes anything outside, and if so, whether it may be sent again. */
  effect: 'none' | 'repeatable' | 'once'
  /** Its input is shown to people, as a mail is, so no secret may stand in it. */
  isMessage?: boolean
}

export type OperationCall = { connection: string; operation: string }

export type SqlDialect = 'postgres' | 'mysql'
export const SQL_PRODUCTS: Record<SqlDialect, string> = { postgres: 'PostgreSQL', mysql: 'MySQL' }
export type Database = { dialect: SqlDialect; readOnly: boolean }

/** What is known of a connection. A description may hold thousands of operations, so only those asked for are here. */
export type KnownConnection = {
  kind: string
  /** It changes whenever the operations may have. */
  version?: string
  /** It takes `sql` steps, and has no operations. */
  database?: Database
  operations: Record<string, Operation>
  /** The names that were asked for and that it lacks, each with the one that was likely meant. */
  lacks: Record<string, string | null>
  /** Why it could not say which operations it has. */
  failure?: string
  /** Why it could not be asked again. The operations are those that it gave earlier. */
  staleBecause?: string
}

/** By name, MCP servers included. */
export type KnownConnections = Record<string, KnownConnection>

export const findOperation = (known: KnownConnections | undefined, { connection, operation }: OperationCall) =>
  own(own(known, connection)?.operations, operation)
