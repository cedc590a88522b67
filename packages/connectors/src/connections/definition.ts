// The seam between Skein and a kind of connection. A definition is light, and its driver is loaded on first use.
import type { ConnectionCall, HttpPort, TypedCredential } from '@skein/engine'
import type { Database, Fields, Json, JsonObject, Limits, Operation, SqlRequest } from '@skein/flow'
import type * as z from 'zod'
import type { HttpFiles } from '../http/index.ts'

/**
 * What a setting holds, which decides how it is filled, shown and hidden. Only a setting with a role takes references.
 * A `server` is an address that may hold a password. A `credential` may be a record of them, at any depth.
 */
export type Role =
  { is: 'server' | 'web'; schemes: readonly string[] } | { is: 'credential' | 'header' | 'query' | 'text' }

export type ConnectionDefinition<Settings> = {
  label: string
  roles: { [Key in keyof Settings]?: Role }
  /** What was typed into the settings and must be hidden, where `roles` do not cover it all. */
  credentials?(settings: Settings): TypedCredential[]
  /** Those of a kind that always has the same. A kind without them is a database, or has a `describe`. */
  operations?: Operation[]
  database?(settings: Settings): Database
  /** A stored operation as these settings offer it. Settings may change while the description stays. */
  offered?(stored: StoredOperation, settings: Settings, about: About): StoredOperation
  /** What a person should know of a description that was read only in part. */
  warnings?(about: About): string[]
  /** For a kind that reads its operations from a description. */
  source?: {
    /** The settings that give the description. A change with none of them keeps the operations that are stored. */
    keys: (keyof Settings & string)[]
    /** The one that holds the description itself, which is not stored. */
    content: keyof Settings & string
  }
}

export function defineConnection<Schema extends z.ZodObject>(
  schema: Schema,
  definition: ConnectionDefinition<z.infer<Schema>>,
) {
  return { schema, ...definition }
}

/** An operation in a list. `hint` tells it apart, as `POST /refunds` does, and `words` are more that find it. */
export type OperationSummary = Pick<Operation, 'name' | 'summary' | 'effect'> & { hint?: string; words?: string }

/** `details` are the driver's own, such as where each parameter goes. They are stored, so only add to their format. */
export type StoredOperation = { operation: Operation; details?: Json }

/** What a description says of the service as a whole. `origins` are where it sends calls that no setting sends elsewhere. */
export type About = JsonObject & { title?: string; origins?: string[] }

/** `packed` holds each operation of `index`, in the same order, as `packOperation` gives it. */
export type Description = { about: About; index: OperationSummary[]; packed: Uint8Array[] }

/** A call, with what the organization lends to it. */
export type DriverCall = Omit<ConnectionCall, 'bindings'> & {
  /** Whatever is kept open is shared only within one scope: the organization. */
  scope: string
  /** The connection's name, for messages. */
  name: string
  about: About
  http: HttpPort
  files: HttpFiles
}

/** With `isVerified`, the service took the credentials. Otherwise `message` says what could not be checked. */
export type TestOutcome = { isVerified: boolean; message: string }

/** Settings come with their references filled. Each method fails with a `CallError` that names the cause. */
export interface Driver<Settings> {
  /** `earlier` are the operations that the connection has now, so that a name can keep its meaning. */
  describe?(settings: Settings, call: DriverCall, earlier?: OperationSummary[]): Promise<Description>
  /** It changes nothing outside. */
  test(settings: Settings, call: DriverCall): Promise<TestOutcome>
  /**
   * One call and one try, to a host that `allowedHosts` lists, with a result within `resultBytes`. A database gets no
   * operation. The failure is `unanswered` if the call may have had its effect.
   */
  call(
    settings: Settings,
    request: Partial<StoredOperation> & { input: JsonObject },
    call: DriverCall,
  ): Promise<JsonObject>
  /** Of a database: the columns that a statement would give, with declared types that still suit. It is never executed. */
  columns?(settings: Settings, statement: Omit<SqlRequest, 'maxRows'>, call: DriverCall): Promise<Fields>
  close?(): Promise<void>
}

export type DriverOptions = { limits: Limits }
