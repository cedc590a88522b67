import { deleteSession, lastUseOf, listSessions } from '@skein/store/history'
import * as z from 'zod'
import { router } from '../../access/api/procedure.ts'
import { audit } from '../../access/audit/log.ts'
import { basedOnSchema, refuseIfStale, versionOf } from '../../platform/stale.ts'
import { formatCursor, isoTime, paging, parseCursor, plainText } from '../../platform/wire.ts'
import { changingMemory } from '../../resources/memory/procedure.ts'
import { procedure } from '../context.ts'
import { turnsShown } from './conversations.ts'

const session = z.object({ agent: plainText, sessionId: plainText, test: z.boolean() })

export const sessionsRouter = router({
  list: procedure('runs:read')
    .input(z.object({ agent: plainText, test: z.boolean().optional(), ...paging }))
    .query(async ({ ctx, input }) => {
      const { items, next } = await listSessions(ctx.scope.db, input, input.limit, parseCursor(input.cursor))
      return {
        items: items.map((item) => ({ ...item, lastAt: isoTime(item.lastAt), version: versionOf(item.lastAt) })),
        nextCursor: formatCursor(next),
      }
    }),
  turns: procedure('runs:read')
    .input(session)
    .query(async ({ ctx, input }) => {
      const turns = await turnsShown(ctx.scope, input)
      return turns.map((turn) => ({ ...turn, at: isoTime(turn.at) }))
    }),
  /** Every agent that took part forgets it. */
  delete: changingMemory
    .input(session.partial({ agent: true }).extend({ basedOn: basedOnSchema }))
    .mutation(({ ctx, input: { basedOn, ...session } }) =>
      ctx.scope.db.transaction(async (db) => {
        const lastAt = await lastUseOf(db, session)
        // What is gone already needs no refusal.
        if (lastAt !== null) refuseIfStale('the conversation', basedOn, versionOf(lastAt))
        const { turns, agents } = await deleteSession(db, session)
        if (agents.length === 0) return
        // Without the session's id, which may name the person who asked to be forgotten.
        const details = { deletedWith: { turns }, ofTestRuns: session.test || undefined }
        await audit({ ...ctx.scope, db }, 'memory.conversation-deleted', agents.join(', '), details)
      }),
    ),
})
