import type { OrgDb } from '../index.ts'

export type ConnectionRow = {
  name: string
  kind: string
  sealedSettings: string
  updatedBy: string
  updatedAt: Date
  lastTest: string | null
}

export function listConnectionRows(db: OrgDb): Promise<ConnectionRow[]> {
  return db.connection.findMany({ orderBy: { name: 'asc' } })
}

export function findConnectionRow(db: OrgDb, name: string): Promise<ConnectionRow | null> {
  return db.connection.findFirst({ where: { name } })
}

export async function saveConnectionRow(db: OrgDb, row: Omit<ConnectionRow, 'updatedAt' | 'lastTest'>): Promise<void> {
  const { orgId } = db
  await db.connection.upsert({
    where: { orgId_name: { orgId, name: row.name } },
    create: { orgId, ...row },
    update: { ...row, lastTest: null },
  })
}

/** It does nothing if the connection was saved since `tested` was read, and does not count as an update. */
export async function saveLastTest(db: OrgDb, tested: ConnectionRow, lastTest: string): Promise<void> {
  const { name, sealedSettings, updatedAt } = tested
  await db.connection.updateMany({ where: { name, sealedSettings }, data: { lastTest, updatedAt } })
}

export async function deleteConnectionRow(db: OrgDb, name: string): Promise<boolean> {
  return (await db.connection.deleteMany({ where: { name } })).count > 0
}
