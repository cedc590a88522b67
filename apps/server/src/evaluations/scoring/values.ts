import {
  canonicalText,
  describeValue,
  formatPath,
  isEqual,
  isNumber,
  isObject,
  type Json,
  own,
  type Path,
  stringifyJson,
} from '@skein/flow'
import { LONG_DIGITS } from '../files/numbers.ts'
import { failed, PASSED, type ScoreResult, undecided } from './score-result.ts'

const SHOWN_LENGTH = 120
const SHOWN_BEFORE = 40

function excerpt(text: string, from = 0): string {
  const end = from + SHOWN_LENGTH
  return `${from > 0 ? '…' : ''}${text.slice(from, end).toWellFormed()}${text.length > end ? '…' : ''}`
}

export const show = (value: Json) => excerpt(stringifyJson(value))

/** Of long values it shows the part in which they first differ. */
function describeDifference(output: Json, expected: Json, ignoreCase?: boolean): string {
  const isLong = [output, expected].some((value) => stringifyJson(value).length > SHOWN_LENGTH)
  // The order of an object's keys is no difference.
  const textOf = isLong ? canonicalText : stringifyJson
  const [wanted, got] = [textOf(expected), textOf(output)]
  const ignoresCase = ignoreCase && typeof output === 'string'
  const isSame = (a = '', b = '') => a === b || (ignoresCase && a.toLowerCase() === b.toLowerCase())
  let same = 0
  while (same < wanted.length && isSame(wanted[same], got[same])) same++
  const from = isLong && same > 2 * SHOWN_BEFORE ? same - SHOWN_BEFORE : 0
  return `Expected ${excerpt(wanted, from)}, got ${excerpt(got, from)}`
}

const lowered = (value: Json, ignoreCase = false) =>
  ignoreCase && typeof value === 'string' ? value.toLowerCase() : value

export function scoreEqual(output: Json, expected: Json, ignoreCase?: boolean): ScoreResult {
  // With no known type, an import keeps so long a number as text.
  const sameDigits = isNumber(output) && expected === String(output) && LONG_DIGITS.test(expected)
  const same = sameDigits || isEqual(lowered(output, ignoreCase), lowered(expected, ignoreCase))
  return same ? PASSED : failed(describeDifference(output, expected, ignoreCase))
}

/** A text holds each expected text, or a list each expected member. */
export function scoreContains(output: Json, expected: Json, ignoreCase?: boolean): ScoreResult {
  const whole = lowered(output, ignoreCase)
  if (typeof whole !== 'string' && !Array.isArray(whole))
    return failed(`Expected a text or a list, got ${show(output)}`)
  for (const wanted of Array.isArray(expected) ? expected : [expected]) {
    const part = lowered(wanted, ignoreCase)
    if (typeof whole === 'string' && typeof part !== 'string') {
      return undecided(`A text cannot contain ${describeValue(part)}`)
    }
    const holds =
      typeof whole === 'string'
        ? whole.includes(String(part))
        : whole.some((member) => isEqual(lowered(member, ignoreCase), part))
    if (!holds) return failed(`${show(wanted)} is not in ${show(output)}`)
  }
  return PASSED
}

export function scoreNumber(output: Json, expected: Json, tolerance: number): ScoreResult {
  if (!isNumber(expected)) return undecided(`The case expects ${describeValue(expected)}, not a number`)
  if (!isNumber(output)) return failed(`Expected a number, got ${show(output)}`)
  return isWithin(output, expected, tolerance) ? PASSED : failed(`Expected ${expected} ± ${tolerance}, got ${output}`)
}

function isWithin(a: number | bigint, b: number | bigint, tolerance: number): boolean {
  const [x, y] = [Number(a), Number(b)]
  if ([a, b].every((one) => typeof one === 'bigint' || Number.isInteger(one))) {
    return Math.abs(Number(BigInt(a) - BigInt(b))) <= tolerance
  }
  // 1.1 - 1 is a little over 0.1 in binary fractions.
  const rounding = Number.EPSILON * Math.max(Math.abs(x), Math.abs(y))
  return Math.abs(x - y) <= tolerance + (tolerance && rounding)
}

export function scoreSubset(output: Json, expected: Json): ScoreResult {
  const lack = firstMismatch(output, expected, [])
  return lack === undefined ? PASSED : failed(lack)
}

/** An object may have further keys. Each expected member of a list must match one of the output's, in any order. */
function firstMismatch(output: Json | undefined, expected: Json, path: Path): string | undefined {
  const at = path.length > 0 ? `${formatPath(path)}: ` : ''
  if (output === undefined) return `${formatPath(path)} is missing`
  if (isObject(expected) && isObject(output)) {
    for (const [key, value] of Object.entries(expected)) {
      const lack = firstMismatch(own(output, key), value, [...path, key])
      if (lack) return lack
    }
    return undefined
  }
  if (Array.isArray(expected) && Array.isArray(output)) {
    const lacking = expected.find((wanted) => output.every((member) => firstMismatch(member, wanted, [])))
    return lacking === undefined ? undefined : `${at}No member matches ${show(lacking)}`
  }
  return isEqual(output, expected) ? undefined : at + describeDifference(output, expected)
}
