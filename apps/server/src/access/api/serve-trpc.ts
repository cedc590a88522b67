import type { AnyTRPCRouter } from '@trpc/server'
import { incomingMessageToRequest } from '@trpc/server/adapters/node-http'
import { resolveResponse } from '@trpc/server/http'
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
    // tRPC's own handler for Fastify would keep the answer's text until the client had read all of it.
    return resolveResponse({
      router,
      req: incomingMessageToRequest(Object.assign(request.raw, { body: request.body }), reply.raw, {
        maxBodySize: null,
      }),
      error: null,
      path: request.params['*'],
      allowMethodOverride: true,
      createContext: async () => context,
      onError({ error, path }) {
        sayWhenToRetry(apiErrorOf(error), reply)
        app.readiness.noteFailure(error.cause)
        if (apiErrorOf(error).status >= 500) app.log.error({ err: error.cause ?? error, path }, 'A procedure failed')
      },
    })
  })
}
