import { type HttpClient, listsHost } from '@skein/connectors/http'
import { CallError } from '@skein/engine'
import * as z from 'zod'

const TIMEOUT_MS = 20_000
const ANSWER_BYTES = 256 * 1024

export const HTTPS_ONLY = 'Credentials go only to an https:// address, or to a host in SKEIN_ALLOW_HOSTS'

export function mayGetCredentials(address: string, allowHosts: readonly string[], trustedOrigin?: string): boolean {
  const { protocol, hostname, origin } = new URL(address)
  return protocol === 'https:' || origin === trustedOrigin || listsHost(allowHosts, hostname)
}

type ProviderRequest = {
  headers?: Record<string, string>
  /** With it the request is a POST. */
  body?: string
  trustedOrigin?: string
  mostBytes?: number
}

/** One bounded request, which follows no redirect. `json` is undefined if the answer is anything else. */
export async function askProvider(http: HttpClient, url: string, { body, headers, ...rest }: ProviderRequest) {
  const signal = AbortSignal.timeout(TIMEOUT_MS)
  const call = { mostBytes: ANSWER_BYTES, ...rest, headers: { accept: 'application/json', ...headers }, signal }
  const answer = await (body === undefined ? http.get(url, call) : http.post(url, { ...call, body })).catch((error) => {
    if (!signal.aborted) throw error
    throw new CallError('oauth-error', `${new URL(url).hostname} did not answer in ${TIMEOUT_MS / 1000} s`)
  })
  const json: unknown = await new Response(answer.text).json().catch(() => undefined)
  return { status: answer.status, headers: answer.headers, json }
}

const refusalSchema = z.object({ error: z.string(), error_description: z.string().nullish() })

/** OAuth's error, which has one form in a token's answer, a registration's and a redirect's query. */
export function refusalIn(answer: unknown): { error: string; reason: string } | undefined {
  const refusal = refusalSchema.safeParse(answer).data
  if (!refusal) return undefined
  const { error, error_description: description } = refusal
  return { error, reason: description ? `${error} (${description})` : error }
}
