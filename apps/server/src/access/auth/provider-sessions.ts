import { createAuthEndpoint } from 'better-auth/api'
import { setSessionCookie } from 'better-auth/cookies'
import * as z from 'zod'

/** Skein hears of a change at the provider only at a sign-in, so this is how long one can go unnoticed. */
const SESSION_S = 12 * 60 * 60

/** A plugin for better-auth, which makes a session for one organization without a password. */
export const providerSessions = {
  id: 'provider-sessions',
  endpoints: {
    createProviderSession: createAuthEndpoint.serverOnly(
      { method: 'POST', body: z.object({ userId: z.string(), orgId: z.string() }) },
      async (call) => {
        const { userId, orgId } = call.body
        const { internalAdapter } = call.context
        const user = await internalAdapter.findUserById(userId)
        if (!user) throw new Error(`There is no account ${userId}`)
        const fields = { ssoOrgId: orgId, expiresAt: new Date(Date.now() + SESSION_S * 1000) }
        const session = await internalAdapter.createSession(userId, false, fields, true)
        await setSessionCookie(call, { session, user }, false, { maxAge: SESSION_S })
      },
    ),
  },
}
