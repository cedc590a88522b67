import * as z from 'zod'
import { router } from '../../access/api/procedure.ts'
import { basedOnSchema } from '../../platform/stale.ts'
import { procedure } from '../context.ts'
import {
  countOlderRuns,
  daysSchema,
  getRetention,
  retentionSchema,
  setRetention,
  versionOfRetention,
} from './service.ts'

export const retentionRouter = router({
  get: procedure('runs:read').query(async ({ ctx }) => {
    const retention = await getRetention(ctx.scope)
    return { ...retention, version: versionOfRetention(retention.days) }
  }),
  countOlder: procedure('runs:read')
    .input(z.object({ days: daysSchema }))
    .query(({ ctx, input }) => countOlderRuns(ctx.scope, input.days)),
  set: procedure('connections:manage')
    .input(retentionSchema.extend({ basedOn: basedOnSchema }))
    .mutation(({ ctx, input }) => setRetention(ctx.scope, input.days, input.basedOn)),
})
