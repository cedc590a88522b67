import type { HttpClient } from '@skein/connectors/http'
import { CallError, Redactor } from '@skein/engine'
import * as z from 'zod'
import { askProvider, refusalIn } from '../../platform/provider-requests.ts'

export const CONNECT_AGAIN = 'Connect it again on the Secrets page.'

const RESERVED = ['grant_type', 'refresh_token', 'client_id', 'client_secret', 'scope']

export const settingSchema = z.string().trim().min(1, 'It cannot be empty').max(16_384)
export const addressSchema = z.url({ protocol: /^https?$/, error: 'Expected an https:// address' }).max(2000)
/** Where the client's id and secret are sent. */
export const authenticationSchema = z.enum(['basic', 'body']).default('basic')

export const parametersSchema = (reserved: readonly string[]) =>
  z
    .record(settingSchema, settingSchema)
    .refine((all) => !reserved.some((name) => name in all), `These have their own settings: ${reserved.join(', ')}`)

export const oauthClientSchema = z
  .strictObject({
    tokenUrl: addressSchema,
    clientId: settingSchema,
    clientSecret: settingSchema.optional(),
    /** With it the grant is `refresh_token`, and without it `client_credentials`. */
    refreshToken: settingSchema.optional(),
    scope: settingSchema.optional(),
    authentication: authenticationSchema,
    /** Such as `audience` or `resource`. */
    parameters: parametersSchema(RESERVED).optional(),
  })
  .refine(({ clientSecret, refreshToken }) => clientSecret ?? refreshToken, {
    path: ['clientSecret'],
    error: 'Give a client secret, a refresh token, or both',
  })

export type OAuthClient = z.infer<typeof oauthClientSchema>

/** What a person is sent to the provider with. */
export type ConsentSettings = {
  authorizationUrl: string
  scope?: string
  parameters?: Record<string, string>
  issuer?: string
  /** The addresses are from the issuer's metadata, which may promise `iss` in every answer. */
  discovered?: { sendsIssuer: boolean }
  /** Skein registered the client itself. */
  isRegistered?: boolean
}

export type StoredClient = OAuthClient & {
  /** The token before the current one may still be valid, so it stays hidden too. */
  previousToken?: string
  consent?: ConsentSettings
  /** That of the MCP server that it was connected for, which an admin chose, and so may be private. */
  trustedOrigin?: string
}

export type Grant = {
  accessToken: string
  refreshToken: string | undefined
  askedAt: number
  lifetimeMs: number | undefined
}

/** What a consent gave, with the rest of what its exchange needs. */
type CodeGrant = { code: string; code_verifier: string; redirect_uri: string }

// Providers send `expires_in` as a number or as text, and `null` or '' for what they leave out.
const grantSchema = z.object({
  access_token: z.string().min(1),
  refresh_token: z.string().nullish(),
  expires_in: z.coerce.number().positive().optional().catch(undefined),
})

const formEncoded = (value: string) => new URLSearchParams({ '': value }).toString().slice(1)

/** RFC 6749: sections 4.1.3, 6 and 4.4.2. */
function grantOf({ refreshToken }: OAuthClient, code: CodeGrant | undefined): Record<string, string> {
  if (code) return { grant_type: 'authorization_code', ...code }
  return refreshToken
    ? { grant_type: 'refresh_token', refresh_token: refreshToken }
    : { grant_type: 'client_credentials' }
}

/** RFC 6749, section 2.3.1: the client's two parts are form-encoded for Basic. */
function requestOf(client: OAuthClient, code: CodeGrant | undefined) {
  const { clientId, clientSecret, scope, authentication, parameters } = client
  const form = new URLSearchParams({ ...grantOf(client, code), ...parameters })
  const headers: Record<string, string> = { 'content-type': 'application/x-www-form-urlencoded' }
  if (scope) form.set('scope', scope)
  if (clientSecret && authentication === 'basic') {
    headers.authorization = `Basic ${btoa(`${formEncoded(clientId)}:${formEncoded(clientSecret)}`)}`
  } else {
    form.set('client_id', clientId)
    if (clientSecret) form.set('client_secret', clientSecret)
  }
  return { headers, body: form.toString() }
}

function adviceOn(error: string, { refreshToken, consent }: StoredClient): string {
  // The second is GitHub's word for it.
  if (!refreshToken || !['invalid_grant', 'bad_refresh_token'].includes(error)) return ''
  return consent ? ` ${CONNECT_AGAIN}` : ` ${CONNECT_AGAIN} Or replace it with a new refresh token.`
}

/** Fails with a `CallError` that is never `unanswered`, since the step's own request has not been sent. */
export async function requestToken(
  http: HttpClient,
  name: string,
  client: StoredClient,
  code?: CodeGrant,
): Promise<Grant> {
  const { tokenUrl, clientSecret = '', refreshToken = '', trustedOrigin } = client
  const { hostname } = new URL(tokenUrl)
  const credentials = [clientSecret, refreshToken, code?.code ?? '']
  const redactor = new Redactor(credentials.map((value) => [value, `[secret ${name}]`, 'as-word']))
  const failure = (cause: string, advice = '') =>
    new CallError(
      'oauth-error',
      `The secret ${name} got no access token. ${redactor.text(cause).slice(0, 500)}${advice}`,
    )

  const askedAt = Date.now()
  const { status, json } = await askProvider(http, tokenUrl, { ...requestOf(client, code), trustedOrigin }).catch(
    (error: Error) => {
      throw failure(error.message)
    },
  )
  const grant = status < 300 && grantSchema.safeParse(json).data
  if (grant) {
    const { access_token, refresh_token, expires_in } = grant
    const lifetimeMs = expires_in && expires_in * 1000
    return { accessToken: access_token, refreshToken: refresh_token || undefined, askedAt, lifetimeMs }
  }
  const refusal = refusalIn(json)
  if (!refusal) throw failure(`${hostname} answered ${status} with no access_token. Check the token URL.`)
  throw failure(`${hostname} answered ${status}: ${refusal.reason}.`, adviceOn(refusal.error, client))
}
