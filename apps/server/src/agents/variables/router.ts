import * as z from 'zod'
import { router } from '../../access/api/procedure.ts'
import { basedOnSchema } from '../../platform/stale.ts'
import { procedure } from '../context.ts'
import { deleteVariable, listVariables, putVariable, variableSchema } from './service.ts'

/** A variable may be the address to which a secret is sent. */
const managing = procedure('secrets:manage')
const seen = z.object({ name: z.string(), basedOn: basedOnSchema })

export const variablesRouter = router({
  list: procedure('agents:read').query(({ ctx }) => listVariables(ctx.scope)),
  put: managing
    .input(variableSchema.extend(seen.shape))
    .mutation(({ ctx, input }) => putVariable(ctx.scope, input.name, input.value, input.basedOn)),
  delete: managing.input(seen).mutation(({ ctx, input }) => deleteVariable(ctx.scope, input.name, input.basedOn)),
})
