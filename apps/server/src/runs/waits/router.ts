import type { Json } from '@skein/flow'
import * as z from 'zod'
import { router } from '../../access/api/procedure.ts'
import { procedure } from '../context.ts'
import { endTestWait } from './test-runs.ts'

/** `key` is the suspension's, so an action on a wait that has ended cannot hit the next one. */
const wait = z.object({ runId: z.string(), key: z.string() })

export const waitsRouter = router({
  skip: procedure('drafts:test')
    .input(wait)
    .mutation(({ ctx, input }) => endTestWait(ctx.scope, input.runId, input.key, { by: 'person' })),
  sendEvent: procedure('drafts:test')
    .input(wait.extend({ data: z.custom<Json>().optional() }))
    .mutation(({ ctx, input: { runId, key, data = null } }) =>
      endTestWait(ctx.scope, runId, key, { by: 'event', data }),
    ),
})
