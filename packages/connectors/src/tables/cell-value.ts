import { format, getFormatDateInfo, getFormatFromId, getFormatInfo } from 'numfmt'
import type { Cell } from './sheet.ts'

/** `value` is for a program, and `text` for a reader: 0.125 and `12.5%`. */
export type CellValue = { value: Cell; text: string }

const DAY_MS = 86_400_000
/** The day numbers of 1 January 1970 in the two calendars that workbooks use. */
const UNIX_DAY = { from1900: 25_569, from1904: 24_107 }
const LAST_DAY = 2_958_465
/** A spreadsheet shows 15 digits, and keeps the noise of binary fractions beyond them. */
const DIGITS = 15
const ELAPSED = /\[(h+|m+|s+)\]/i

export const textValue = (text: string): CellValue => ({ value: text, text })

/** The pattern that a format's number stands for in every workbook. Only its kind matters for dates and times. */
export function builtInPattern(id: number): string {
  const isAsianTime = id >= 32 && id <= 35
  if (isAsianTime) return 'h:mm'
  if ((id >= 27 && id <= 36) || (id >= 50 && id <= 58)) return 'yyyy-mm-dd'
  // Which currency these show depends on the computer that opens the file.
  if ((id >= 5 && id <= 8) || id === 42 || id === 44) return id <= 6 || id === 42 ? '#,##0' : '#,##0.00'
  return getFormatFromId(id) || 'General'
}

/** A stored number, read as its pattern says. Dates and times become ISO 8601, whatever country they were shown for. */
export function readNumber(stored: string, pattern: string, from1904: boolean): CellValue {
  const exact = Number(stored)
  if (!stored.trim() || !Number.isFinite(exact)) return textValue(stored)
  if (exceedsDouble(stored)) return textValue(stored)
  const value = /^-?\d+$/.test(stored) ? exact : Number(exact.toPrecision(DIGITS))
  // Most formats would show such a number with an exponent.
  if (pattern === 'General' || Math.abs(value) >= 10 ** DIGITS) return { value, text: String(value) }

  const { type, isDate } = kindOf(pattern)
  const time = isDate ? timeText(exact, pattern, from1904) : undefined
  if (time) return textValue(time)
  if (isDate || !/^(currency|fraction|grouped|number|percent)$/.test(type)) return { value, text: String(value) }
  const text = format(pattern, value, { throws: false, nbsp: false }).replace(/\s+/g, ' ').trim() || String(value)
  // A postcode or an article number, whose zeros are part of it.
  return /^0\d+$/.test(text) && Number(text) === value ? textValue(text) : { value, text }
}

/** A whole number with digits that no double gives, so the program that wrote it has kept them all. */
function exceedsDouble(stored: string): boolean {
  if (!/^-?[1-9]\d{15,99}$/.test(stored)) return false
  const digits = stored.replace('-', '').replace(/0+$/, '')
  return (
    Number(stored)
      .toExponential(digits.length - 1)
      .replace(/e.*|\D/g, '') !== digits
  )
}

function kindOf(pattern: string): { type: string; isDate: boolean } {
  try {
    return getFormatInfo(pattern)
  } catch {
    return { type: 'error', isDate: false }
  }
}

function timeText(days: number, pattern: string, from1904: boolean): string | undefined {
  const shown = getFormatDateInfo(pattern)
  const step = /s\]?[.,]0/i.test(pattern) ? 1 : 1000
  const ms = Math.round((days * DAY_MS) / step) * step
  if (ELAPSED.test(pattern)) return clock(ms, shown.seconds)
  const hasDate = shown.year || shown.month || shown.day
  const hasTime = shown.hours || shown.minutes || shown.seconds
  if (!hasDate || (hasTime && days >= 0 && days < 1 && !from1904)) return clock(ms % DAY_MS, shown.seconds)
  if (Math.abs(days) > LAST_DAY) return undefined
  // The calendar from 1900 counts a 29 February that the year did not have.
  const unixDay = from1904 ? UNIX_DAY.from1904 : UNIX_DAY.from1900 - Number(days >= 1 && days < 60)
  const iso = new Date(ms - unixDay * DAY_MS).toISOString().replace(/(\.000)?Z$/, '')
  return hasTime ? iso : iso.replace('T00:00:00', '')
}

/** `09:30`, or `36:15:20` for a duration. Seconds that are there are never left out. */
function clock(ms: number, withSeconds: boolean): string {
  const length = Math.abs(ms)
  const hours = String(Math.floor(length / 3_600_000)).padStart(2, '0')
  const rest = new Date(length % 3_600_000).toISOString().slice(13, 23).replace('.000', '')
  return (ms < 0 ? '-' : '') + hours + (withSeconds ? rest : rest.replace(/(?<=^:\d\d):00$/, ''))
}

/** A date that is stored as ISO 8601 text, as the number of its day. */
export function dayNumber(iso: string, from1904: boolean): number {
  if (/^T?\d\d:/.test(iso)) return Date.parse(`1970-01-01T${iso.replace(/^T|Z$/g, '')}Z`) / DAY_MS
  const ms = Date.parse(/T[\d:.]+$/.test(iso) ? `${iso}Z` : iso)
  return ms / DAY_MS + (from1904 ? UNIX_DAY.from1904 : UNIX_DAY.from1900)
}
