import type { UnboundDb } from '../base/handles.ts'
import { Prisma } from '../index.ts'

const DAY_MS = 86_400_000
/** Single entries only make the ends of a period exact. The sums of their hours stay. */
export const ENTRIES_KEPT_MS = 35 * DAY_MS
const AT_ONCE = 2000

/** `proceed` throws to stop it. */
export async function deleteOldUsageEntries(db: UnboundDb, proceed: () => void): Promise<void> {
  // A day later, so that no report finds the hour at its start half gone.
  const cutoff = Date.now() - ENTRIES_KEPT_MS - DAY_MS
  for (const { id } of await db.organization.findMany({ select: { id: true } })) {
    const old = Prisma.sql`SELECT "id" FROM "UsageEntry" WHERE "orgId" = ${id} AND "at" < ${cutoff} LIMIT ${AT_ONCE}`
    while ((await db.query(old)).length > 0) {
      await db.execute(Prisma.sql`DELETE FROM "UsageEntry" WHERE "id" IN (${old})`)
      await new Promise(setImmediate)
      proceed()
    }
  }
}
