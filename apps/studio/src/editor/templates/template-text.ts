import {
  type Field,
  isNumber,
  isObject,
  type Json,
  parseJson,
  parseText,
  referencesInText,
  stringifyJson,
} from '@skein/flow'

/** How typed text is read: `string` keeps it as it is, and any other type takes a JSON literal for what it is. */
export type ParseAs = Field['type']

const STRING_OR_REFERENCE = /"(?:[^"\\]|\\.)*"|<<.*?>>|\{\{.*?\}\}/g
const STRING_AND_COLON = /("(?:[^"\\]|\\.)*")(:?)/g

const escaped = (text: string) => JSON.stringify(text).slice(1, -1)
const countQuotes = (json: string) => json.match(/\\.|"/g)?.filter((mark) => mark === '"').length ?? 0

/** Rewrites the references of a text, and what stands between them. */
function mapPieces(text: string, between: (piece: string) => string, reference: (piece: string) => string): string {
  let mapped = ''
  let copied = 0
  for (const { range } of referencesInText(text)) {
    mapped += between(text.slice(copied, range[0])) + reference(text.slice(...range))
    copied = range[1]
  }
  return mapped + between(text.slice(copied))
}

/** JSON in which a reference may stand for a value without quotes, and needs no escapes within a string. */
function parseLiteral(text: string): Json | undefined {
  let quotes = 0
  const counted = (piece: string) => {
    quotes += countQuotes(piece)
    return piece
  }
  const json = mapPieces(text, counted, (reference) => (quotes % 2 ? escaped(reference) : JSON.stringify(reference)))
  try {
    // What is left is a reference that is still being typed.
    return parseJson(json.replace(STRING_OR_REFERENCE, (one) => (one.startsWith('"') ? one : JSON.stringify(one))))
  } catch {
    return undefined
  }
}

/** A string within a tree, with its references as they would be typed alone, so that they show as chips. */
function writeString(text: string): string {
  const range = parseText(text).lone?.range
  const isBare = range?.[0] === 0 && range[1] === text.length
  const written = isBare ? text : `"${mapPieces(text, escaped, (reference) => reference)}"`
  return !written.includes('\n') && parseLiteral(written) === text ? written : JSON.stringify(text)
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
  const lines = stringifyJson(value, 2).replace(STRING_AND_COLON, (token, quoted: string, colon: string) =>
    colon ? token : writeString(JSON.parse(quoted)),
  )
  const line = lines.replace(/\n */g, ' ')
  return line.length <= ONE_LINE ? line.replace(/^\[ (.*) \]$/, '[$1]') : lines
}

export const looksLikeTree = (text: string) => /^\s*(\[|\{(?!\{))/.test(text)
