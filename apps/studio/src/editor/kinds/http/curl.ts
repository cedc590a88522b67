import { HTTP_METHODS, type HttpSettings, isObject, type Json, parseJson } from '@skein/flow'
import { type CurlOption, readCurlOptions } from './curl-options.ts'

export type CurlRequest = {
  request: HttpSettings
  /** What the command does that the request will not. */
  notes: string[]
}

type Pairs = [string, string][]

const FORM_TYPE = 'application/x-www-form-urlencoded'
const HEADER_OPTIONS = new Map([
  ['user-agent', 'User-Agent'],
  ['referer', 'Referer'],
  ['cookie', 'Cookie'],
])
/** The HTTP client works these out for itself. */
const COMPUTED_HEADERS = ['content-length', 'accept-encoding', 'connection', 'host']
const UNSUPPORTED = [
  'insecure',
  'proxy',
  'cert',
  'cacert',
  'aws-sigv4',
  'unix-socket',
  'upload-file',
  'config',
  'digest',
]

/** Throws an error that says what is wrong with the command. */
export function parseCurl(command: string): CurlRequest {
  const options = readCurlOptions(command)
  const named = (...names: string[]) => options.filter(({ name }) => names.includes(name))
  const has = (name: string) => named(name).length > 0
  const notes = named(...UNSUPPORTED).map(({ name }) => `--${name} was left out.`)

  const [address, ...others] = named('url')
  if (!address) throw new Error('The command has no address')
  if (others.length > 0) throw new Error('The command has more than one address. Is a value missing its quotes?')

  const headers = options.flatMap(headersOf)
  const data = named('data', 'data-raw', 'data-binary', 'data-ascii', 'data-urlencode', 'json')
    .flatMap((option) => dataOf(option, notes))
    .join('&')
  const parts = named('form', 'form-string').map((option) => partOf(option, notes))
  const searches = [...named('url-query').map(({ value }) => encodePair(value)), has('get') ? data : '']
  const sendsData = !has('get') && options.some(({ name }) => name.startsWith('data') || name === 'json')

  const implied = has('head') ? 'HEAD' : sendsData || parts.length > 0 ? 'POST' : 'GET'
  const written = named('request').at(-1)?.value.toUpperCase() ?? implied
  const method = HTTP_METHODS.find((known) => known === written)
  if (!method) throw new Error(`The method ${written} is not supported`)

  const request: HttpSettings = { ...locate(address.value, searches, headers), ...(method !== 'GET' && { method }) }
  if (parts.length > 0) {
    request.multipart = Object.fromEntries(parts)
    removeHeader(headers, 'content-type')
  } else if (sendsData) Object.assign(request, bodyOf(data, headers, has('json')))
  for (const name of COMPUTED_HEADERS) removeHeader(headers, name)
  if (headers.length > 0) request.headers = joinHeaders(headers)
  return { request, notes }
}

function cut(text: string, separator: string): [string, string] {
  const at = text.indexOf(separator)
  return at < 0 ? [text, ''] : [text.slice(0, at), text.slice(at + 1)]
}

const basic = (login: string) => `Basic ${btoa(String.fromCodePoint(...new TextEncoder().encode(login)))}`

function headersOf({ name, value }: CurlOption): Pairs {
  if (name === 'user') return [['Authorization', basic(value.includes(':') ? value : `${value}:`)]]
  if (name === 'oauth2-bearer') return [['Authorization', `Bearer ${value}`]]
  const [key, text] = name === 'header' ? cut(value, ':') : [HEADER_OPTIONS.get(name), value]
  return key && text.trim() ? [[key.trim(), text.trim()]] : []
}

function removeHeader(headers: Pairs, name: string): void {
  headers.splice(0, headers.length, ...headers.filter(([key]) => key.toLowerCase() !== name))
}

function joinHeaders(headers: Pairs): Record<string, string> {
  const joined = new Map<string, [string, string]>()
  for (const [key, value] of headers) {
    const lower = key.toLowerCase()
    const before = joined.get(lower)
    joined.set(lower, before ? [before[0], `${before[1]}${lower === 'cookie' ? ';' : ','} ${value}`] : [key, value])
  }
  return Object.fromEntries(joined.values())
}

function encodePair(pair: string): string {
  if (!pair.includes('=')) return encodeURIComponent(pair)
  const [name, value] = cut(pair, '=')
  return `${name && `${name}=`}${encodeURIComponent(value)}`
}

function dataOf({ name, value }: CurlOption, notes: string[]): string[] {
  if (name === 'data-raw' || !value.startsWith('@')) return [name === 'data-urlencode' ? encodePair(value) : value]
  notes.push(`The body came from the file ${value.slice(1)}. Fill it in below.`)
  return []
}

function partOf({ name, value }: CurlOption, notes: string[]): [string, string] {
  const [key, text] = cut(value, '=')
  const content = name === 'form' ? text.replace(/^"(.*)"$/s, '$1') : text
  if (name === 'form-string' || !/^[@<](?!<)/.test(text)) return [key, content]
  notes.push(`The part ${key} came from the file ${text.slice(1)}. Map a file to it below.`)
  return [key, '']
}

/** Pairs as an object, unless one would be lost or changed: a repeated key, or a key without a value. */
function asRecord(search: string): Record<string, string> | undefined {
  const pairs = [...new URLSearchParams(search)]
  const isPlain = search.split('&').every((pair) => /^[^=]+=/.test(pair))
  return isPlain && new Set(pairs.map(([key]) => key)).size === pairs.length ? Object.fromEntries(pairs) : undefined
}

function locate(address: string, searches: string[], headers: Pairs): Pick<HttpSettings, 'url' | 'query'> {
  const absolute = /^([a-z][a-z\d+.-]*:\/\/|<<|\{\{)/i.test(address) ? address : `http://${address}`
  const [located, own] = cut(cut(absolute, '#')[0], '?')
  const url = located.replace(/(?<=^\w+:\/\/)([^/@]+)@/, (_, login: string) => {
    headers.push(['Authorization', basic(decodeURIComponent(login))])
    return ''
  })
  const search = [own, ...searches].filter(Boolean).join('&')
  if (!search) return { url }
  const query = asRecord(search)
  return query ? { url, query } : { url: `${url}?${search}` }
}

function bodyOf(data: string, headers: Pairs, isJson: boolean): Pick<HttpSettings, 'body' | 'form'> {
  const stated = headers.find(([key]) => key.toLowerCase() === 'content-type')?.[1]
  const tree = parseTree(data)
  const type = stated ?? (isJson || tree ? 'application/json' : FORM_TYPE)
  if (tree && /json/i.test(type)) {
    if (/^application\/json\s*(;|$)/i.test(type)) removeHeader(headers, 'content-type')
    return { body: tree }
  }
  const form = type.startsWith(FORM_TYPE) && asRecord(data)
  if (form) {
    removeHeader(headers, 'content-type')
    return { form }
  }
  if (!stated) headers.push(['Content-Type', type])
  return { body: data }
}

function parseTree(text: string): Json | undefined {
  try {
    const value = parseJson(text)
    return isObject(value) || Array.isArray(value) ? value : undefined
  } catch {
    return undefined
  }
}
