import type { Decision, InboxMessage, MaybeRef } from '@skein/engine'
import { stringifyJson } from '@skein/flow'
import type { OrgDb } from '../base/handles.ts'
import { newId } from '../base/ids.ts'
import { lockOpenRun, markAnswered, post } from '../runs/inbox.ts'
import { storeValue } from '../values/write.ts'

const EXPIRY: Decision = { approved: false, expired: true, decidedBy: null, comment: null }

/** Records the decision and posts it to the run's inbox, together. Gives no message if it was no longer pending. */
export function settleApproval(
  db: OrgDb,
  approval: { id: string; runId: string; data?: MaybeRef },
  decision: Decision,
) {
  return db.transaction(async (tx): Promise<InboxMessage[]> => {
    const { id, runId } = approval
    const open = await lockOpenRun(tx, runId)
    const { approved, expired, decidedBy, comment } = decision
    const settled = {
      status: expired ? 'expired' : approved ? 'approved' : 'rejected',
      decidedAt: Date.now(),
      decidedBy,
      comment: comment === null ? null : JSON.stringify(comment),
      ...(open &&
        decision.data !== undefined && {
          data: stringifyJson(await storeValue(tx, runId, decision.data)),
          askedData: stringifyJson(approval.data ?? null),
        }),
    }
    const data = open ? settled : { status: 'withdrawn' }
    const { count } = await tx.approval.updateMany({ where: { id, status: 'pending' }, data })
    await markAnswered(tx, { runId, key: id })
    if (!open || count === 0) return []
    const message: InboxMessage = { id: newId('msg'), type: 'decision', approvalId: id, decision }
    await post(tx, [{ runId, message }])
    return [message]
  })
}

export const expireApproval = (db: OrgDb, approval: { id: string; runId: string }) =>
  settleApproval(db, approval, EXPIRY)
