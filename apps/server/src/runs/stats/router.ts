import type { StatsFilter } from '@skein/store/stats'
import * as z from 'zod'
import { router } from '../../access/api/procedure.ts'
import { agentCreatedAt } from '../../agents/registry/drafts.ts'
import { plainText } from '../../platform/wire.ts'
import { type Org, procedure } from '../context.ts'
import { statsByRevision, statsOverTime } from './service.ts'

const MAX_BUCKETS = 400

const filter = z.object({
  agent: plainText,
  revision: z.union([z.int32().min(1), z.literal('draft').transform(() => null)]).optional(),
  /** Milliseconds since 1970. */
  from: z.int().min(0).default(0),
  tests: z.boolean().default(false),
  reruns: z.boolean().default(true),
})

const overTime = filter
  .extend({ bucketMs: z.int().min(1000), buckets: z.int().min(1).max(MAX_BUCKETS) })
  .refine(({ from, bucketMs }) => Date.now() - from < bucketMs * MAX_BUCKETS, {
    path: ['bucketMs'],
    error: `The time since from holds more than ${MAX_BUCKETS} buckets`,
  })

async function ownRuns(org: Org, filter: StatsFilter): Promise<StatsFilter> {
  return { ...filter, createdAt: await agentCreatedAt(org, filter.agent) }
}

export const statsRouter = router({
  byRevision: procedure('runs:read')
    .input(filter)
    .query(async ({ ctx, input }) => statsByRevision(ctx.scope, await ownRuns(ctx.scope, input))),
  overTime: procedure('runs:read')
    .input(overTime)
    .query(async ({ ctx, input }) =>
      statsOverTime(ctx.scope, await ownRuns(ctx.scope, input), input.bucketMs, input.buckets),
    ),
})
