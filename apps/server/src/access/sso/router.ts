import * as z from 'zod'
import { basedOnSchema } from '../../platform/stale.ts'
import { requireUser } from '../api/callers.ts'
import { procedure, router } from '../api/procedure.ts'
import { allowPasswords, describeSignOn, removeProvider, saveProvider, storedSecretFor } from './service.ts'
import { clientSchema, readProvider, redirectUriOf, secretSchema, settingsSchema } from './settings.ts'

const managing = procedure('members:manage').use(async ({ ctx, next }) =>
  next({ ctx: { user: await requireUser(ctx) } }),
)

export const ssoRouter = router({
  get: managing.query(async ({ ctx }) => ({
    ...(await describeSignOn(ctx.scope, ctx.user)),
    redirectUri: redirectUriOf(ctx, ctx.scope.slug),
  })),
  save: managing
    .input(settingsSchema.extend({ clientSecret: secretSchema, basedOn: basedOnSchema }))
    .mutation(({ ctx, input }) => saveProvider(ctx.scope, ctx.user, input)),
  /** Of the form as it stands, saved or not. */
  test: managing.input(clientSchema.extend({ clientSecret: secretSchema })).mutation(async ({ ctx, input }) => {
    const { app, db, slug } = ctx.scope
    const secret = input.clientSecret ?? app.cipher.decrypt(storedSecretFor(input, await readProvider(db)))
    const { checkProvider } = await import('./check.ts')
    return checkProvider(app, input, secret, redirectUriOf(ctx, slug))
  }),
  remove: managing
    .input(z.object({ basedOn: basedOnSchema }))
    .mutation(({ ctx, input }) => removeProvider(ctx.scope, ctx.user, input.basedOn)),
  allowPasswords: managing
    .input(z.object({ enabled: z.boolean() }))
    .mutation(({ ctx, input }) => allowPasswords(ctx.scope, ctx.user, input.enabled)),
})
