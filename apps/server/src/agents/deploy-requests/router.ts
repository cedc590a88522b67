import { DeployRequestRepository } from '@skein/store/agents'
import * as z from 'zod'
import { router } from '../../access/api/procedure.ts'
import { plainText } from '../../platform/wire.ts'
import { procedure } from '../context.ts'
import { releasesSchema } from '../deploy/releases.ts'
import { confirmationSchema, remarksSchema } from '../deploy/schemas.ts'
import { askForDeploy } from './ask.ts'
import { approveRequest, rejectRequest, withdrawRequest } from './close.ts'
import { closedRequests, currentRequests, findRequest } from './read.ts'
import { reviewRequest } from './review.ts'

const reading = procedure('agents:read')
const asking = procedure('drafts:write')
const deciding = procedure('agents:deploy')

const byId = z.object({ id: z.string() })
const askSchema = confirmationSchema
  .omit({ override: true })
  .extend({ slug: plainText, together: z.array(plainText).max(1000).optional() })

export const deployRequestsRouter = router({
  current: reading.query(({ ctx }) => currentRequests(ctx.scope)),
  closed: reading.query(({ ctx }) => closedRequests(ctx.scope)),
  review: reading.input(byId).query(({ ctx, input }) => reviewRequest(ctx.scope, input.id)),

  ask: asking.input(askSchema).mutation(({ ctx, input }) => askForDeploy(ctx.scope, input)),
  withdraw: asking.input(byId).mutation(({ ctx, input }) => withdrawRequest(ctx.scope, input.id)),
  /** The asker has seen what became of it. For anyone else it does nothing. */
  markRead: reading.input(byId).mutation(async ({ ctx: { scope }, input }) => {
    const { id } = await findRequest(scope, input.id)
    await new DeployRequestRepository(scope.db).markRead(id, scope.actor.id)
  }),

  approve: deciding
    .input(byId.extend({ releases: releasesSchema, override: remarksSchema.shape.override }))
    .mutation(({ ctx, input }) => approveRequest(ctx.scope, input.id, input)),
  reject: deciding
    .input(byId.extend({ comment: z.string().trim().min(1, 'Say why').max(2000) }))
    .mutation(({ ctx, input }) => rejectRequest(ctx.scope, input.id, input.comment)),
})
