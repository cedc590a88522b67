import * as z from 'zod'
import { basedOnSchema } from '../base/stale.ts'
import { isoTime } from '../runs/wire.ts'
import { procedure, router } from '../trpc/procedure.ts'
import { comingTimes } from './cron.ts'
import { deleteEndpoint, listDeliveries, listEndpoints, putEndpoint, sendAgain, sendTest } from './endpoints.ts'
import { endpointSchema, timingSchema, triggerSchema } from './schemas.ts'
import { deleteTrigger, enableTrigger, listTriggers, putTrigger, TIMES_SHOWN } from './service.ts'

const reading = procedure('agents:read')
const deploying = procedure('agents:deploy')
const managing = procedure('connections:manage')

const named = z.object({ name: z.string() })
const seen = named.extend({ basedOn: basedOnSchema })
const one = seen.extend({ slug: z.string() })
const keyOf = ({ slug, name }: z.infer<typeof one>) => ({ agent: slug, name })

export const triggersRouter = router({
  list: reading.input(z.object({ slug: z.string() })).query(({ ctx, input }) => listTriggers(ctx.scope, input.slug)),
  nextTimes: reading
    .input(timingSchema)
    .query(async ({ input }) => (await comingTimes(input, TIMES_SHOWN)).map(isoTime)),
  put: deploying
    .input(one.extend({ trigger: triggerSchema }))
    .mutation(({ ctx, input }) => putTrigger(ctx.scope, keyOf(input), input.trigger, input.basedOn)),
  enable: deploying
    .input(one.extend({ enabled: z.boolean() }))
    .mutation(({ ctx, input }) => enableTrigger(ctx.scope, keyOf(input), input.enabled, input.basedOn)),
  delete: deploying.input(one).mutation(({ ctx, input }) => deleteTrigger(ctx.scope, keyOf(input), input.basedOn)),

  outgoing: router({
    list: managing.query(({ ctx }) => listEndpoints(ctx.scope)),
    put: managing
      .input(endpointSchema.extend(seen.shape))
      .mutation(({ ctx, input }) => putEndpoint(ctx.scope, input.name, input, input.basedOn)),
    delete: managing.input(seen).mutation(({ ctx, input }) => deleteEndpoint(ctx.scope, input.name, input.basedOn)),
    test: managing.input(named).mutation(({ ctx, input }) => sendTest(ctx.scope, input.name)),
    deliveries: managing.query(({ ctx }) => listDeliveries(ctx.scope)),
    resend: managing
      .input(named.extend({ id: z.string() }))
      .mutation(({ ctx, input }) => sendAgain(ctx.scope, input.name, input.id)),
  }),
})
