import * as z from 'zod'
import { router } from '../../access/api/procedure.ts'
import { basedOnSchema } from '../../platform/stale.ts'
import { procedure } from '../context.ts'
import { connectionNameSchema } from '../names.ts'
import { chooseOwnMail, describeOwnMail } from './choice.ts'

const managing = procedure('members:manage')

export const ownMailRouter = router({
  get: managing.query(({ ctx }) => describeOwnMail(ctx.scope)),
  choose: managing
    .input(z.object({ connection: connectionNameSchema.nullable(), basedOn: basedOnSchema }))
    .mutation(({ ctx, input }) => chooseOwnMail(ctx.scope, input.connection, input.basedOn)),
})
