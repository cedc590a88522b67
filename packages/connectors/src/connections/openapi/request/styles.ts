// How a value is written in each of OpenAPI's styles.
import { CallError } from '@skein/engine'
import { isFileValue, isObject, type Json, stringifyJson, toText } from '@skein/flow'
import type { Encoding, Style } from '../details.ts'

export type Escape = (text: string) => string
/** Without a value, the name stands alone. */
export type Pair = [name: string, value?: string]

const DELIMITERS: Partial<Record<Style, string>> = { spaceDelimited: ' ', pipeDelimited: '|', tabDelimited: '\t' }

export const asItIs: Escape = (text) => text
export const percentEncode: Escape = (text) => encodeURIComponent(text.toWellFormed())

/** For `allowReserved`. What would end the value or change its meaning is still escaped. */
export const percentEncodeUnreserved: Escape = (text) =>
  percentEncode(text).replace(/%(3A|2F|3F|40|24|2C|3B|3D|5B|5D)/g, (code) => decodeURIComponent(code))

const membersOf = (list: Json[]) => list.filter((member) => member !== null)
const entriesOf = (object: Record<string, Json>) => Object.entries(object).filter(([, member]) => member !== null)

function joined(value: Json, style: Style, encode: Escape, delimiter = DELIMITERS[style]): string {
  const parts = Array.isArray(value) ? membersOf(value) : isObject(value) ? entriesOf(value).flat() : [value]
  return parts.map((part) => encode(toText(part))).join(delimiter ? encode(delimiter) : ',')
}

/** For a query, a cookie or a form. Values come escaped, and names do not. */
export function pairsOf(name: string, value: Json, { style, explode }: Encoding, encode: Escape): Pair[] {
  if (style === 'json') return [[name, encode(stringifyJson(value))]]
  if (style === 'deepObject') return bracketed(name, value, encode)
  if (Array.isArray(value) && value.length === 0) return []
  if (!explode || typeof value !== 'object' || value === null) return [[name, joined(value, style, encode)]]
  if (Array.isArray(value)) return membersOf(value).map((member) => [name, encode(toText(member))])
  return entriesOf(value).flatMap(([key, member]) =>
    isObject(member) ? bracketed(key, member, encode) : pairsOf(key, member, { style, explode }, encode),
  )
}

const bracketed = (name: string, value: Json, encode: Escape): Pair[] =>
  leavesOf(name, value).map(([key, leaf]) => [key, encode(toText(leaf))])

/** `items[0][price]=…`, at any depth. An empty value is how such services are told to clear a field. */
export function leavesOf(name: string, value: Json): [string, Json][] {
  if (typeof value !== 'object' || value === null || isFileValue(value)) return [[name, value]]
  const entries = Object.entries(value)
  if (entries.length === 0) return [[name, '']]
  return entries.flatMap(([key, member]) => {
    if (!/[[\]]/.test(key)) return leavesOf(`${name}[${key}]`, member)
    throw new CallError('invalid-input', `${name} cannot send the key ${key}, whose brackets would name another field`)
  })
}

/** For a path or a header. */
export function textOf(name: string, value: Json, { style, explode }: Encoding, encode: Escape): string {
  if (style === 'json') return encode(stringifyJson(value))
  if (style === 'matrix') {
    const pairs = pairsOf(name, value, { style, explode }, encode)
    return pairs.map(([key, text]) => `;${encode(key)}${text && `=${text}`}`).join('')
  }
  const prefix = style === 'label' ? '.' : ''
  if (!explode || typeof value !== 'object' || value === null) return prefix + joined(value, style, encode)
  const parts = Array.isArray(value)
    ? membersOf(value).map((member) => encode(toText(member)))
    : entriesOf(value).map(([key, member]) => `${encode(key)}=${encode(toText(member))}`)
  return prefix + parts.join(prefix || ',')
}

/** Names such as `$filter` are read as they are written by some services. */
export const queryText = (pairs: Pair[]) =>
  pairs
    .map(([name, value]) => percentEncode(name).replaceAll('%24', '$') + (value === undefined ? '' : `=${value}`))
    .join('&')
