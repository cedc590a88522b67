import { parseISO } from 'date-fns/parseISO'
import { own } from '../json.ts'
import { describeValue } from '../types/conform.ts'
import type { Numeric } from './arithmetic.ts'
import { invalid } from './shapes.ts'

/** `clock` is the time as it was written, taken as UTC. Less `offset`, it is the instant. Both are in milliseconds. */
export type WrittenTime = { clock: number; offset: number; isDay?: boolean }

const DAY = /^\d{4}-\d\d-\d\d$/
const ISO_8601 = /^(\d{4}-\d\d-\d\d)[T ](\d\d:\d\d(?::\d\d(?:[.,]\d{1,9})?)?) ?(\S*)$/i
const RFC_2822 =
  /^(?:[a-z]{3,9},? )?(\d\d?) ([a-z]{3})[a-z]{0,6} (\d\d|\d{4}) (\d\d?:\d\d(?::\d\d)?) ?(\S*)(?: \(.*\))?$/i
const OFFSET = /^(?:GMT|UTC)?([+-])([01]\d|2[0-3])(?::?([0-5]\d))?$/i
const MONTHS = ['jan', 'feb', 'mar', 'apr', 'may', 'jun', 'jul', 'aug', 'sep', 'oct', 'nov', 'dec']
/** The names that RFC 2822 defines, in hours. Others, such as IST, mean several zones. */
const ZONES = {
  '': 0,
  Z: 0,
  UT: 0,
  UTC: 0,
  GMT: 0,
  EDT: -4,
  EST: -5,
  CDT: -5,
  CST: -6,
  MDT: -6,
  MST: -7,
  PDT: -7,
  PST: -8,
}
const LONGEST = 100
/** As milliseconds, any smaller number is before March 1973, and far more likely counts seconds. */
const LEAST_MILLISECONDS = 1e11

export const isInRange = (time: number) => time >= Date.parse('0001-01-01') && time < Date.parse('+010000-01-01')

function offsetOf(zone: string): number {
  const [, sign, hours, minutes = 0] = OFFSET.exec(zone) ?? []
  const inHours = own(ZONES, zone.toUpperCase()) ?? Number(`${sign}1`) * (Number(hours) + Number(minutes) / 60)
  return Math.round(inHours * 3_600_000)
}

function partsOf(text: string): (string | undefined)[] | undefined {
  if (DAY.test(text)) return [text, '00:00']
  const [, day = '', name = '', year = '', clock, zone] = RFC_2822.exec(text) ?? []
  if (!clock) return ISO_8601.exec(text)?.slice(1)
  const century = year.length === 4 ? '' : Number(year) < 50 ? '20' : '19'
  const month = String(MONTHS.indexOf(name.toLowerCase()) + 1)
  return [`${century}${year}-${month.padStart(2, '0')}-${day.padStart(2, '0')}`, clock.replace(/^\d:/, '0$&'), zone]
}

function readText(given: string): WrittenTime | undefined {
  const text = given.length > LONGEST ? '' : given.trim().replace(/\s+/g, ' ')
  const [day, clock, zone = ''] = partsOf(text) ?? []
  if (!day) return undefined
  return { clock: parseISO(`${day}T${clock}Z`).getTime(), offset: offsetOf(zone), isDay: DAY.test(text) }
}

/** The server's own zone plays no part: a time that names none is in UTC. */
export function readTime(given: string | Numeric): WrittenTime {
  if (typeof given !== 'string' && Math.abs(Number(given)) < LEAST_MILLISECONDS)
    throw invalid(`${given} is too small for milliseconds since 1970. If it counts seconds, put times(1000) first`)
  const time = typeof given === 'string' ? readText(given) : { clock: Number(given), offset: 0 }
  if (time && isInRange(time.clock - time.offset)) return time
  throw invalid(`${describeValue(given)} is not a time such as 2027-03-01T09:00:00Z or Mon, 1 Mar 2027 09:00:00 GMT`)
}
