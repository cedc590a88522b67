import type { InboxMessage, WakeUp } from '@skein/engine'
import type { OrgDb } from '../base/handles.ts'
import { newId } from '../base/ids.ts'
import { lockOpenRun, markAnswered, post } from '../runs/inbox.ts'

/** A suspension that is no approval. */
export type WaitRecord = { span: number; path: string[]; until: number | null; event: string | null }

const WAITS = { type: { not: 'approval' } }

/** In the order they began. */
export async function waitsOf(db: OrgDb, runId: string, most?: number): Promise<WaitRecord[]> {
  const where = { runId, answered: false, ...WAITS }
  const rows = await db.suspension.findMany({ where, orderBy: { span: 'asc' }, take: most })
  return rows.map(({ span, path, until, event }) => {
    return { span, path: JSON.parse(path), until, event: JSON.parse(event ?? 'null') }
  })
}

/** Ends one wait of one run. Gives no message if it no longer waited. */
export function endWait(db: OrgDb, runId: string, key: string, wakeUp: WakeUp): Promise<InboxMessage[]> {
  return db.transaction(async (tx) => {
    if (!(await lockOpenRun(tx, runId)) || !(await markAnswered(tx, { runId, key, ...WAITS }))) return []
    const message: InboxMessage = { id: newId('msg'), type: 'wake', key, wakeUp }
    await post(tx, [{ runId, message }])
    return [message]
  })
}
