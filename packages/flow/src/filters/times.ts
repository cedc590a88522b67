import { TZDateMini } from '@date-fns/tz/date/mini'
import { tzOffset } from '@date-fns/tz/tzOffset'
import { UTCDateMini } from '@date-fns/utc/date/mini'
import { addMonths } from 'date-fns/addMonths'
import { format } from 'date-fns/format'
import { own } from '../json.ts'
import { likelyMeant } from '../nearest.ts'
import { describeValue } from '../types/conform.ts'
import { STRING } from '../types/type.ts'
import type { Numeric } from './arithmetic.ts'
import { faultOfPattern, forDateFns } from './date-pattern.ts'
import type { ArgumentFault, FilterTable } from './definition.ts'
import { textParameter, wholeParameter } from './parameters.ts'
import { isInRange, readTime } from './read-time.ts'
import { invalid } from './shapes.ts'

const MINUTE = 60_000
const DAY = 24 * 60 * MINUTE
const UNITS: Record<string, { ms: number } | { months: number }> = {
  days: { ms: DAY },
  hours: { ms: 60 * MINUTE },
  minutes: { ms: MINUTE },
  seconds: { ms: 1000 },
  milliseconds: { ms: 1 },
  weeks: { ms: 7 * DAY },
  months: { months: 1 },
  years: { months: 12 },
}
/** No place is less than an hour behind UTC, and the library would take such an offset for one ahead. */
const FIXED_OFFSET = /^(?!-00:(?!00))[+-](?:[01]\d|2[0-3]):[0-5]\d$/
const LONGEST_ZONE = 64
/** Weeks are numbered as in ISO 8601. `faultOfPattern` has refused the slips that date-fns would warn of. */
const FORMAT_OPTIONS = {
  weekStartsOn: 1,
  firstWeekContainsDate: 4,
  useAdditionalWeekYearTokens: true,
  useAdditionalDayOfYearTokens: true,
} as const

const unitNamed = (name: string) => own(UNITS, name) ?? own(UNITS, `${name}s`)

// Asking Intl is slow. Only names that it knows are kept, so the set stays small.
const knownZones = new Set<string>()

function faultOfZone(zone: string): ArgumentFault | undefined {
  if (FIXED_OFFSET.test(zone) || knownZones.has(zone.toLowerCase())) return undefined
  try {
    new Intl.DateTimeFormat('en-US', { timeZone: zone.slice(0, LONGEST_ZONE) })
    knownZones.add(zone.toLowerCase())
    return undefined
  } catch {
    const zones = Intl.supportedValuesOf('timeZone')
    const meant = zones.find((one) => one.toLowerCase().endsWith(`/${zone.toLowerCase()}`)) ?? likelyMeant(zone, zones)
    return { message: `${describeValue(zone)} is not a time zone such as "Europe/Paris" or "+02:00"`, meant }
  }
}

function faultOfUnit(unit: string): ArgumentFault | undefined {
  const names = Object.keys(UNITS)
  if (unitNamed(unit)) return undefined
  return {
    message: `${describeValue(unit)} is not one of the units ${names.join(', ')}`,
    meant: likelyMeant(unit, names),
  }
}

/** Where a change of the clocks skips midnight, the day begins after it. */
function startOfDay(midnight: number, zone: string): number {
  const starts = [-DAY, DAY].map((near) => midnight - tzOffset(zone, new Date(midnight + near)) * MINUTE)
  return Math.min(...starts.filter((start) => start + tzOffset(zone, new Date(start)) * MINUTE >= midnight))
}

function date(given: string | Numeric, [pattern, named]: [string, (string | null)?]): string {
  const { clock, offset, isDay } = readTime(given)
  const zone = named?.toLowerCase()
  const time = zone
    ? new TZDateMini(isDay ? startOfDay(clock, zone) : clock - offset, zone)
    : new UTCDateMini(clock - offset)
  return format(time, forDateFns(pattern), FORMAT_OPTIONS)
}

function shift(given: string | Numeric, [amount, name]: [Numeric, string]): string {
  const { clock, offset, isDay } = readTime(given)
  const unit = unitNamed(name) ?? { ms: 0 }
  const moved =
    'ms' in unit
      ? clock + Number(amount) * unit.ms
      : addMonths(new UTCDateMini(clock), Number(amount) * unit.months).getTime()
  if (!isInRange(moved - offset)) throw invalid('the result is outside the years 1 to 9999')
  const written = new Date(moved - offset).toISOString()
  return isDay && !('ms' in unit && unit.ms < DAY) ? written.slice(0, 10) : written
}

export const TIME_FILTERS: FilterTable = {
  date: {
    on: ['text', 'number'],
    parameters: [
      {
        ...textParameter('pattern', 'yyyy-MM-dd', 'yyyy-MM-dd HH:mm', 'd MMMM yyyy', 'EEEE', 'HH:mm'),
        fault: faultOfPattern,
      },
      {
        name: 'zone',
        takes: 'text',
        // Listing the zones loads their data, which a server that starts has no use for.
        get suggestions() {
          return ['UTC', ...Intl.supportedValuesOf('timeZone')]
        },
        optional: true,
        nullable: true,
        fault: faultOfZone,
      },
    ],
    summary: 'Writes a time by a pattern, in UTC or in the zone',
    result: () => STRING,
    apply: date,
  },
  shift: {
    on: ['text', 'number'],
    parameters: [wholeParameter('amount', 1), { ...textParameter('unit', ...Object.keys(UNITS)), fault: faultOfUnit }],
    summary: 'A time that much later, or earlier if the amount is negative',
    result: () => STRING,
    apply: shift,
  },
}
