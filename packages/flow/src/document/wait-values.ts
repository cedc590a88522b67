// What a wait's settings must hold once they are filled in. The compiler checks those that it can already see.
import * as z from 'zod'
import type { Json } from '../json.ts'
import { describeValue } from '../types/conform.ts'

const LONGEST_EVENT_KEY = 256

const timeSchema = z.union([
  z.iso.datetime({ offset: true }),
  z.iso.datetime({ offset: true, precision: z.TimePrecision.Minute }),
  z.iso.date(),
])

/** A date alone is its start in UTC. A time without a zone is refused, since nothing says whose time it is. */
export function parseTime(value: Json): number | undefined {
  // ISO 8601 also writes the offset +02:00 as +0200 or +02.
  const withColon = (_: string, hours: string, minutes = '00') => `${hours}:${minutes}`
  const text = typeof value === 'string' ? value.replace(/(?<=T.+)([+-]\d\d)(\d\d)?$/, withColon) : ''
  return timeSchema.safeParse(text).success ? Date.parse(text) : undefined
}

const A_TIME = 'a time in ISO 8601 with its zone, such as 2027-03-01T09:00:00+01:00'

export const timeFault = (value: Json) => `Expected ${A_TIME}, not ${describeValue(value)}`

/** For a time that stands in the document. */
export const literalTimeFault = (value: Json) => (value === '' ? `Enter ${A_TIME}` : timeFault(value))

export function eventKeyFault(key: string): string | undefined {
  if (key === '') return "An event's key cannot be empty"
  const isTooLong = key.length > 2 * LONGEST_EVENT_KEY || [...key].length > LONGEST_EVENT_KEY
  return isTooLong ? `An event's key has at most ${LONGEST_EVENT_KEY} characters` : undefined
}
