import type { UnboundDb } from '../index.ts'

/** The organizations that a session can never reach again, whatever invitation follows. */
export const removalsOf = ({ removedFrom }: { removedFrom?: string | null }) => removedFrom?.split(' ') ?? []

/** After a member was removed. Their sessions go on for their other organizations, and end if there is none. */
export async function endSessionsIn(db: UnboundDb, orgId: string, userId: string): Promise<void> {
  const memberships = await db.membership.findMany({ where: { userId } })
  for (const session of await db.session.findMany({ where: { userId } })) {
    const removals = new Set([...removalsOf(session), orgId])
    const where = { id: session.id }
    const opensNoOther = session.ssoOrgId === orgId || memberships.every((each) => removals.has(each.orgId))
    if (opensNoOther) await db.session.deleteMany({ where })
    else await db.session.updateMany({ where, data: { removedFrom: [...removals].join(' ') } })
  }
}

export async function isSessionValid(db: UnboundDb, id: string): Promise<boolean> {
  return (await db.session.count({ where: { id, expiresAt: { gt: new Date() } } })) > 0
}
