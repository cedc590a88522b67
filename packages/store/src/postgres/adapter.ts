import { PrismaPg } from '@prisma/adapter-pg'
import { Deadlock, PostgresUnavailable } from '../base/failures.ts'

type Adapter = Awaited<ReturnType<PrismaPg['connect']>>
type Queryable = Pick<Adapter, 'queryRaw' | 'executeRaw'>
type Query = Parameters<Adapter['queryRaw']>[0]
type Fault = { kind?: string; originalCode?: string; originalMessage?: string; severity?: string }

/** SQLSTATEs: the connection, a standby, a session cut off for silence, resources, shutdown, I/O, corruption. */
const OUTAGE_CODES = /^(08|25006|25P03|53|57|58|XX)/
const DEADLOCK = '40P01'
const OUTAGE_KINDS = [
  'DatabaseNotReachable',
  'ConnectionClosed',
  'SocketTimeout',
  'TlsConnectionError',
  'AuthenticationFailed',
  'DatabaseAccessDenied',
  'DatabaseDoesNotExist',
]

/** Sorts the driver's failures into those that the store knows, and keeps out what PostgreSQL's text cannot hold. */
export class GuardedAdapter extends PrismaPg {
  override async connect(): Promise<Adapter> {
    const adapter = guard(await super.connect())
    const start = adapter.startTransaction.bind(adapter)
    adapter.startTransaction = (level) => start(level).then(guard, rethrow)
    return adapter
  }
}

function guard<T extends Queryable>(queryable: T): T {
  const queryRaw = queryable.queryRaw.bind(queryable)
  const executeRaw = queryable.executeRaw.bind(queryable)
  return Object.assign(queryable, {
    queryRaw: (query: Query) => queryRaw({ ...query, args: query.args.map(withoutNul) }).catch(rethrow),
    executeRaw: (query: Query) => executeRaw({ ...query, args: query.args.map(withoutNul) }).catch(rethrow),
  })
}

/** Values and documents are stored as JSON, which escapes a NUL. This is for names and look-ups. */
export const withoutNul = <Value>(value: Value) =>
  typeof value === 'string' ? value.replaceAll('\0', '\uFFFD') : value

/** The failure that the store knows this answer of the server's by, if any. */
export function failureOf(code: string, severity: string | undefined, message: string): Error | undefined {
  if (code === DEADLOCK) return new Deadlock()
  return severity === 'FATAL' || OUTAGE_CODES.test(code) ? new PostgresUnavailable(message) : undefined
}

function rethrow(error: Error): never {
  // The adapter passes on unchanged what did not come from the server, such as a connection that ended.
  if (error.name !== 'DriverAdapterError') throw new PostgresUnavailable(error.message)
  const { kind = '', originalCode = '', originalMessage = kind, severity } = error.cause as Fault
  if (OUTAGE_KINDS.includes(kind)) throw new PostgresUnavailable(originalMessage)
  throw failureOf(originalCode, severity, originalMessage) ?? error
}
