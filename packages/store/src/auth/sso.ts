import type { OrgDb, UnboundDb } from '../index.ts'

export const hasPasswordsOff = (org: { passwordsOffAt: Date | null }) => org.passwordsOffAt !== null

/**
 * Whether the account's password opens this organization. Any admin's provider can make any address a member, so a
 * membership for which this is false must give its organization no say over the password, such as mailing a reset link.
 */
export const passwordOpens = (membership: { providerOnlySince: Date | null; org: { passwordsOffAt: Date | null } }) =>
  membership.providerOnlySince === null && !hasPasswordsOff(membership.org)

export async function setPasswordsOff(db: UnboundDb, orgId: string, off: boolean): Promise<void> {
  await db.organization.update({ where: { id: orgId }, data: { passwordsOffAt: off ? new Date() : null } })
}

export const findSsoProvider = (db: OrgDb) => db.ssoProvider.findFirst()

export const hasSsoProviders = async (db: UnboundDb) => (await db.ssoProvider.findFirst()) !== null

export async function putSsoProvider(db: OrgDb, row: { settings: string; sealedSecret: string }): Promise<void> {
  const { orgId } = db
  await db.ssoProvider.upsert({ where: { orgId }, create: { orgId, ...row }, update: row })
}

export async function deleteSsoProvider(db: OrgDb): Promise<void> {
  await db.ssoProvider.deleteMany()
}

/** A subject means something only to the provider that gave it. Ends its sessions too, but for `keptSessionId`. */
export async function unlinkSsoMembers(db: UnboundDb, orgId: string, keptSessionId?: string): Promise<void> {
  await db.membership.updateMany({ where: { orgId }, data: { ssoSubject: null } })
  await db.removedMember.updateMany({ where: { orgId }, data: { ssoSubject: null } })
  await db.session.deleteMany({ where: { ssoOrgId: orgId, id: { not: keptSessionId } } })
}

type SsoFacts = { ssoSubject?: string; ssoName?: string; ruleRole?: string | null; providerOnlySince?: Date | null }

export async function setSsoFacts(db: OrgDb, userId: string, data: SsoFacts): Promise<void> {
  await db.membership.updateMany({ where: { userId }, data })
}

/** Call it before the membership is deleted. */
export async function noteRemoval(db: OrgDb, userId: string): Promise<void> {
  const member = await db.membership.findFirst({ where: { userId } })
  await db.removedMember.create({ data: { orgId: db.orgId, userId, ssoSubject: member?.ssoSubject } })
}

export async function wasRemoved(db: OrgDb, userId: string, ssoSubject: string): Promise<boolean> {
  return (await db.removedMember.count({ where: { OR: [{ userId }, { ssoSubject }] } })) > 0
}
