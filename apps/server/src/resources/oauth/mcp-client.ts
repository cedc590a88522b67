import * as z from 'zod'
import { ApiError } from '../../platform/errors.ts'
import { askProvider, refusalIn } from '../../platform/provider-requests.ts'
import type { Org } from '../context.ts'
import { type OAuthClient, settingSchema } from '../secrets/oauth.ts'
import { type ConsentClient, connectedClient, tokenParametersOf } from './client-settings.ts'
import { consentSettingsIn, type IssuerMetadata, type Reach, refuseUnlessSecure } from './discovery.ts'
import { oauthError, throwAsOAuthError } from './errors.ts'
import { discoverMcpServer } from './mcp-discovery.ts'

/** Each stands in for what Skein would find or register. */
export const mcpChoicesSchema = z.object({
  clientId: settingSchema.optional(),
  clientSecret: settingSchema.optional(),
  scope: settingSchema.optional(),
})

type McpChoices = z.infer<typeof mcpChoicesSchema>
type Credentials = Pick<OAuthClient, 'clientId' | 'clientSecret' | 'authentication'>

const registeredSchema = z.object({
  client_id: z.string().min(1),
  client_secret: z.string().nullish(),
  token_endpoint_auth_method: z.string().nullish(),
})

const METHODS = ['client_secret_basic', 'client_secret_post', 'none']
const LOOPBACK = ['localhost', '127.0.0.1', '[::1]']

const methodOf = ({ token_endpoint_auth_methods_supported: offered }: IssuerMetadata) =>
  METHODS.find((method) => offered?.includes(method)) ?? 'client_secret_basic'

const authenticationBy = (method: string) => (method === 'client_secret_basic' ? 'basic' : 'body')

/** RFC 7591. */
async function register(
  reach: Reach,
  metadata: IssuerMetadata,
  redirectUri: string,
  scope?: string,
): Promise<Credentials> {
  const { issuer, registration_endpoint: url } = metadata
  const advice = 'Register Skein there with the redirect address, and enter the client ID.'
  if (!url) throw new ApiError(422, 'client-needed', `${issuer} registers no clients by itself. ${advice}`)
  refuseUnlessSecure(reach, url)
  const method = methodOf(metadata)
  const { status, json } = await askProvider(reach.app.connectors.http, url, {
    headers: { 'content-type': 'application/json' },
    body: JSON.stringify({
      client_name: 'Skein',
      application_type: LOOPBACK.includes(new URL(redirectUri).hostname) ? 'native' : 'web',
      redirect_uris: [redirectUri],
      grant_types: ['authorization_code', 'refresh_token'],
      response_types: ['code'],
      token_endpoint_auth_method: method,
      scope,
    }),
    trustedOrigin: reach.trustedOrigin,
  }).catch(throwAsOAuthError)
  const client = status < 300 && registeredSchema.safeParse(json).data
  if (!client) {
    const { message } = oauthError(
      `${issuer} registered no client: ${refusalIn(json)?.reason ?? `it answered ${status}`}`,
    )
    throw new ApiError(424, 'client-needed', `${message}. ${advice}`)
  }
  const authentication = authenticationBy(client.token_endpoint_auth_method ?? method)
  return { clientId: client.client_id, clientSecret: client.client_secret || undefined, authentication }
}

/** An issuer that knows `offline_access` may give no refresh token without it. */
function scopeFor(wanted: string | undefined, metadata: IssuerMetadata): string | undefined {
  // Alone, it would take the place of the issuer's default scope.
  if (!wanted) return undefined
  const offline = metadata.scopes_supported?.includes('offline_access') ? ['offline_access'] : []
  return [...new Set([...wanted.split(' '), ...offline])].join(' ')
}

/** A client that was entered is kept for its issuer. One that Skein registered may have lapsed, so it registers anew. */
async function enteredClient(org: Org, secret: string, metadata: IssuerMetadata, choices: McpChoices) {
  const { clientId, clientSecret } = choices
  if (clientId) return { clientId, clientSecret, authentication: authenticationBy(methodOf(metadata)) } as const
  const stored = await connectedClient(org, secret)
  const isSameProvider = stored?.consent.issuer === metadata.issuer && stored.tokenUrl === metadata.token_endpoint
  return isSameProvider && !stored.consent.isRegistered ? stored : undefined
}

export async function clientForMcpServer(
  org: Org,
  { url, secret, redirectUri }: { url: string; secret: string; redirectUri: string },
  choices: McpChoices,
): Promise<ConsentClient> {
  const reach = { app: org.app, trustedOrigin: new URL(url).origin }
  const { metadata, resource, scope: wanted } = await discoverMcpServer(reach, url)
  const scope = choices.scope ?? scopeFor(wanted, metadata)
  const entered = await enteredClient(org, secret, metadata, choices)
  const { clientId, clientSecret, authentication } = entered ?? (await register(reach, metadata, redirectUri, scope))
  return {
    tokenUrl: metadata.token_endpoint,
    clientId,
    clientSecret,
    authentication,
    parameters: tokenParametersOf({ resource }),
    trustedOrigin: reach.trustedOrigin,
    consent: { ...consentSettingsIn(metadata), scope, parameters: { resource }, isRegistered: !entered },
  }
}
