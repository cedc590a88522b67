import * as z from 'zod'
import { router } from '../../access/api/procedure.ts'
import { basedOnSchema } from '../../platform/stale.ts'
import { procedure } from '../context.ts'
import { deleteEndpoint, listDeliveries, listEndpoints, putEndpoint, sendAgain, sendTest } from './endpoints.ts'
import { endpointSchema } from './schemas.ts'

const managing = procedure('connections:manage')

const named = z.object({ name: z.string() })
const seen = named.extend({ basedOn: basedOnSchema })

export const endpointsRouter = router({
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
})
