import { NumberMarks, parseIfJson, stringifyJson } from '@skein/flow'

// The AI SDK reads and writes plain JSON, so a large whole number passes through it as a string behind a mark.
const marks = new NumberMarks()
const LONG_DIGITS = /\d{16}/
const STRING_OR_NUMBER = /"[^"\\]*(?:\\.[^"\\]*)*"|(\d+(?:\.\d+)?(?:[eE]\+?\d+)?)/g

/** A value that the SDK can write. */
export function markNumbers<T>(value: T): T {
  return LONG_DIGITS.test(stringifyJson(value)) ? JSON.parse(marks.stringify(value)) : value
}

/** JSON that the SDK wrote, with its marked numbers as numbers again. */
export const unmarkNumbers = (json: string) => marks.unmark(json)

/** For providers that stream a call's arguments as an object, which the SDK parses before Skein sees it. */
export function markStreamedNumbers(data: string): string {
  const event = LONG_DIGITS.test(data) && /"(functionCall|tool_use)"/.test(data) ? parseIfJson(data) : undefined
  return event === undefined ? data : marks.stringify(event)
}

/**
 * Gemini and Ollama hold a call's arguments as doubles on their own side. That shows as a number which the
 * conversation does not have, and which is just what a double makes of one that it has.
 */
export function roundedNumberIn(json: string, conversation: () => string[]) {
  if (!/\d{15}/.test(json)) return undefined
  const known = new Set(conversation().flatMap((text) => text.match(/\d{16,}/g) ?? []))
  for (const [, written] of json.matchAll(STRING_OR_NUMBER)) {
    const double = Number(written)
    if (!written || known.has(written) || double <= Number.MAX_SAFE_INTEGER || !Number.isFinite(double)) continue
    const asDouble = [String(double), String(BigInt(double))]
    if (/^\d+$/.test(written) && !asDouble.includes(written)) continue
    const original = [...known].find((digits) => Number(digits) === double && digits !== String(double))
    if (original) return { written, original }
  }
  return undefined
}
