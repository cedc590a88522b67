import { type ApprovalRecord, countPendingApprovals, listApprovals } from '@skein/store/approvals'
import * as z from 'zod'
import { router } from '../../access/api/procedure.ts'
import { formatCursor, paging, parseCursor, plainText } from '../../platform/wire.ts'
import { type Org, procedure } from '../context.ts'
import { openTrace } from '../records/read.ts'
import type { ApprovalView } from '../records/views.ts'
import { notificationViews } from './links/notifications.ts'
import { approvalOf, approvalView, decide, notifyAgain, verdictSchema } from './service.ts'

const PAGE_BYTES = 4_000_000

const listInput = z.object({
  runId: plainText.optional(),
  status: z.enum(['pending', 'settled']).optional(),
  ...paging,
})

/** The data of a held call cannot be edited. Only a test run holds one. */
async function studioView(org: Org, approval: ApprovalRecord): Promise<ApprovalView & { isHeldCall?: boolean }> {
  const view = await approvalView(org, approval)
  if (approval.source !== 'test' || approval.status !== 'pending') return view
  const { journal } = await openTrace(org, approval.runId)
  return journal.trace.spans[approval.span]?.held ? { ...view, isHeldCall: true } : view
}

export const approvalsRouter = router({
  list: procedure('runs:read')
    .input(listInput.prefault({}))
    .query(async ({ ctx, input: { runId, status, limit, cursor } }) => {
      const page = await listApprovals(
        ctx.scope.db,
        { runId, pending: status !== 'settled' },
        limit,
        parseCursor(cursor),
        PAGE_BYTES,
      )
      const items = await Promise.all(page.items.map((approval) => studioView(ctx.scope, approval)))
      return { items, nextCursor: formatCursor(page.next) }
    }),
  get: procedure('runs:read')
    .input(z.object({ id: z.string() }))
    .query(async ({ ctx, input }) => studioView(ctx.scope, await approvalOf(ctx.scope, input.id))),
  count: procedure('runs:read').query(({ ctx }) => countPendingApprovals(ctx.scope.db)),
  decide: procedure('approvals:decide')
    .input(verdictSchema.extend({ id: z.string() }))
    .mutation(({ ctx, input: { id, ...verdict } }) => decide(ctx.scope, id, verdict)),
  notifications: procedure('runs:read')
    .input(z.object({ id: z.string() }))
    .query(async ({ ctx, input }) => notificationViews(ctx.scope, await approvalOf(ctx.scope, input.id))),
  notifyAgain: procedure('approvals:decide')
    .input(z.object({ id: z.string(), position: z.int() }))
    .mutation(({ ctx, input }) => notifyAgain(ctx.scope, input.id, input.position)),
})
