import { deleteSession, listSessions } from '@skein/store/history'
import * as z from 'zod'
import { procedure, router } from '../trpc/procedure.ts'
import { turnsShown } from './conversations.ts'
import { formatCursor, isoTime, paging, parseCursor, plainText } from './wire.ts'

const session = z.object({ agent: plainText, sessionId: plainText, test: z.boolean() })

export const sessionsRouter = router({
  list: procedure('runs:read')
    .input(z.object({ agent: plainText, test: z.boolean().optional(), ...paging }))
    .query(async ({ ctx, input }) => {
      const { items, next } = await listSessions(ctx.scope.db, input, input.limit, parseCursor(input.cursor))
      return { items: items.map((item) => ({ ...item, lastAt: isoTime(item.lastAt) })), nextCursor: formatCursor(next) }
    }),
  turns: procedure('runs:read')
    .input(session)
    .query(async ({ ctx, input }) => {
      const turns = await turnsShown(ctx.scope, input)
      return turns.map((turn) => ({ ...turn, at: isoTime(turn.at) }))
    }),
  /** Every agent that took part forgets it. */
  delete: procedure('agents:write')
    .input(session.partial({ agent: true }))
    .mutation(({ ctx, input }) => deleteSession(ctx.scope.db, input)),
})
