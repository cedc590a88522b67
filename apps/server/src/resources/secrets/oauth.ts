import type { HttpClient } from '@skein/connectors/http'
import { CallError, Redactor } from '@skein/engine'
import * as z from 'zod'

const TIMEOUT_MS = 20_000
const ANSWER_BYTES = 256 * 1024
/** RFC 6749 lets a provider leave the lifetime out. */
const ASSUMED_LIFETIME_S = 300
const RESERVED = ['grant_type', 'refresh_token', 'client_id', 'client_secret', 'scope']

const text = z.string().trim().min(1, 'It cannot be empty').max(16_384)

export const oauthClientSchema = z
  .strictObject({
    tokenUrl: z.url({ protocol: /^https?$/, error: 'Expected an https:// address' }).max(2000),
    clientId: text,
    clientSecret: text.optional(),
    /** With it the grant is `refresh_token`, and without it `client_credentials`. */
    refreshToken: text.optional(),
    scope: text.optional(),
    /** Where the client's id and secret are sent. */
    authentication: z.enum(['basic', 'body']).default('basic'),
    /** Such as `audience` or `resource`. */
    parameters: z
      .record(text, text)
      .refine((all) => !RESERVED.some((name) => name in all), `These have their own settings: ${RESERVED.join(', ')}`)
      .optional(),
  })
  .refine(({ clientSecret, refreshToken }) => clientSecret ?? refreshToken, {
    path: ['clientSecret'],
    error: 'Give a client secret, a refresh token, or both',
  })

export type OAuthClient = z.infer<typeof oauthClientSchema>
export type Grant = { accessToken: string; refreshToken: string | undefined; lifetimeMs: number }

// Providers send `expires_in` as a number or as text, and `null` or '' for what they leave out.
const grantSchema = z.object({
  access_token: z.string().min(1),
  refresh_token: z.string().nullish(),
  expires_in: z.coerce.number().positive().catch(ASSUMED_LIFETIME_S),
})
const refusalSchema = z.object({ error: z.string(), error_description: z.string().nullish() })

const formEncoded = (value: string) => new URLSearchParams({ '': value }).toString().slice(1)

/** RFC 6749: section 4.4.2 or 6 for the grant, and 2.3.1 for the client, whose two parts are form-encoded for Basic. */
function requestOf({ clientId, clientSecret, refreshToken, scope, authentication, parameters }: OAuthClient) {
  const form = new URLSearchParams({ grant_type: refreshToken ? 'refresh_token' : 'client_credentials', ...parameters })
  const headers: Record<string, string> = {
    accept: 'application/json',
    'content-type': 'application/x-www-form-urlencoded',
  }
  if (refreshToken) form.set('refresh_token', refreshToken)
  if (scope) form.set('scope', scope)
  if (clientSecret && authentication === 'basic') {
    headers.authorization = `Basic ${btoa(`${formEncoded(clientId)}:${formEncoded(clientSecret)}`)}`
  } else {
    form.set('client_id', clientId)
    if (clientSecret) form.set('client_secret', clientSecret)
  }
  return { headers, body: form.toString() }
}

/** Fails with a `CallError` that is never `unanswered`, since the step's own request has not been sent. */
export async function requestToken(http: HttpClient, name: string, client: OAuthClient): Promise<Grant> {
  const { tokenUrl, clientSecret = '', refreshToken = '' } = client
  const { hostname } = new URL(tokenUrl)
  const redactor = new Redactor([clientSecret, refreshToken].map((value) => [value, `[secret ${name}]`, 'as-word']))
  const failure = (cause: string) =>
    new CallError('oauth-error', `The secret ${name} got no access token. ${redactor.text(cause).slice(0, 500)}`)

  const signal = AbortSignal.timeout(TIMEOUT_MS)
  const answer = await http
    .post(tokenUrl, { ...requestOf(client), signal, mostBytes: ANSWER_BYTES })
    .catch((error: Error) => {
      throw failure(signal.aborted ? `${hostname} did not answer in ${TIMEOUT_MS / 1000} s` : error.message)
    })
  const body = await new Response(answer.text).json().catch(() => undefined)
  const grant = answer.status < 300 && grantSchema.safeParse(body).data
  if (grant) {
    const { access_token, refresh_token, expires_in } = grant
    return { accessToken: access_token, refreshToken: refresh_token || undefined, lifetimeMs: expires_in * 1000 }
  }
  const refusal = refusalSchema.safeParse(body).data
  if (!refusal) throw failure(`${hostname} answered ${answer.status} with no access_token. Check the token URL.`)
  const reason = refusal.error_description ? `${refusal.error} (${refusal.error_description})` : refusal.error
  const advice = refreshToken && refusal.error === 'invalid_grant' ? ' Replace it with a new refresh token.' : ''
  throw failure(`${hostname} answered ${answer.status}: ${reason}.${advice}`)
}
