import { describeValue, type HttpSettings, isFileValue, isObject, type Json, toText } from '@skein/flow'
import { CallError, type HttpBody, type HttpRequest } from '../ports.ts'

const HEADER_NAME = /^[\w!#$%&'*+.^`|~-]+$/
const HEADER_VALUE = /^[\t -~\x80-\xff]*$/

const invalid = (message: string) => new CallError('invalid-input', message)

/** `setting` gives a filled-in setting, or `undefined` for one that was left out. */
export function buildRequest(
  settings: HttpSettings,
  filledUrl: string,
  setting: (key: keyof HttpSettings) => Json | undefined,
): Omit<HttpRequest, 'allowedHosts'> {
  const url = URL.parse(filledUrl)
  if (url?.protocol !== 'http:' && url?.protocol !== 'https:') throw invalid('url is not an http or https address')
  const query = pairsOf('query', setting('query')).map(([name, value]) => `${encode(name)}=${encode(toText(value))}`)
  if (query.length > 0) url.search = [url.search.slice(1), ...query].filter(Boolean).join('&')
  return {
    method: settings.method ?? 'GET',
    url: url.href,
    headers: headersOf(setting('headers')),
    body: bodyOf(setting),
    as: settings.as,
  }
}

const encode = (text: string) => encodeURIComponent(text.toWellFormed())

function entriesOf(key: string, value: Json | undefined): [string, Json][] {
  if (value === undefined || value === null) return []
  if (!isObject(value))
    throw invalid(`${key} must be an object, not ${Array.isArray(value) ? describeValue(value) : typeof value}`)
  return Object.entries(value).filter(([, member]) => member !== null)
}

/** A list repeats its name for each member. */
function pairsOf(key: string, value: Json | undefined): [string, Json][] {
  return entriesOf(key, value).flatMap(([name, member]) =>
    (Array.isArray(member) ? member : [member]).flatMap((one): [string, Json][] => (one === null ? [] : [[name, one]])),
  )
}

export function headersOf(value: Json | undefined): Record<string, string> {
  const headers = entriesOf('headers', value).map(([name, member]) => {
    const text = toText(member).trim()
    if (!HEADER_NAME.test(name)) throw invalid(`headers: ${JSON.stringify(name)} is not a valid name for a header`)
    if (!HEADER_VALUE.test(text))
      throw invalid(`headers.${name} holds a line break, or another character that a header cannot carry`)
    return [name.toLowerCase(), text]
  })
  return Object.fromEntries(headers)
}

function bodyOf(setting: (key: keyof HttpSettings) => Json | undefined): HttpBody | undefined {
  const [body, form, multipart] = [setting('body'), setting('form'), setting('multipart')]
  if (form !== undefined)
    return { type: 'form', value: pairsOf('form', form).map(([name, value]) => [name, toText(value)]) }
  if (multipart !== undefined) {
    return {
      type: 'multipart',
      value: pairsOf('multipart', multipart).map(([name, value]) => [name, isFileValue(value) ? value : toText(value)]),
    }
  }
  if (body === undefined || body === null) return undefined
  return typeof body === 'string' ? { type: 'text', value: body } : { type: 'json', value: body }
}
