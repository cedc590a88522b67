import * as z from 'zod'
import { param } from '../../shared/trace/url-state.ts'
import { DAY, HOUR } from '../../ui/time-units.ts'

export const PERIODS = {
  '1h': { label: 'Last hour', ms: HOUR },
  '24h': { label: 'Last 24 hours', ms: DAY },
  '7d': { label: 'Last 7 days', ms: 7 * DAY },
  '30d': { label: 'Last 30 days', ms: 30 * DAY },
}

export const STATUSES = ['running', 'waiting', 'succeeded', 'warned', 'failed', 'cancelled', 'queued'] as const

/** The router reads `?text=42` as a number. */
const text = z.union([z.string(), z.number().transform(String)])
const localTime = z.iso.datetime({ local: true })

export const filtersSchema = z.object({
  agent: param(text),
  revision: param(z.union([z.int32().min(1), z.literal('draft')])),
  status: param(z.enum(STATUSES)),
  source: param(z.enum(['api', 'test', 'evaluation', 'trigger', 'openai', 'assistant'])),
  trigger: param(text),
  startedBy: param(text),
  step: param(text),
  model: param(text),
  test: param(z.boolean()),
  feedback: param(z.enum(['up', 'down'])),
  time: param(z.enum(['1h', '24h', '7d', '30d', 'between'])),
  from: param(localTime),
  to: param(localTime),
  session: param(text),
  text: param(text),
  nested: param(z.boolean()),
})

export type Filters = z.infer<typeof filtersSchema>

export const NO_FILTERS: Filters = Object.fromEntries(Object.keys(filtersSchema.shape).map((key) => [key, undefined]))

/** The filters as the server takes them. `to` is given to the minute, and includes it. */
export function queryOf({ time, from, to, session, status, ...others }: Filters) {
  const iso = (local: string | undefined, plusMs = 0) => local && new Date(Date.parse(local) + plusMs).toISOString()
  const range = time === 'between' ? { from: iso(from), to: iso(to, 59_999) } : { lastMs: time && PERIODS[time].ms }
  return { ...others, ...range, ...(status === 'warned' ? { warned: true } : { status }), sessionId: session }
}
