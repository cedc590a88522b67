import { CallError, type HttpBody } from '@skein/engine'
import { describeValue, isFileValue, isObject, type Json, mapValues, own, toText } from '@skein/flow'
import type { Body, Encoding, PartEncoding } from '../details.ts'
import { essenceOf, isJson, isWildcard } from '../import/media-types.ts'
import { asItIs, leavesOf, pairsOf } from './styles.ts'

type Part = Extract<HttpBody, { type: 'multipart' }>['value'][number]

/** Without a `contentType`, the body's own is sent. A form has `keys`: those that each of its properties sends. */
export type EncodedBody = { body?: HttpBody; contentType?: string; keys?: Record<string, string[]> }

export function encodeBody(described: Body, value: Json): EncodedBody {
  const { form, mediaType, otherMediaTypes = [], encodings = {} } = described
  if (form === 'json') return { body: { type: 'json', value }, contentType: mediaType }
  if (form === 'raw') return rawBody([mediaType, ...otherMediaTypes], value)
  if (form === 'form' && typeof value === 'string') return { body: { type: 'text', value }, contentType: mediaType }
  if (isFileValue(value))
    throw new CallError('invalid-input', 'body is a form, so a file must stand in one of its fields')
  if (!isObject(value)) throw new CallError('invalid-input', `body must be an object, not ${describeValue(value)}`)
  if (form === 'multipart') {
    const parts = mapValues(value, (member, name) => partsOf(name, member, encodings))
    return { body: { type: 'multipart', value: Object.values(parts).flat(), mediaType }, keys: keysOf(parts) }
  }
  const fields = mapValues(value, (member, name) => fieldsOf(name, member, encodings))
  return { body: { type: 'form', value: Object.values(fields).flat() }, keys: keysOf(fields) }
}

const keysOf = (sent: Record<string, Part[]>) => mapValues(sent, (parts) => parts.map(([key]) => key))

export const holdsFile = (value: Json): boolean =>
  isFileValue(value) || (typeof value === 'object' && value !== null && Object.values(value).some(holdsFile))

function rawBody(mediaTypes: string[], value: Json): EncodedBody {
  const named = mediaTypes.find((mediaType) => !isWildcard(mediaType))
  if (isFileValue(value)) {
    const isOffered = mediaTypes.some((one) => isWildcard(one) || essenceOf(one) === essenceOf(value.mediaType))
    return { body: { type: 'file', value }, contentType: isOffered ? undefined : named }
  }
  if (typeof value !== 'object') return { body: { type: 'text', value: toText(value) }, contentType: named }
  if (!named || mediaTypes.some(isJson)) return { body: { type: 'json', value } }
  throw new CallError('invalid-input', `body must be a text or a file in ${named}, not ${describeValue(value)}`)
}

/** Where some properties are nested with brackets, so are those that the description does not list. */
function encodingFor(name: string, encodings: Record<string, PartEncoding>): Encoding | undefined {
  const { style, explode = false, contentType } = own(encodings, name) ?? {}
  if (style) return { style, explode }
  if (contentType) return isJson(contentType) ? { style: 'json', explode } : undefined
  return Object.values(encodings).some((one) => one.style === 'deepObject')
    ? { style: 'deepObject', explode }
    : undefined
}

function fieldsOf(name: string, value: Json, encodings: Record<string, PartEncoding>): [string, string][] {
  if (holdsFile(value)) throw new CallError('invalid-input', `body.${name} holds a file, which this form cannot carry`)
  const encoding = encodingFor(name, encodings) ?? { style: isObject(value) ? 'json' : 'form', explode: true }
  return pairsOf(name, value, encoding, asItIs).map(([key, text = '']) => [key, text])
}

function partsOf(name: string, value: Json, encodings: Record<string, PartEncoding>): Part[] {
  const members = (Array.isArray(value) ? value : [value]).filter((member) => member !== null)
  // JSON cannot carry the bytes, so an object with a file in it goes in brackets.
  if (members.some((member) => !isFileValue(member) && holdsFile(member)))
    return leavesOf(name, value).map(([key, leaf]) => [key, isFileValue(leaf) ? leaf : toText(leaf)])
  const encoding = members.some(isFileValue) ? undefined : encodingFor(name, encodings)
  const offered = own(encodings, name)?.contentType?.split(/\s*,\s*/) ?? []
  const mediaType = offered.length === 1 && !offered.some(isWildcard) ? offered[0] : undefined
  if (encoding && typeof value === 'object' && value !== null) {
    const partType = encoding.style === 'json' ? (mediaType ?? 'application/json') : undefined
    return pairsOf(name, value, encoding, asItIs).map(([key, text = '']) => [key, text, partType])
  }
  return members.map((member) =>
    isFileValue(member)
      ? [name, member, mediaType]
      : [name, toText(member), mediaType ?? (typeof member === 'object' ? 'application/json' : undefined)],
  )
}
