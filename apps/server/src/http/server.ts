import { stringifyJson } from '@skein/flow'
import Fastify, { type FastifyInstance } from 'fastify'
import { announceSetUpToken } from '../auth/set-up-token.ts'
import type { App } from '../base/app.ts'
import { serveTrpc } from '../trpc/serve.ts'
import { sendProblem } from './problems.ts'
import { rewriteVerb, serveRoute } from './route.ts'
import { securityHeaders } from './security-headers.ts'
import { serveStudio } from './studio.ts'

export async function createHttpServer(app: App): Promise<FastifyInstance> {
  const http = Fastify({
    bodyLimit: app.settings.limits.requestBytes,
    // The time to send a request, not to answer it: a run may take far longer.
    requestTimeout: 300_000,
    forceCloseConnections: true,
    routerOptions: { maxParamLength: 1000 },
    trustProxy: app.settings.trustProxy,
    rewriteUrl: rewriteVerb,
    frameworkErrors: (error, _request, reply) => sendProblem(app, error, reply),
  })
  http.setReplySerializer((payload) => stringifyJson(payload))
  // Each route says how its body is read.
  http.removeAllContentTypeParsers()
  http.setErrorHandler((error, _request, reply) => sendProblem(app, error, reply))
  http.addHook('onRequest', (request, reply, done) => {
    reply.headers(securityHeaders(request))
    done()
  })
  http.get('/healthz', () => ({ status: 'ok' }))
  http.register(async (child) => serveTrpc(child, app))
  for (const definition of app.features.flatMap((feature) => feature.routes ?? [])) {
    http.register((child) => serveRoute(child, app, definition))
  }
  await serveStudio(http, app)
  await announceSetUpToken(app)
  return http
}
