import type { Json } from './json.ts'
import { NumberMarks } from './number-marks.ts'

/** Reading and printing digits takes more than linear time, and no id is near this long. */
const MOST_DIGITS = 1000

/** Rules out almost every text, so that it is parsed at the native speed. */
const MAY_OVERFLOW = /(?:^|[\s:,[])-?\d(?:\d{15}|[\d.]*[eE]\+?\d)/
const NUMBER_OR_QUOTE = /"|-?\d+(?:\.\d+)?(?:[eE][+-]?\d+)?/g
const NUMBER_PARTS = /^([+-]?\d*)(?:\.(\d*))?(?:[eE]([+-]?\d+))?$/
/** The most that a program prints of a double. */
const DIGITS_OF_A_DOUBLE = 17

/** The text is well formed, and holds a number that cannot be kept. */
export class NumberTooLargeError extends RangeError {
  constructor(written: string) {
    super(
      `The number ${written.length > 40 ? `${written.slice(0, 40)}…` : written} is too large to keep. Write it in quotes`,
    )
  }
}

/** A whole number as Skein holds it: a `bigint` only where a double would round it. */
export function wholeNumber(digits: string): number | bigint {
  if (Number.isSafeInteger(Number(digits))) return Number(digits)
  if (digits.length > MOST_DIGITS) throw new NumberTooLargeError(digits)
  return BigInt(digits)
}

/** The digits of a whole number, however it is written. One such as `6.02e23` is meant as a float, and gives none. */
export function digitsOf(written: string): string | undefined {
  const [, whole, fraction = '', exponent] = NUMBER_PARTS.exec(written) ?? []
  if (whole === undefined || !/\d/.test(whole)) return undefined
  const shift = Number(exponent ?? 0)
  const isFloat = exponent !== undefined && (whole + fraction).replace(/^\D?0*/, '').length <= DIGITS_OF_A_DOUBLE
  if (isFloat || shift < 0 || shift > MOST_DIGITS || /[1-9]/.test(fraction.slice(shift))) return undefined
  return whole + fraction.slice(0, shift).padEnd(shift, '0')
}

/**
 * `JSON.parse` that rounds no whole number. Node 20 does not show a reviver the source, so large numbers pass through
 * the native parser as marked strings.
 */
export function parseJson<T = Json>(text: string): T {
  const value = JSON.parse(text)
  if (!MAY_OVERFLOW.test(text)) return value
  const { mark } = new NumberMarks()
  let marked = ''
  let copied = 0
  const tokens = new RegExp(NUMBER_OR_QUOTE)
  for (let token = tokens.exec(text); token; token = tokens.exec(text)) {
    const [written] = token
    if (written === '"') tokens.lastIndex = endOfString(text, token.index)
    else if (Math.abs(Number(written)) > Number.MAX_SAFE_INTEGER) {
      const digits = digitsOf(written)
      if (digits === undefined && !Number.isFinite(Number(written))) throw new NumberTooLargeError(written)
      if (digits === undefined) continue
      marked += `${text.slice(copied, token.index)}"${mark}${digits}"`
      copied = tokens.lastIndex
    }
  }
  return copied === 0 ? value : unmark(JSON.parse(marked + text.slice(copied)), mark)
}

/** `undefined` for a text that is not JSON. A number that cannot be kept still throws. */
export function parseIfJson(text: string): Json | undefined {
  try {
    return parseJson(text)
  } catch (error) {
    if (error instanceof SyntaxError) return undefined
    throw error
  }
}

/** `JSON.stringify` that writes a `bigint` as its digits. */
export function stringifyJson(value: unknown, indent?: number): string {
  try {
    return JSON.stringify(value, undefined, indent)
  } catch {
    const marks = new NumberMarks()
    return marks.unmark(marks.stringify(value, indent))
  }
}

const holdsBigInt = (value: unknown): boolean =>
  typeof value === 'object' && value !== null ? Object.values(value).some(holdsBigInt) : typeof value === 'bigint'

const isWrapped = (value: unknown): value is { $json: string } =>
  typeof value === 'object' && value !== null && '$json' in value

/** For a library that calls `JSON` itself, as tRPC does: a value that holds a `bigint` travels as its text. */
export const exactNumbers = {
  serialize: (value: unknown) => (isWrapped(value) || holdsBigInt(value) ? { $json: stringifyJson(value) } : value),
  deserialize: (value: unknown) => (isWrapped(value) ? parseJson(value.$json) : value),
}

function endOfString(text: string, opening: number): number {
  let at = opening + 1
  while (text[at] !== '"') at += text[at] === '\\' ? 2 : 1
  return at + 1
}

/** With a stack of its own, since the nesting has not been checked yet. */
function unmark<T>(root: T, mark: string): T {
  const top = { root }
  const holders: object[] = [top]
  for (let holder = holders.pop(); holder; holder = holders.pop()) {
    for (const [key, member] of Object.entries(holder)) {
      if (typeof member === 'object' && member !== null) holders.push(member)
      else if (typeof member === 'string' && member.startsWith(mark))
        Object.defineProperty(holder, key, { value: wholeNumber(member.slice(mark.length)) })
    }
  }
  return top.root
}
