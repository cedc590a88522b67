import { createHash, timingSafeEqual } from 'node:crypto'
import Fastify from 'fastify'
import type { Platform } from '../../platform/context.ts'
import { serveHealth } from '../../platform/http/health.ts'

const digestOf = (text: string) => createHash('sha256').update(text).digest()

export type MetricsServer = NonNullable<Awaited<ReturnType<typeof createMetricsServer>>>

/** Metrics tell of every organization, so they have a port and a token of their own. A worker has no other port. */
export async function createMetricsServer(app: Pick<Platform, 'settings' | 'log' | 'unbound' | 'orgs' | 'readiness'>) {
  if (!app.settings.metrics) return undefined
  const { port, token } = app.settings.metrics
  const metrics = (await import('./registry.ts')).createMetrics(app)
  const http = Fastify({ forceCloseConnections: true })
  serveHealth(http, app.readiness)
  http.get('/metrics', async ({ headers: { authorization = '' } }, reply) => {
    if (timingSafeEqual(digestOf(authorization), digestOf(`Bearer ${token}`))) {
      return reply.type(metrics.contentType).send(await metrics.scrape())
    }
    return reply.code(401).header('www-authenticate', 'Bearer').send('Send SKEIN_METRICS_TOKEN as a bearer token\n')
  })
  return {
    metrics,
    origin: () => http.listeningOrigin,
    async start() {
      await http.listen({ port, host: app.settings.host }).catch((cause: Error) => {
        throw new Error(`Metrics cannot be served on SKEIN_METRICS_PORT. ${cause.message}`, { cause })
      })
      app.log.info({ origin: http.listeningOrigin }, 'Serving metrics')
    },
    stop: () => http.close(),
  }
}
