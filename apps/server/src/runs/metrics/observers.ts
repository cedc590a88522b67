import type { FastifyInstance } from 'fastify'
import type { Logger } from 'pino'
import type { EndListener } from '../dispatch/context.ts'
import type { Metrics } from './registry.ts'

/** By its route's pattern, since a path may hold a token or a user's text. */
export function observeRequests(http: FastifyInstance, log: Logger, metrics?: Metrics): void {
  if (!metrics && !log.isLevelEnabled('debug')) return
  http.addHook('onResponse', async ({ method, routeOptions }, { statusCode: status, elapsedTime }) => {
    const labels = { method, route: routeOptions.url ?? '', status }
    metrics?.requestSeconds.observe(labels, elapsedTime / 1000)
    log.debug({ ...labels, ms: Math.round(elapsedTime) }, 'A request was answered')
  })
}

export const logEndedRuns =
  (log: Logger): EndListener =>
  (org, runId, { root }) => {
    if (!root) return
    const facts = { org: org.slug, runId, agent: root.name, status: root.status, code: root.error?.code }
    log[root.status === 'failed' ? 'info' : 'debug'](facts, 'A run ended')
  }
