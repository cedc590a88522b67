import { CallError, type HttpCall } from '@skein/engine'
import {
  isNumber,
  isObject,
  type Json,
  type Limits,
  limitMessage,
  NumberTooLargeError,
  nestsDeeperThan,
  parseIfJson,
} from '@skein/flow'

type Redact = (text: string) => string

type Reader = Pick<HttpCall, 'redact' | 'choosesForm'>

/** The value of a JSON text with its secrets hidden, or `undefined` if it is not JSON. */
export function parseRedacted(text: string, { redact, choosesForm }: Reader, limits: Limits): Json | undefined {
  const value = parse(text, choosesForm)
  if (value === undefined) return undefined
  if (nestsDeeperThan(value, limits.jsonDepth)) {
    throw new CallError('limit-exceeded', limitMessage('The nesting of the reply', 'jsonDepth', limits))
  }
  // Only after parsing, since any character can be written as an escape.
  return redactJson(value, redact)
}

export function redactJson(value: Json, redact: Redact): Json {
  if (typeof value === 'string') return redact(value)
  if (isNumber(value)) return redact(String(value)) === String(value) ? value : redact(String(value))
  if (Array.isArray(value)) return value.map((member) => redactJson(member, redact))
  if (!isObject(value)) return value
  return Object.fromEntries(Object.entries(value).map(([key, member]) => [redact(key), redactJson(member, redact)]))
}

/** The parser of JSON Feed would round a numeric id, and so take two items for one. Any other text stays as it is. */
export function quoteLargeNumbers(text: string, { choosesForm }: Reader, limits: Limits): string {
  const value = /^\s*\{/.test(text) ? parseRedacted(text, { redact: (same) => same, choosesForm }, limits) : undefined
  if (value === undefined) return text
  return JSON.stringify(value, (_, member) => (typeof member === 'bigint' ? String(member) : member))
}

function parse(text: string, choosesForm = false): Json | undefined {
  try {
    return parseIfJson(text)
  } catch (error) {
    if (!(error instanceof NumberTooLargeError)) throw error
    const advice = choosesForm ? '. Read it with `as: text`' : ''
    throw new CallError('invalid-output', `The reply holds a number that is too large to keep${advice}`)
  }
}
