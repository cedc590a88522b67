import type { AnyTRPCRouter } from '@trpc/server'
import { fastifyRequestHandler } from '@trpc/server/adapters/fastify'
import { TRPC_ERROR_CODES_BY_KEY } from '@trpc/server/rpc'
import type { FastifyInstance } from 'fastify'
import { prepareRefusal, sayWhenToRetry } from '../../platform/http/problems.ts'
import { orgAskedFor } from '../auth/tab.ts'
import type { AccessServices, Scope } from '../context.ts'
import { scopeOfSession } from './callers.ts'
import { apiErrorOf, type Context, errorData } from './procedure.ts'

export function serveTrpc(http: FastifyInstance, app: AccessServices, router: AnyTRPCRouter): void {
  http.addContentTypeParser('application/json', { parseAs: 'string' }, (_request, body, done) => done(null, body))

  // What Fastify refuses before tRPC sees it, such as a body that is too large, must still read as a tRPC error.
  http.setErrorHandler((error, _request, reply) => {
    const refusal = prepareRefusal(app, error, reply)
    return { error: { code: TRPC_ERROR_CODES_BY_KEY.BAD_REQUEST, message: refusal.message, data: errorData(refusal) } }
  })

  http.all<{ Params: { '*': string } }>('/trpc/*', async (request, reply) => {
    const visit = { app, request, reply }
    let scope: Promise<Scope> | undefined
    const context: Context = {
      ...visit,
      signedIn() {
        scope ??= scopeOfSession(visit, orgAskedFor(request))
        return scope
      },
    }
    await fastifyRequestHandler({
      router,
      req: request,
      res: reply,
      path: request.params['*'],
      allowMethodOverride: true,
      createContext: () => context,
      onError({ error, path }) {
        sayWhenToRetry(apiErrorOf(error), reply)
        if (apiErrorOf(error).status >= 500) app.log.error({ err: error.cause ?? error, path }, 'A procedure failed')
      },
    })
  })
}
