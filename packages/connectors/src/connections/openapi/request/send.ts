import { CallError, type HttpCall, type HttpReply, type HttpRequest } from '@skein/engine'
import { type JsonObject, own } from '@skein/flow'
import type { DriverCall } from '../../definition.ts'
import type { OpenApiAbout, OpenApiSettings } from '../definition.ts'
import type { Details, Place } from '../details.ts'
import { isSupplied } from '../supplied.ts'
import { type Additions, additionsOf } from './additions.ts'
import { encodeBody } from './body.ts'
import { asItIs, type Pair, pairsOf, percentEncode, percentEncodeUnreserved, queryText, textOf } from './styles.ts'
import { fillPath, withPath, withQuery } from './url.ts'

export type Sending = { details: Details; input: JsonObject } & Pick<HttpRequest, 'skipsBody' | 'followsRedirects'>

export type Answer = { request: HttpRequest; reply: HttpReply }

/** Any status is a reply. */
export async function send(
  settings: OpenApiSettings,
  { details, input, ...options }: Sending,
  call: DriverCall,
): Promise<Answer> {
  const about = call.about as OpenApiAbout
  const base = settings.baseUrl ?? details.server
  if (!base) throw new CallError('connection-error', `The description of ${call.name} names no server. Set its baseUrl`)
  const additions = additionsOf(settings, about.securitySchemes, details)
  const given = givenParameters(details, input, (name, place) => isSupplied({ name, in: place }, settings, about))
  const written = (details.query ?? [])
    .filter(([name]) => ![...given.query, ...additions.query].some(([other]) => other === name))
    .map(([name, value]): Pair => [name, value && percentEncode(value)])
  const url = withQuery(withPath(base, fillPath(details, input)), [...written, ...given.query, ...additions.query])
  const value = own(input, 'body')
  const { body, contentType } = details.body && value !== undefined ? encodeBody(details.body, value) : NO_BODY
  const cookie = [...additions.cookies, ...given.cookies.map((pair) => queryText([pair]))].join('; ')
  const request: HttpRequest = {
    method: details.method,
    url: url.href,
    headers: {
      ...(details.accept && { accept: details.accept }),
      ...(call.idempotencyKey && { 'idempotency-key': call.idempotencyKey }),
      ...given.headers,
      ...additions.headers,
      // A connection may be set up with the JSON type for all calls, which would mislabel a form.
      ...(contentType && { 'content-type': contentType }),
      ...(cookie && { cookie }),
    },
    body,
    as: details.givesFile && !options.skipsBody ? 'file' : undefined,
    silenceMs: call.silenceMs,
    allowedHosts: call.allowedHosts,
    trustedOrigin: trustedOriginOf(settings, url),
    ...options,
  }
  if (body && !contentType) delete request.headers['content-type']
  return { request, reply: await call.http.send(request, hidingLogins(call, additions)) }
}

const NO_BODY = { body: undefined, contentType: undefined }

/** An object that is spread into the query could name a key of the connection's, so each pair is checked. */
function givenParameters({ parameters }: Details, input: JsonObject, isOwn: (name: string, place: Place) => boolean) {
  const given = { query: [] as Pair[], cookies: [] as Pair[], headers: {} as Record<string, string> }
  for (const parameter of parameters) {
    const { name, in: place, fallback } = parameter
    const value = own(input, parameter.input) ?? own(input, fallback ?? parameter.input) ?? null
    if (value === null || place === 'path' || isOwn(name, place)) continue
    if (place === 'header') given.headers[name.toLowerCase()] = textOf(name, value, parameter, asItIs)
    else {
      const encode = parameter.allowReserved && place === 'query' ? percentEncodeUnreserved : percentEncode
      const pairs = pairsOf(name, value, parameter, encode).filter(([key]) => !isOwn(key, place))
      const key = place === 'query' ? 'query' : 'cookies'
      given[key] = given[key].concat(pairs)
    }
  }
  return given
}

/** Only an address that the admin wrote may be private. One that the description names is guarded as any other. */
function trustedOriginOf({ baseUrl, documentUrl }: OpenApiSettings, { origin }: URL): string | undefined {
  return URL.parse(baseUrl ?? documentUrl ?? '')?.origin === origin ? origin : undefined
}

/** The shared redactor finds a password in Base64, but not a short one, nor the name before it. */
function hidingLogins(call: HttpCall, { encoded }: Additions): HttpCall {
  const hide = (text: string) => encoded.reduce((shown, token) => shown.replaceAll(token, '[login]'), text)
  return { ...call, redact: (text) => call.redact(hide(text)) }
}
