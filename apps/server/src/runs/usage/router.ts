import { listStarters } from '@skein/store/usage'
import * as z from 'zod'
import { router } from '../../access/api/procedure.ts'
import { plainText } from '../../platform/wire.ts'
import { procedure } from '../context.ts'
import { USAGE_GROUPINGS, usageReport } from './report.ts'

/** Each may take three selects, of which SQLite joins 500. */
const MAX_BUCKETS = 100

const overTime = z.object({
  by: z.enum(USAGE_GROUPINGS),
  /** Where each bucket begins, in milliseconds since 1970. The browser knows when its days do. */
  starts: z
    .array(z.int().min(0))
    .min(1)
    .max(MAX_BUCKETS)
    .refine((starts) => starts.every((start, at) => start > (starts[at - 1] ?? -1)), 'Expected times in order'),
  to: z.int().min(0).optional(),
  agent: plainText.optional(),
  test: z.boolean().optional(),
})

export const usageRouter = router({
  overTime: procedure('runs:read')
    .input(overTime)
    .query(({ ctx, input: { by, starts, ...filter } }) =>
      usageReport(ctx.scope, by, { ...filter, from: starts[0] }, starts),
    ),
  starters: procedure('runs:read').query(({ ctx }) => listStarters(ctx.scope.db)),
})
