import type { FastifyInstance } from 'fastify'
import * as z from 'zod'
import { requireUser, scopeOfSession } from '../../access/api/callers.ts'
import { hashOf } from '../../access/auth/tokens.ts'
import { requirePermission } from '../../access/rights/permissions.ts'
import { ApiError } from '../../platform/errors.ts'
import { CALLBACK_HEADERS, callbackPage } from '../../platform/http/callback-page.ts'
import { prepareRefusal } from '../../platform/http/problems.ts'
import type { ResourceServices } from '../context.ts'
import { finishConsent } from './finish.ts'
import { CALLBACK_PATH } from './redirect-uri.ts'
import { orgOfState } from './start.ts'

const answerSchema = z.object({ state: z.string() }).catchall(z.string())

/** The session's cookie is `SameSite=Lax`, so the browser sends it when the provider redirects here with a GET. */
export function serveOAuthCallback(http: FastifyInstance, app: ResourceServices): void {
  http.get(CALLBACK_PATH, { exposeHeadRoute: false }, async (request, reply) => {
    try {
      const answer = answerSchema.safeParse(request.query).data
      if (!answer) throw new ApiError(400, 'bad-request', 'This address takes the answer of an OAuth provider.')
      // The query is the provider's, where `user` does not name the person whom a tab shows.
      request.query = {}
      const visit = { app, request, reply }
      const { sessionId } = await requireUser(visit)
      const scope = { ...(await scopeOfSession(visit, orgOfState(answer.state))), app }
      requirePermission(scope.actor, 'secrets:manage')
      const name = await finishConsent(scope, { id: hashOf(answer.state), sessionId }, answer)
      return reply
        .headers(CALLBACK_HEADERS)
        .send(callbackPage('Connected', `The secret ${name} is stored.`, { closes: true }))
    } catch (error) {
      const { status, inWords } = prepareRefusal(app, error, reply)
      const cause = status === 401 ? 'Finish in the browser where you pressed Connect, while signed in.' : inWords
      return reply.headers(CALLBACK_HEADERS).send(callbackPage('Not connected', cause))
    }
  })
}
