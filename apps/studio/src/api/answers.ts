import { isObject } from '@skein/flow'
import { sessionFetch } from './expiry.ts'

const UNAVAILABLE = 'The server is not answering. Try again in a moment.'
const TOO_LONG = 'The server took too long to answer. If you made a change, check whether it went through.'
const SIGN_IN = 'A proxy in front of the server did not let the request through. Reload the page to sign in to it.'

const CAUSES: Record<number, string> = {
  401: SIGN_IN,
  403: 'A proxy or firewall in front of the server refused the request.',
  407: SIGN_IN,
  408: TOO_LONG,
  413: 'This is too large for a proxy in front of the server. Ask whoever runs it to raise its limit on requests.',
  429: 'A proxy in front of the server is limiting requests. Try again in a moment.',
  431: 'The browser sent too many cookies for this address. Clear them, and sign in again.',
  502: UNAVAILABLE,
  503: UNAVAILABLE,
  504: TOO_LONG,
}

/** For an answer that Skein did not write, such as a proxy's error page. Its body means nothing to a person. */
function unexpectedResponseError({ ok, status }: Response): Error {
  if (ok) return new Error('The answer did not come from Skein, or was cut short. Reload the page.')
  return new Error(`${CAUSES[status] ?? 'Something other than Skein answered the request.'} (HTTP ${status})`)
}

async function readObject(response: Response) {
  const body: unknown = await response.json().catch(() => undefined)
  return isObject(body) ? body : {}
}

/** A `fetch` for tRPC's client, which would otherwise report a foreign answer in its parser's words. */
export const forProcedures = (send: typeof sessionFetch) => async (url: RequestInfo | URL, init?: RequestInit) => {
  const response = await send(url, init)
  const body = await readObject(response)
  const isSkeins = isObject(body.result) || (isObject(body.error) && isObject(body.error.data))
  if (!isSkeins) throw unexpectedResponseError(response)
  return { ok: response.ok, json: async () => body }
}

/** Calls a REST route. Rejects with words for a person unless it succeeds. */
export async function restFetch(url: string, init?: RequestInit): Promise<Response> {
  const response = await sessionFetch(url, init)
  const type = response.headers.get('content-type') ?? ''
  if (response.ok && !type.startsWith('text/html')) return response
  const { detail } = type.startsWith('application/problem+json') ? await readObject(response) : {}
  throw typeof detail === 'string' ? new Error(detail) : unexpectedResponseError(response)
}

export async function restJson<Answer>(url: string, init?: RequestInit): Promise<Answer> {
  const response = await restFetch(url, init)
  return response.json().catch(() => Promise.reject(unexpectedResponseError(response)))
}
