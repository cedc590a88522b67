import { DAY, HOUR, MINUTE, SECOND } from './time-units.ts'

const count = new Intl.NumberFormat('en')
// Never "yesterday" or "next month": those are dates, and 47 hours ago is seldom yesterday.
const relative = new Intl.RelativeTimeFormat('en', { numeric: 'always' })
const absolute = new Intl.DateTimeFormat(undefined, { dateStyle: 'medium', timeStyle: 'medium' })

export type Moment = string | number | Date

export const formatCount = (value: number) => count.format(value)

export const plural = (amount: number, one: string, many = `${one}s`) =>
  `${formatCount(amount)} ${amount === 1 ? one : many}`

export const formatTokens = (usage: { inputTokens: number; outputTokens: number }) =>
  `${formatCount(usage.inputTokens + usage.outputTokens)} tok`

export function formatDuration(ms: number): string {
  if (ms < 1) return '<1 ms'
  if (ms < 999.5) return `${Math.round(ms)} ms`
  if (ms < 59_950) return `${(ms / 1000).toFixed(ms < 9995 ? 2 : 1)} s`
  const seconds = Math.round(ms / 1000)
  const minutes = Math.floor(seconds / 60)
  const hours = Math.floor(minutes / 60)
  if (hours === 0) return `${minutes} min ${seconds % 60} s`
  return hours < 24 ? `${hours} h ${minutes % 60} min` : `${Math.floor(hours / 24)} d ${hours % 24} h`
}

const LENGTHS = Object.entries({ day: DAY, hour: HOUR, minute: MINUTE, second: SECOND })

/** A length of time that a person set, in the largest unit that holds it whole: "2 days", "90 minutes". */
export function formatLength(ms: number): string {
  const [unit, size] = LENGTHS.find(([, size]) => ms > 0 && ms % size === 0) ?? []
  return unit && size ? plural(ms / size, unit) : `${formatCount(ms)} ms`
}

/** A `partial` cost leaves out calls with no known price, so it is a lower bound. */
export function formatCost({ costUsd, partial }: { costUsd: number; partial?: boolean }): string {
  if (costUsd === 0) return partial ? 'no price' : '$0'
  if (costUsd < 0.00005) return partial ? '>$0' : '<$0.0001'
  const digits = costUsd < 1 ? 4 : 2
  const amount = costUsd.toLocaleString('en', { minimumFractionDigits: digits, maximumFractionDigits: digits })
  return `${partial ? '≥' : ''}$${amount}`
}

export function formatBytes(bytes: number): string {
  if (bytes < 1000) return `${bytes} B`
  return bytes < 999_950 ? `${(bytes / 1e3).toFixed(1)} kB` : `${(bytes / 1e6).toFixed(1)} MB`
}

/** Each unit, its length, and the amount from which the next one takes over. */
const UNITS = [
  ['minute', MINUTE, 60],
  ['hour', HOUR, 24],
  ['day', DAY, 60],
  ['month', 30.44 * DAY, 24],
] as const
const YEAR = ['year', 365.25 * DAY] as const

/** Time that has passed counts in whole units. Time ahead is rounded, since 7 days are less than that a moment later. */
export function formatRelative(moment: Moment, now = Date.now()): string {
  const ahead = new Date(moment).getTime() - now
  if (Math.abs(ahead) < MINUTE) return 'just now'
  const amountOf = (ms: number) => (ahead > 0 ? Math.round(ahead / ms) : Math.trunc(ahead / ms))
  const [unit, ms] = UNITS.find(([, length, next]) => Math.abs(amountOf(length)) < next) ?? YEAR
  return relative.format(amountOf(ms), unit)
}

export const formatDateTime = (moment: Moment) => absolute.format(new Date(moment))

export const messageOf = (error: unknown) => (error instanceof Error ? error.message : String(error))

export const sentenceCase = (text: string) => text.charAt(0).toUpperCase() + text.slice(1)

export const shorten = (text: string, length: number) => (text.length > length ? `${text.slice(0, length)}…` : text)
