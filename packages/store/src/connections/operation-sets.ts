import { pauseIfDue } from '@skein/engine'
import { newId } from '../base/ids.ts'
import type { OrgDb, UnboundDb } from '../index.ts'

export type OperationSetRow = { id: string; connection: string; size: number; about: string }

const ROWS_AT_ONCE = 50
/** Longer than any import takes, and than any process goes on reading a set that was replaced. */
const KEPT_MS = 3_600_000

/** The `connection` of a set that was read before its connection was saved. */
export const UNCLAIMED = ''

const select = { id: true, connection: true, size: true, about: true }

/** Not one that is nearly due to be deleted, since that may begin before it is made current. */
export function findUnclaimedOperationSet(db: OrgDb, id: string, now = Date.now()): Promise<OperationSetRow | null> {
  const changedAt = { gt: now - KEPT_MS * 0.9 }
  return db.operationSet.findFirst({ where: { id, connection: UNCLAIMED, changedAt }, select })
}

export function currentOperationSets(db: OrgDb): Promise<OperationSetRow[]> {
  return db.operationSet.findMany({ where: { isCurrent: true }, select })
}

export async function indexOfOperationSet(db: OrgDb, id: string): Promise<string> {
  return (await db.operationSet.findFirstOrThrow({ where: { id }, select: { index: true } })).index
}

export async function packedOperation(db: OrgDb, setId: string, position: number): Promise<Uint8Array> {
  return (await db.operation.findFirstOrThrow({ where: { setId, position }, select: { packed: true } })).packed
}

/** In many short statements, outside any transaction. Nothing reads the set until it is made current. */
export async function addOperationSet(
  db: OrgDb,
  { packed, ...set }: { connection: string; about: string; index: string; packed: Uint8Array[] },
): Promise<OperationSetRow> {
  const { orgId } = db
  const row = { ...set, id: newId('ops'), size: packed.length }
  await db.operationSet.create({
    data: { ...row, orgId, isCurrent: false, changedAt: Date.now() },
    select: { id: true },
  })
  for (let from = 0; from < packed.length; from += ROWS_AT_ONCE) {
    const some = packed.slice(from, from + ROWS_AT_ONCE)
    await db.operation.createMany({
      data: some.map((bytes, i) => ({ orgId, setId: row.id, position: from + i, packed: new Uint8Array(bytes) })),
    })
    await pauseIfDue()
  }
  return row
}

/** With no `id`, the connection has no set any more. Call it in a transaction. */
export async function makeOperationSetCurrent(db: OrgDb, connection: string, id: string | undefined): Promise<void> {
  const changedAt = Date.now()
  await db.operationSet.updateMany({ where: { connection, isCurrent: true }, data: { isCurrent: false, changedAt } })
  if (id) await db.operationSet.updateMany({ where: { id }, data: { connection, isCurrent: true, changedAt } })
}

/** For a connection that is deleted. Gives how many operations it had. */
export async function retireOperationSet(db: OrgDb, connection: string): Promise<number> {
  const current = await db.operationSet.findFirst({ where: { connection, isCurrent: true }, select: { size: true } })
  await makeOperationSetCurrent(db, connection, undefined)
  return current?.size ?? 0
}

export async function deleteUnusedOperationSets(db: UnboundDb, now = Date.now()): Promise<void> {
  const where = { isCurrent: false, changedAt: { lt: now - KEPT_MS } }
  for (const { id, orgId, size } of await db.operationSet.findMany({
    where,
    select: { id: true, orgId: true, size: true },
  })) {
    const ofOrg = db.forOrg(orgId)
    for (let from = 0; from < size; from += ROWS_AT_ONCE) {
      await ofOrg.operation.deleteMany({ where: { setId: id, position: { lt: from + ROWS_AT_ONCE } } })
      await pauseIfDue()
    }
    await ofOrg.operationSet.deleteMany({ where: { id } })
  }
}
