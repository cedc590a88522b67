import { newId, type OrgDb } from '../index.ts'

export type AuditDetails = Record<string, string | number | boolean | null | undefined | readonly string[]>
export type AuditEvent = {
  action: string
  actor: { type: string; id: string; name: string }
  subject: string
  details: AuditDetails
}
type AuditFields = { name: string; subject: string; details: AuditDetails }

let lastTime = 0

export async function addAuditEntry(db: OrgDb, { action, actor, subject, details }: AuditEvent): Promise<void> {
  // Ids give the order, and one transaction may add several entries within a millisecond.
  lastTime = Math.max(Date.now(), lastTime + 1)
  const facts: AuditFields = { name: actor.name, subject, details }
  await db.auditEntry.create({
    data: {
      id: `aud_${lastTime.toString(36).padStart(9, '0')}${newId('').slice(-16)}`,
      orgId: db.orgId,
      at: new Date(),
      area: action.split('.')[0] ?? action,
      action,
      actorType: actor.type,
      actorId: actor.id,
      facts: JSON.stringify(facts),
    },
  })
}

/** Newest first, from below the id `before`. */
export async function listAuditEntries(db: OrgDb, filter: { area?: string; before?: string }, take: number) {
  const where = { area: filter.area, id: { lt: filter.before } }
  const rows = await db.auditEntry.findMany({ where, orderBy: { id: 'desc' }, take })
  return rows.map(({ id, at, action, actorType, actorId, facts }) => {
    const { name, subject, details }: AuditFields = JSON.parse(facts)
    return { id, at: at.toISOString(), action, actor: { type: actorType, id: actorId, name }, subject, details }
  })
}

export async function listAuditAreas(db: OrgDb): Promise<string[]> {
  return (await db.auditEntry.groupBy({ by: ['area'], orderBy: { area: 'asc' } })).map(({ area }) => area)
}
