import * as z from 'zod'
import { plainText } from '../../platform/wire.ts'
import { procedure, router } from '../api/procedure.ts'
import { createKey, listKeys, newKeySchema, revokeKey } from './service.ts'

export const keysRouter = router({
  list: procedure('keys:manage').query(({ ctx }) => listKeys(ctx.scope)),
  create: procedure('keys:manage')
    .input(newKeySchema)
    .mutation(({ ctx, input }) => createKey(ctx.scope, input)),
  revoke: procedure('keys:manage')
    .input(z.object({ id: plainText }))
    .mutation(({ ctx, input }) => revokeKey(ctx.scope, input.id)),
})
