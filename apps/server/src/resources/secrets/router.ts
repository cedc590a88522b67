import * as z from 'zod'
import { router } from '../../access/api/procedure.ts'
import { basedOnSchema } from '../../platform/stale.ts'
import { procedure } from '../context.ts'
import { deleteSecret, listSecrets, oauthSettingsOf, putSecret, secretSchema, testSecret } from './service.ts'

const managing = procedure('secrets:manage')
const one = z.object({ name: z.string() })
const seen = one.extend({ basedOn: basedOnSchema })

export const secretsRouter = router({
  list: procedure('agents:read').query(({ ctx }) => listSecrets(ctx.scope)),
  oauthSettings: managing.input(one).query(({ ctx, input }) => oauthSettingsOf(ctx.scope, input.name)),
  put: managing
    .input(secretSchema.extend(seen.shape))
    .mutation(({ ctx, input }) => putSecret(ctx.scope, input.name, input, input.basedOn)),
  test: managing.input(one).mutation(({ ctx, input }) => testSecret(ctx.scope, input.name)),
  delete: managing.input(seen).mutation(({ ctx, input }) => deleteSecret(ctx.scope, input.name, input.basedOn)),
})
