import type { OwnMail, PasswordReset } from '../../generated/client.ts'
import type { OrgDb, UnboundDb } from '../index.ts'

export type OwnMailRow = Omit<OwnMail, 'orgId'>

export function findOwnMail(db: OrgDb): Promise<OwnMailRow | null> {
  return db.ownMail.findFirst({ omit: { orgId: true } })
}

/** Also voids the links that went the former way. Call it in a transaction. */
export async function setOwnMail(db: OrgDb, row: OwnMailRow | null): Promise<void> {
  await db.passwordReset.deleteMany()
  await db.ownMail.deleteMany()
  if (row) await db.ownMail.create({ data: { ...row, orgId: db.orgId } })
}

export async function hasAnyOwnMail(db: UnboundDb): Promise<boolean> {
  return (await db.ownMail.findFirst()) !== null
}

export async function addPasswordReset(db: OrgDb, reset: Omit<PasswordReset, 'orgId'>): Promise<void> {
  await db.passwordReset.create({ data: { ...reset, orgId: db.orgId } })
}

export function passwordResetByHash(db: UnboundDb, hash: string) {
  return db.passwordReset.findFirst({ where: { hash, expiresAt: { gt: new Date() } } })
}

export async function deletePasswordResets(db: OrgDb, userId: string): Promise<void> {
  await db.passwordReset.deleteMany({ where: { userId } })
}

export async function deleteExpiredPasswordResets(db: UnboundDb): Promise<void> {
  await db.passwordReset.deleteMany({ where: { expiresAt: { lte: new Date() } } })
}
