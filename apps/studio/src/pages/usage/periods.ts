import { HOUR } from '../../ui/time-units.ts'

type Unit = 'hour' | 'day' | 'month'

/** The start of the unit that lies `offset` units from the one that holds `now`, on the person's own clock. */
function startOf(unit: Unit, now: Date, offset: number): number {
  // Sums are kept by the hours of UTC, which in India begin at half past.
  if (unit === 'hour') return new Date(now).setUTCMinutes(0, 0, 0) + offset * HOUR
  if (unit === 'day') return new Date(now.getFullYear(), now.getMonth(), now.getDate() + offset).getTime()
  return new Date(now.getFullYear(), now.getMonth() + offset).getTime()
}

const dayOfMonth = (at: number | Date) => new Date(at).getDate()
const daysInLastMonth = (now: Date) => dayOfMonth(startOf('day', now, -dayOfMonth(now)))

type Period = { label: string; unit: Unit; first(now: Date): number; last?(now: Date): number }

/** `first` and `last` count units from the current one. */
export const USAGE_PERIODS = {
  '24h': { label: 'Last 24 hours', unit: 'hour', first: () => -23 },
  '7d': { label: 'Last 7 days', unit: 'day', first: () => -6 },
  '30d': { label: 'Last 30 days', unit: 'day', first: () => -29 },
  month: { label: 'This month', unit: 'day', first: (now) => 1 - dayOfMonth(now) },
  'last-month': {
    label: 'Last month',
    unit: 'day',
    first: (now) => 1 - dayOfMonth(now) - daysInLastMonth(now),
    last: (now) => -dayOfMonth(now),
  },
  '12m': { label: 'Last 12 months', unit: 'month', first: () => -11 },
} satisfies Record<string, Period>

export type PeriodName = keyof typeof USAGE_PERIODS

const FORMATS: Record<Unit, Intl.DateTimeFormatOptions> = {
  hour: { timeStyle: 'short' },
  day: { month: 'short', day: 'numeric' },
  month: { month: 'short', year: 'numeric' },
}

/** `to` is not included, and is left out while the time goes on. */
export type TimeRange = { from: number; to?: number }
export type Bucket = Required<TimeRange> & { label: string }

export function bucketsOf(name: PeriodName, now: Date): { range: TimeRange; buckets: Bucket[] } {
  const { unit, first, last }: Period = USAGE_PERIODS[name]
  const format = new Intl.DateTimeFormat(undefined, FORMATS[unit])
  const buckets = Array.from({ length: (last?.(now) ?? 0) - first(now) + 1 }, (_, at) => {
    const from = startOf(unit, now, first(now) + at)
    return { from, to: startOf(unit, now, first(now) + at + 1), label: format.format(from) }
  })
  return { range: { from: startOf(unit, now, first(now)), to: last && buckets.at(-1)?.to }, buckets }
}

/** As the Runs page takes it: local times to the minute, the last of which is included. */
export function runsSearchOf({ from, to }: TimeRange) {
  const local = (at: number) => new Date(at - new Date(at).getTimezoneOffset() * 60_000).toISOString().slice(0, 16)
  return { time: 'between', from: local(from), to: to === undefined ? undefined : local(to - 1) }
}
