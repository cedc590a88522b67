import { newId, type OrgDb, type UnboundDb } from '../index.ts'

const user = { select: { name: true, email: true } }

export function listMembers(db: OrgDb) {
  return db.membership.findMany({ include: { user }, orderBy: [{ createdAt: 'asc' }, { userId: 'asc' }] })
}

export function findMember(db: OrgDb, userId: string) {
  return db.membership.findFirst({ where: { userId }, include: { user } })
}

export async function roleOf(db: OrgDb, userId: string): Promise<string | undefined> {
  return (await db.membership.findFirst({ where: { userId } }))?.role
}

export async function setMemberRole(db: OrgDb, userId: string, role: string): Promise<void> {
  await db.membership.updateMany({ where: { userId }, data: { role } })
}

export async function deleteMember(db: OrgDb, userId: string): Promise<void> {
  await db.membership.deleteMany({ where: { userId } })
}

type NewInvitation = {
  hash: string
  role: string
  email: string | null
  createdById: string
  createdBy: string
  expiresAt: Date
}

export function addInvitation(db: OrgDb, invitation: NewInvitation) {
  return db.invitation.create({ data: { ...invitation, id: newId('inv'), orgId: db.orgId }, omit: { hash: true } })
}

export function listInvitations(db: OrgDb, where: { id?: string; createdById?: string; email?: string } = {}) {
  return db.invitation.findMany({ where, omit: { hash: true }, orderBy: { id: 'desc' } })
}

/** False if it was gone already, which is what makes a link work only once. */
export async function deleteInvitation(db: OrgDb, id: string): Promise<boolean> {
  return (await db.invitation.deleteMany({ where: { id } })).count > 0
}

export function invitationByHash(db: UnboundDb, hash: string) {
  return db.invitation.findUnique({ where: { hash }, omit: { hash: true } })
}
