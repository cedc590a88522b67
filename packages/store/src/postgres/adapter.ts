import { PrismaPg } from '@prisma/adapter-pg'
import { Deadlock, PostgresUnavailable } from '../base/failures.ts'

type Adapter = Awaited<ReturnType<PrismaPg['connect']>>
type Queryable = Pick<Adapter, 'queryRaw' | 'executeRaw'>
type Query = Parameters<Adapter['queryRaw']>[0]
type Fault = { kind?: string; originalCode?: string; originalMessage?: string; severity?: string }

/** SQLSTATEs: the connection, a standby, a session cut off for silence, resources, shutdown, I/O, corruption. */
const OUTAGE_CODES = /^(08|25006|25P03|53|57|58|XX)/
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
    queryRaw: (query: Query) => queryRaw(withoutNul(query)).catch(rethrow),
    executeRaw: (query: Query) => executeRaw(withoutNul(query)).catch(rethrow),
  })
}

/** Values and documents are stored as JSON, which escapes a NUL. This is for names and look-ups. */
function withoutNul(query: Query): Query {
  const args = query.args.map((arg) => (typeof arg === 'string' ? arg.replaceAll('\0', '\uFFFD') : arg))
  return { ...query, args }
}

function rethrow(error: Error): never {
  // The adapter passes on unchanged what did not come from the server, such as a connection that ended.
  if (error.name !== 'DriverAdapterError') throw new PostgresUnavailable(error.message)
  const { kind = '', originalCode = '', originalMessage = kind, severity } = error.cause as Fault
  if (originalCode === '40P01') throw new Deadlock()
  const isOutage = severity === 'FATAL' || OUTAGE_KINDS.includes(kind) || OUTAGE_CODES.test(originalCode)
  throw isOutage ? new PostgresUnavailable(originalMessage) : error
}
