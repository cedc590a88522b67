import { stringifyJson } from '@skein/flow'
import Fastify, { type FastifyInstance } from 'fastify'
import { rewriteVerb, serveRoute } from './access/api/route.ts'
import { serveTrpc } from './access/api/serve-trpc.ts'
import { announceSetUpToken } from './access/auth/set-up-token.ts'
import { serveSignOnCallback } from './access/sso/callback.ts'
import { admitInSlices } from './platform/http/bursts.ts'
import { serveHealth } from './platform/http/health.ts'
import { sendProblem } from './platform/http/problems.ts'
import { servePublicAssets } from './platform/http/public-page.ts'
import { securityHeaders } from './platform/http/security-headers.ts'
import { serveStudio } from './platform/http/studio.ts'
import { paceAnswers } from './platform/readers/pace-answers.ts'
import { serveOAuthCallback } from './resources/oauth/callback.ts'
import { appRouter } from './router.ts'
import type { App } from './services.ts'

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
  admitInSlices(http)
  paceAnswers(http, app.readers)
  serveHealth(http, app.readiness)
  serveOAuthCallback(http, app)
  serveSignOnCallback(http, app)
  servePublicAssets(http, app)
  http.register(async (child) => serveTrpc(child, app, appRouter))
  for (const definition of app.routes) {
    http.register((child) => serveRoute(child, app, definition))
  }
  await serveStudio(http, app)
  await announceSetUpToken(app)
  return http
}
