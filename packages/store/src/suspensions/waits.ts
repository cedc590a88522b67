import type { InboxMessage, WakeUp } from '@skein/engine'
import { Prisma } from '../../generated/client.ts'
import type { OrgDb } from '../base/handles.ts'
import { newId } from '../base/ids.ts'
import { lockOpenRun, markAnswered, post } from '../runs/inbox.ts'
import { storeValue } from '../values/write.ts'

/** A suspension that is no approval. */
export type WaitRecord = { span: number; path: string[]; until: number | null; event: string | null }

const WAITS = { type: { not: 'approval' } }

type WaitRow = { runId: string; span: number; path: string; until: number | null; event: string | null }

function recordOf({ span, path, until, event }: WaitRow): WaitRecord {
  return { span, path: JSON.parse(path), until, event: JSON.parse(event ?? 'null') }
}

/** In the order they began. */
export async function waitsOf(db: OrgDb, runId: string): Promise<WaitRecord[]> {
  const where = { runId, answered: false, ...WAITS }
  return (await db.suspension.findMany({ where, orderBy: { span: 'asc' } })).map(recordOf)
}

/** The wait that began first in each of these root runs, by the run's id. */
export async function firstWaitsOf(db: OrgDb, runIds: string[]): Promise<Map<string, WaitRecord>> {
  if (runIds.length === 0) return new Map()
  const rows = await db.query<WaitRow>(Prisma.sql`
    SELECT s."runId", s."span", s."path", s."until", s."event"
    FROM "Run" r JOIN "Suspension" s ON s."runId" = r."id" AND s."key" = (
      SELECT "key" FROM "Suspension" WHERE "runId" = r."id" AND NOT "answered" AND "type" <> 'approval'
      ORDER BY "span" LIMIT 1
    )
    WHERE r."orgId" = ${db.orgId} AND r."id" IN (${Prisma.join(runIds)})`)
  return new Map(rows.map((row) => [row.runId, recordOf(row)]))
}

/** Ends one wait of one run. Gives no message if it no longer waited. */
export function endWait(db: OrgDb, runId: string, key: string, wakeUp: WakeUp): Promise<InboxMessage[]> {
  return db.transaction(async (tx) => {
    if (!(await lockOpenRun(tx, runId)) || !(await markAnswered(tx, { runId, key, ...WAITS }))) return []
    const stored = wakeUp.by === 'event' ? { ...wakeUp, data: await storeValue(tx, runId, wakeUp.data) } : wakeUp
    const message: InboxMessage = { id: newId('msg'), type: 'wake', key, wakeUp: stored }
    await post(tx, [{ runId, message }])
    return [message]
  })
}
