import { type Field, isNumber, isObject, type Json, parseJson, parseText, stringifyJson } from '@skein/flow'

/** How typed text is read: `string` keeps it as it is, and any other type takes a JSON literal for what it is. */
export type ParseAs = Field['type']

const STRING_OR_REFERENCE = /"(?:[^"\\]|\\.)*"|<<.*?>>|\{\{.*?\}\}/g
const STRING_AND_COLON = /("(?:[^"\\]|\\.)*")(:?)/g

const isReference = (text: string) => {
  const range = parseText(text).lone?.range
  return range?.[0] === 0 && range[1] === text.length && !text.includes('\n')
}

/** JSON in which a reference may stand for a value without quotes. */
function parseLiteral(text: string): Json | undefined {
  const json = text.replace(STRING_OR_REFERENCE, (token) => (token.startsWith('"') ? token : JSON.stringify(token)))
  try {
    return parseJson(json)
  } catch {
    return undefined
  }
}

/** Quotes are dropped only where they are needed, as in `"5"`. Other quoted text is meant with its quotes. */
export function valueOfText(text: string, reading: ParseAs): Json {
  const literal = reading === 'string' ? undefined : parseLiteral(text)
  // Settings such as `headers` hold an object or text, and anything else would make the draft unreadable.
  if (literal === undefined || (reading === 'object' && !isObject(literal))) return text
  if (typeof literal === 'string') return text.startsWith('"') && needsQuotes(literal, reading) ? literal : text
  // Where nothing asks for a number, 1.10 is more likely a version than 1.1.
  return isNumber(literal) && reading === 'any' && String(literal) !== text.trim() ? text : literal
}

const needsQuotes = (text: string, reading: ParseAs) => valueOfText(text, reading) !== text

const ONE_LINE = 36

export function textOfValue(value: Json | undefined, reading: ParseAs): string {
  if (value === undefined) return ''
  if (typeof value === 'string') return needsQuotes(value, reading) ? JSON.stringify(value) : value
  const lines = stringifyJson(value, 2).replace(STRING_AND_COLON, (token, quoted: string, colon: string) => {
    const text: string = JSON.parse(quoted)
    return !colon && isReference(text) && text.match(STRING_OR_REFERENCE)?.[0] === text ? text : token
  })
  const line = lines.replace(/\n */g, ' ')
  return line.length <= ONE_LINE ? line.replace(/^\[ (.*) \]$/, '[$1]') : lines
}

export const looksLikeTree = (text: string) => /^\s*(\[|\{(?!\{))/.test(text)

export type OpenReference = {
  closing: '>>' | '}}'
  /** The path being typed: what stands after the opening marks, or after the last `??`. */
  typed: string
}

const PATH_START = /^(?:[\p{L}\p{M}\p{N}_.*[\]]|"[^"]*"?)*$/u

/** The reference that is being typed at the end of this text. */
export function openReference(before: string): OpenReference | undefined {
  const start = Math.max(before.lastIndexOf('<<'), before.lastIndexOf('{{'))
  if (start < 0 || before[start - 1] === '\\') return undefined
  const closing = before[start] === '<' ? '>>' : '}}'
  const inside = before.slice(start + 2)
  const typed = inside.split('??').at(-1)?.trimStart() ?? ''
  return inside.includes(closing) || typed.startsWith('"') || !PATH_START.test(typed) ? undefined : { closing, typed }
}

/** What becomes of the text after the cursor when a path is chosen: how much goes, what is added, how far to step on. */
export function closeReference(after: string, closing: string): { remove: number; add: string; skip: number } {
  const [, rest = '', next = ''] = /^([\p{L}\p{M}\p{N}_.*[\]]*)(\s*(?:>>|\}\}|\?\?))/u.exec(after) ?? []
  if (next.endsWith('??')) return { remove: rest.length, add: '', skip: 0 }
  if (next.endsWith(closing)) return { remove: rest.length, add: '', skip: next.length }
  return { remove: 0, add: closing, skip: 0 }
}
