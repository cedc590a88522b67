import type { Decision, InboxMessage } from '@skein/engine'
import { type Json, stringifyJson } from '@skein/flow'
import type { OrgDb, UnboundDb } from '../base/handles.ts'
import { newId } from '../base/ids.ts'
import { lockOpenRun, post } from '../runs/inbox.ts'

const EXPIRY: Decision = { approved: false, expired: true, decidedBy: null, comment: null }

/** Records the decision and posts it to the run's inbox, together. Gives no message if it was no longer pending. */
export function settleApproval(db: OrgDb, approval: { id: string; runId: string; data?: Json }, decision: Decision) {
  return db.transaction(async (tx): Promise<InboxMessage[]> => {
    const { id, runId } = approval
    const open = await lockOpenRun(tx, runId)
    const { approved, expired, decidedBy, comment } = decision
    const settled = {
      status: expired ? 'expired' : approved ? 'approved' : 'rejected',
      decidedAt: Date.now(),
      decidedBy,
      comment: comment === null ? null : JSON.stringify(comment),
      ...(decision.data !== undefined && {
        data: stringifyJson(decision.data),
        askedData: stringifyJson(approval.data ?? null),
      }),
    }
    const data = open ? settled : { status: 'withdrawn' }
    const { count } = await tx.approval.updateMany({ where: { id, status: 'pending' }, data })
    if (!open || count === 0) return []
    const messages: InboxMessage[] = [{ id: newId('msg'), type: 'decision', approvalId: id, decision }]
    await post(tx, runId, messages)
    return messages
  })
}

export const expireApproval = (db: OrgDb, approval: { id: string; runId: string }) =>
  settleApproval(db, approval, EXPIRY)

/** Rejects up to `limit` approvals whose time has passed, and gives each with the messages posted for it. */
export async function expireDue(db: UnboundDb, limit: number): Promise<{ runId: string; messages: InboxMessage[] }[]> {
  const due = await db.approval.findMany({
    where: { status: 'pending', expiresAt: { lte: Date.now() } },
    select: { id: true, orgId: true, runId: true },
    orderBy: { expiresAt: 'asc' },
    take: limit,
  })
  if (due.length === 0) return []
  return db.transaction(async (tx) => {
    const posted = []
    for (const approval of due) {
      posted.push({ runId: approval.runId, messages: await expireApproval(tx.forOrg(approval.orgId), approval) })
    }
    return posted
  })
}
