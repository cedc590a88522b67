import { Prisma } from '../../generated/client.ts'
import { writerOn } from './insert-rows.ts'
import { inSmallBatches } from './lookups.ts'
import { type ScanKind, ScanQueues } from './scans.ts'
import type { Writer } from './writer.ts'

export type SqlDialect = 'sqlite' | 'postgresql'

type ModelName = Prisma.ModelName
type Models<Name extends ModelName> = Pick<Prisma.TransactionClient, Uncapitalize<Name>>
type TenantModelName = {
  [Name in ModelName]: 'orgId' extends keyof Prisma.TypeMap['model'][Name]['payload']['scalars'] ? Name : never
}[ModelName]

/** Transactions that may touch the same organization take turns, but for `concurrent` ones, which lock their own rows. */
export type TransactionOptions = { orgId?: string; concurrent?: boolean }
export type Begin = <T>(work: (tx: Prisma.TransactionClient) => Promise<T>, options: TransactionOptions) => Promise<T>

type Handle<Self> = {
  readonly dialect: SqlDialect
  /**
   * All of `work` or none of it. Inside, use only `tx`: on SQLite every other handle waits for the transaction to end.
   * A transaction begun on `tx` is part of the outer one. On PostgreSQL a failed statement fails the whole of it, and
   * `work` is repeated after a deadlock.
   */
  transaction<T>(work: (tx: Self) => Promise<T>, options?: TransactionOptions): Promise<T>
  /**
   * For reads whose cost grows with a table, so that no other request waits for them. `work` takes its turn, and on
   * SQLite reads in a thread. It must only read, and sees what was committed. Inside a transaction or another scan it is part of that.
   */
  scan<T>(kind: ScanKind, work: (reader: Self) => Promise<T>, orgId?: string): Promise<T>
  query<Row>(sql: Prisma.Sql): Promise<Row[]>
  /** Gives the number of rows changed. */
  execute(sql: Prisma.Sql): Promise<number>
}

/**
 * One organization's rows. The `where` and `data` of every Prisma call get its `orgId` here, whatever the caller wrote.
 * Raw SQL is not confined: a statement must filter for itself, and needs a test with a second organization.
 */
export interface OrgDb extends Models<TenantModelName>, Handle<OrgDb> {
  readonly orgId: string
}

/** Every organization's rows: for signing in, dispatch and sweeps, never for what a request asks to see. */
export interface UnboundDb extends Models<ModelName>, Handle<UnboundDb> {
  /** Inside a transaction, the bound handle is part of it too. */
  forOrg(orgId: string): OrgDb
  /** A `concurrent` transaction for the journal. */
  write<T>(work: (tx: Writer) => Promise<T>): Promise<T>
}

type Args = { where?: object; data?: object | object[]; create?: object; update?: object }
type Delegate = Record<string, (args: Args) => unknown>

const keyOf = (name: ModelName) => (name.charAt(0).toLowerCase() + name.slice(1)) as Uncapitalize<ModelName>
const MODELS = Object.values(Prisma.ModelName)
const TENANT_MODELS = MODELS.filter((name) => 'orgId' in Prisma[`${name}ScalarFieldEnum`])

/** `begin` is absent when `client` is already a transaction. Scans use `client` too, unless there is a `readerFor` them. */
export function unboundHandle(
  client: Prisma.TransactionClient,
  dialect: SqlDialect,
  begin?: Begin,
  readerFor?: (kind: ScanKind) => UnboundDb,
): UnboundDb {
  const scans = begin && new ScanQueues()
  const handle: UnboundDb = {
    ...(Object.fromEntries(MODELS.map(keyOf).map((key) => [key, client[key]])) as Models<ModelName>),
    dialect,
    transaction: (work, options = {}) =>
      begin ? begin((tx) => work(unboundHandle(tx, dialect)), options) : work(handle),
    scan: (kind, work, orgId) =>
      scans ? scans.run(kind, orgId, () => work(readerFor?.(kind) ?? unboundHandle(client, dialect))) : work(handle),
    query: (sql) => client.$queryRaw(sql),
    execute: (sql) => client.$executeRaw(sql),
    forOrg: (orgId) => boundHandle(handle, orgId),
    write: (work) => handle.transaction((tx) => work(writerOn(tx)), { concurrent: true }),
  }
  return handle
}

function boundHandle(unbound: UnboundDb, orgId: string): OrgDb {
  // This catches a statement that forgot the organization. It does not see what the statement does with the parameter.
  const checked = (sql: Prisma.Sql) => {
    if (!sql.values.includes(orgId)) throw new Error(`SQL on a bound handle must take orgId as a parameter: ${sql.sql}`)
    return sql
  }
  const models = TENANT_MODELS.map(keyOf).map((key) => [key, boundModel(unbound[key] as unknown as Delegate, orgId)])
  return {
    ...(Object.fromEntries(models) as Models<TenantModelName>),
    orgId,
    dialect: unbound.dialect,
    transaction: (work, options) => unbound.transaction((tx) => work(tx.forOrg(orgId)), { ...options, orgId }),
    scan: (kind, work) => unbound.scan(kind, (reader) => work(reader.forOrg(orgId)), orgId),
    query: async (sql) => unbound.query(checked(sql)),
    execute: async (sql) => unbound.execute(checked(sql)),
  }
}

function boundModel(model: Delegate, orgId: string): Delegate {
  const withOrgId = (row: object) => ({ ...row, orgId })
  const bind = (operation: string, args: Args = {}): Args => ({
    ...args,
    ...(!operation.startsWith('create') && { where: withOrgId(args.where ?? {}) }),
    ...(args.data && { data: Array.isArray(args.data) ? args.data.map(withOrgId) : withOrgId(args.data) }),
    ...(args.create && { create: withOrgId(args.create) }),
    ...(args.update && { update: withOrgId(args.update) }),
  })
  const call = (operation: string, args?: Args) => {
    const send = () => model[operation]?.(bind(operation, args))
    return operation.startsWith('findUnique') ? inSmallBatches(send) : send()
  }
  return new Proxy({}, { get: (_, operation: string) => (args?: Args) => call(operation, args) })
}
