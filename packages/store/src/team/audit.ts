import { selectRows } from '../base/select-rows.ts'
import { newId, type OrgDb, Prisma } from '../index.ts'

type Fact = string | number | boolean | null | undefined | readonly string[]
export type AuditDetails = Record<string, Fact | Record<string, Fact> | readonly Record<string, Fact>[]>
type AuditActor = { type: string; id: string; name: string }
export type AuditEvent = { action: `${string}.${string}`; subject: string; details: AuditDetails }
type AuditFields = { name: string; subject: string; details: AuditDetails }

let lastTime = 0

/** What one actor did, in order. */
export async function addAuditEntries(db: OrgDb, actor: AuditActor, events: readonly AuditEvent[]): Promise<void> {
  if (events.length === 0) return
  const rows = events.map(({ action, subject, details }) => {
    // Ids give the order, and one transaction may add several entries within a millisecond.
    lastTime = Math.max(Date.now(), lastTime + 1)
    return {
      id: `aud_${lastTime.toString(36).padStart(9, '0')}${newId('').slice(-16)}`,
      area: action.split('.')[0] ?? action,
      action,
      facts: JSON.stringify({ name: actor.name, subject, details } satisfies AuditFields),
    }
  })
  await db.execute(Prisma.sql`
    INSERT INTO "AuditEntry" ("orgId", "at", "actorType", "actorId", "id", "area", "action", "facts")
    SELECT ${db.orgId}, ${new Date()}, ${actor.type}, ${actor.id}, given.*
    FROM (${selectRows(db, rows, { id: 'TEXT', area: 'TEXT', action: 'TEXT', facts: 'TEXT' })}) given`)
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

/** Steps from each area to the next in the index, where grouping would read every entry. */
export async function listAuditAreas(db: OrgDb): Promise<string[]> {
  const areas: string[] = []
  for (;;) {
    const where = { area: { gt: areas.at(-1) } }
    const next = await db.auditEntry.findFirst({ where, select: { area: true }, orderBy: { area: 'asc' } })
    if (!next) return areas
    areas.push(next.area)
  }
}
