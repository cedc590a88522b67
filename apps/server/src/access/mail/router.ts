import { hasAnyOwnMail } from '@skein/store/team'
import * as z from 'zod'
import { publicProcedure, router } from '../api/procedure.ts'
import { emailSchema, newPasswordSchema } from '../auth/schemas.ts'
import { askForReset, describeReset, resetByLink } from './password-reset.ts'

const linkSchema = z.object({ token: z.string().max(200) })

export const passwordResetRouter = router({
  /** It tells of the server, and of no account. */
  isByMail: publicProcedure.query(({ ctx }) => hasAnyOwnMail(ctx.app.unbound)),
  ask: publicProcedure
    .input(z.object({ email: emailSchema }))
    .mutation(({ ctx, input }) => askForReset(ctx, input.email)),
  /** A mutation, so that the token is in a body and in no proxy's log. */
  open: publicProcedure.input(linkSchema).mutation(({ ctx, input }) => describeReset(ctx.app, input.token)),
  finish: publicProcedure
    .input(linkSchema.extend({ password: newPasswordSchema }))
    .mutation(({ ctx, input }) => resetByLink(ctx.app, input.token, input.password)),
})
