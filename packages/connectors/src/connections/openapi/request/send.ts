import { CallError, type HttpCall, type HttpReply, type HttpRequest } from '@skein/engine'
import type { DriverCall } from '../../definition.ts'
import type { OpenApiAbout, OpenApiSettings } from '../definition.ts'
import { isSupplied } from '../supplied.ts'
import { type Additions, additionsOf } from './additions.ts'
import { type Giving, givenBy } from './given.ts'
import { type Pair, percentEncode, queryText } from './styles.ts'
import { fillPath, withPath, withQuery } from './url.ts'

export type Sending = Giving & Pick<HttpRequest, 'skipsBody' | 'followsRedirects'>

export type Answer = { request: HttpRequest; reply: HttpReply }

/** Any status is a reply. */
export async function send(
  settings: OpenApiSettings,
  { details, input, bodyFields, ...options }: Sending,
  call: DriverCall,
): Promise<Answer> {
  const about = call.about as OpenApiAbout
  const base = settings.baseUrl ?? details.server
  if (!base) throw new CallError('connection-error', `The description of ${call.name} names no server. Set its baseUrl`)
  const additions = additionsOf(settings, about.securitySchemes, details)
  const given = givenBy({ details, input, bodyFields }, (name, place) =>
    isSupplied({ name, in: place }, settings, about),
  )
  const written = (details.query ?? [])
    .filter(([name]) => ![...given.query, ...additions.query].some(([other]) => other === name))
    .map(([name, value]): Pair => [name, value && percentEncode(value)])
  const url = withQuery(withPath(base, fillPath(details, input)), [...written, ...given.query, ...additions.query])
  const { body, contentType } = given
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

/** Only an address that the admin wrote may be private. One that the description names is guarded as any other. */
function trustedOriginOf({ baseUrl, documentUrl }: OpenApiSettings, { origin }: URL): string | undefined {
  return URL.parse(baseUrl ?? documentUrl ?? '')?.origin === origin ? origin : undefined
}

/** The shared redactor finds a password in Base64, but not a short one, nor the name before it. */
function hidingLogins(call: HttpCall, { encoded }: Additions): HttpCall {
  const hide = (text: string) => encoded.reduce((shown, token) => shown.replaceAll(token, '[login]'), text)
  return { ...call, redact: (text) => call.redact(hide(text)) }
}
