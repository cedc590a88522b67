import type { FastifyInstance, FastifyRequest } from 'fastify'
import type { Readiness } from '../readiness.ts'

/** These wait for no other work. */
export const isHealthCheck = ({ routeOptions: { url } }: FastifyRequest) => url === '/healthz' || url === '/readyz'

/** `/healthz` says that the process lives, and `/readyz` that it can do work. */
export function serveHealth(http: FastifyInstance, readiness: Readiness): void {
  http.get('/healthz', () => ({ status: 'ok' }))
  http.get('/readyz', async (_request, reply) => {
    const cause = await readiness.whyNot()
    reply.code(cause ? 503 : 200).header('cache-control', 'no-store')
    return cause ? { status: 'not-ready', ...cause } : { status: 'ok' }
  })
}
