import { cancelConsent } from '@skein/store/secrets'
import * as z from 'zod'
import { requireUser } from '../../access/api/callers.ts'
import { router } from '../../access/api/procedure.ts'
import { refuseOtherAddress } from '../../access/auth/return-origin.ts'
import { requirePermission } from '../../access/rights/permissions.ts'
import { basedOnSchema } from '../../platform/stale.ts'
import { procedure } from '../context.ts'
import { clientFor, clientSettingsSchema, shownSettings } from './client-settings.ts'
import { consentStatus } from './finish.ts'
import { clientForMcpServer, mcpChoicesSchema } from './mcp-client.ts'
import { addressOfMcpServer } from './mcp-header.ts'
import { redirectUriOf } from './redirect-uri.ts'
import { startConsent } from './start.ts'

const managing = procedure('secrets:manage')

const inSession = managing.use(async ({ ctx, next }) =>
  next({ ctx: { sessionId: (await requireUser(ctx)).sessionId } }),
)

const starting = inSession.use(({ ctx, next }) => {
  refuseOtherAddress(ctx, 'connect')
  return next({ ctx: { redirectUri: redirectUriOf(ctx) } })
})

const secret = z.object({ name: z.string() })
const target = secret.extend({ basedOn: basedOnSchema })
const consent = z.object({ id: z.string().regex(/^\w{1,100}$/) })

export const oauthRouter = router({
  redirectUri: managing.query(({ ctx }) => redirectUriOf(ctx)),
  settings: managing.input(secret).query(({ ctx, input }) => shownSettings(ctx.scope, input.name)),
  start: starting
    .input(target.extend({ client: clientSettingsSchema.optional() }))
    .mutation(({ ctx, input }) =>
      startConsent(ctx, input, async () => ({ client: await clientFor(ctx.scope, input.name, input.client) })),
    ),
  startMcp: starting
    .input(target.extend({ server: z.string(), ...mcpChoicesSchema.shape }))
    .mutation(({ ctx, input }) => {
      const { scope, redirectUri } = ctx
      requirePermission(scope.actor, 'connections:manage')
      return startConsent(ctx, input, async () => {
        const url = await addressOfMcpServer(scope, input.server)
        const client = await clientForMcpServer(scope, { url, secret: input.name, redirectUri }, input)
        return { client, mcpServer: { name: input.server, url } }
      })
    }),
  status: inSession
    .input(consent)
    .query(({ ctx: { scope, sessionId }, input }) => consentStatus(scope, { id: input.id, sessionId })),
  cancel: inSession
    .input(consent)
    .mutation(({ ctx: { scope, sessionId }, input }) => cancelConsent(scope.db, { id: input.id, sessionId })),
})
