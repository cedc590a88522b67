import { countOpenRuns } from '@skein/store/runs'
import { Counter, collectDefaultMetrics, Gauge, Histogram, Registry } from 'prom-client'
import type { Platform } from '../../platform/context.ts'
import type { EndListener } from '../dispatch/context.ts'

const SECONDS = [0.01, 0.05, 0.25, 1, 5, 15, 60, 300, 1800, 86_400]

/**
 * prom-client names three gauges `…_total`, which Prometheus keeps for counters. Dashboards use those names, so they
 * stay, and are declared untyped. A query gives the same either way.
 */
function collectNodeMetrics(registry: Registry): void {
  collectDefaultMetrics({ register: registry })
  for (const metric of registry.getMetricsAsArray()) {
    if (metric instanceof Gauge && metric.name.endsWith('_total')) Object.assign(metric, { type: 'untyped' })
  }
}

export type Metrics = ReturnType<typeof createMetrics>

/** Counters are of this process. Gauges are read from the database, so every process gives the same. */
export function createMetrics(app: Pick<Platform, 'unbound' | 'orgs'>) {
  const registry = new Registry()
  collectNodeMetrics(registry)
  const metricOptions = (name: string, help: string, ...labelNames: string[]) => {
    return { name: `skein_${name}`, help, labelNames, registers: [registry] }
  }
  const up = new Gauge(metricOptions('database_up', 'Whether the database answered during this scrape'))
  const open = new Gauge(metricOptions('runs', 'Root runs that have not ended', 'org', 'status'))
  const ended = new Counter(metricOptions('runs_ended_total', 'Root runs that ended here', 'org', 'agent', 'status'))
  const tokens = new Counter(
    metricOptions('tokens_total', 'Tokens of the runs that ended here', 'org', 'agent', 'direction'),
  )
  const cost = new Counter(metricOptions('cost_usd_total', 'Cost of the runs that ended here', 'org', 'agent'))
  const runSeconds = new Histogram({
    ...metricOptions('run_duration_seconds', 'From the start of a root run to its end, waiting included', 'org'),
    buckets: SECONDS,
  })
  const requestSeconds = new Histogram({
    ...metricOptions('http_request_duration_seconds', 'Time to answer a request', 'method', 'route', 'status'),
    buckets: SECONDS,
  })

  const onRunEnded: EndListener = ({ slug: org }, _runId, { root }) => {
    if (!root) return
    const { name: agent, status, usage, startedAt, endedAt } = root
    ended.inc({ org, agent, status })
    tokens.inc({ org, agent, direction: 'input' }, usage.inputTokens)
    tokens.inc({ org, agent, direction: 'output' }, usage.outputTokens)
    cost.inc({ org, agent }, usage.costUsd)
    runSeconds.observe({ org }, ((endedAt ?? startedAt) - startedAt) / 1000)
  }

  async function countRuns() {
    const counts = await countOpenRuns(app.unbound)
    const orgs = await Promise.all(counts.map(({ orgId }) => app.orgs.byId(orgId)))
    return counts.map(({ status, count }, at) => ({ labels: { org: orgs[at]?.slug, status }, count }))
  }

  return {
    contentType: registry.contentType,
    requestSeconds,
    onRunEnded,
    async scrape(): Promise<string> {
      const counts = await countRuns().catch(() => undefined)
      up.set(counts ? 1 : 0)
      open.reset()
      for (const { labels, count } of counts ?? []) open.set(labels, count)
      return registry.metrics()
    },
  }
}
