import { CallError } from '@skein/engine'
import type { DriverCall } from '../definition.ts'
import type { OpenApiSettings } from './definition.ts'
import type { FetchedFile } from './import/job.ts'
import { additionsForDocument } from './request/additions.ts'
import { withQuery } from './request/url.ts'

const MOST_REDIRECTS = 5
const ACCEPT = 'application/json, application/yaml, */*;q=0.5'

/** Why a file is not to be had. Only for the description itself is that a failure. */
export type Unavailable = { error: CallError }

/**
 * A file of the description, from the origin of `documentUrl` and no other. Credentials go along only where the calls go
 * too. A failure that may pass is thrown, since types must not depend on the luck of an import.
 */
export async function fetchFile(
  address: string,
  settings: OpenApiSettings,
  call: DriverCall,
): Promise<FetchedFile | Unavailable> {
  const { origin, hostname } = new URL(settings.documentUrl ?? '')
  const isOfService = URL.parse(settings.baseUrl ?? '')?.origin === origin
  const { headers = {}, query = [] } = isOfService ? additionsForDocument(settings) : {}
  let url = new URL(address)
  for (let redirects = 0; redirects <= MOST_REDIRECTS; redirects++) {
    if (url.origin !== origin) {
      const message = `${hostname} redirects to ${url.origin}, which is another origin. If you trust it, give the address there`
      return { error: new CallError('invalid-input', message) }
    }
    const reply = await call.http.send(
      {
        method: 'GET',
        url: withQuery(url, query).href,
        headers: { ...headers, accept: ACCEPT },
        as: 'text',
        replyLimit: 'requestBytes',
        followsRedirects: false,
        allowedHosts: call.allowedHosts,
        trustedOrigin: origin,
      },
      // Hiding a credential in text that was never sent one could only damage names.
      isOfService ? call : { ...call, redact: (text) => text },
    )
    const { status, body, headers: answered } = reply
    if (status < 300) return { url: url.href, text: String(body ?? '') }
    const next = status < 400 && answered.location ? URL.parse(answered.location, url.href) : null
    if (status >= 500 || status === 429) throw refusal(hostname, status, isOfService)
    if (!next) return { error: refusal(hostname, status, isOfService) }
    url = next
  }
  return { error: new CallError('connection-error', `${hostname} redirected more than ${MOST_REDIRECTS} times`) }
}

function refusal(hostname: string, status: number, hadCredentials: boolean): CallError {
  const needsCredentials = (status === 401 || status === 403) && !hadCredentials
  const hint = needsCredentials ? '. Credentials are sent for it only if baseUrl has the same origin' : ''
  return new CallError('connection-error', `${hostname} answered ${status} when asked for the description${hint}`)
}
