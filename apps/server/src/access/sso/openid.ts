// OpenID Connect's requests. better-auth builds them, and they leave through the client that keeps to SKEIN_ALLOW_HOSTS.
import { CallError } from '@skein/engine'
import { authorizationCodeRequest, createAuthorizationURL } from 'better-auth/oauth2'
import { createLocalJWKSet, type JWTPayload, jwtVerify } from 'jose'
import * as z from 'zod'
import { schemaError } from '../../platform/errors.ts'
import { askProvider, HTTPS_ONLY, mayGetCredentials, refusalIn } from '../../platform/provider-requests.ts'
import type { AccessServices } from '../context.ts'
import { providerError } from './errors.ts'
import { bareIssuer, type Client, type SsoSettings } from './settings.ts'

const CLOCK_TOLERANCE_S = 60

const address = z.url({ protocol: /^https?$/ })

const metadataSchema = z.object({
  issuer: address,
  authorization_endpoint: address,
  token_endpoint: address,
  jwks_uri: address,
  userinfo_endpoint: address.nullish(),
  code_challenge_methods_supported: z.array(z.string()).nullish(),
})
const keysSchema = z.object({ keys: z.array(z.looseObject({ kty: z.string() })).min(1) })
const tokensSchema = z.object({ id_token: z.string(), access_token: z.string().optional() })

export type Metadata = z.infer<typeof metadataSchema>
/** What one sign-in sends to the provider at its start, and must show or find again at its end. */
export type Challenge = { state: string; nonce: string; codeVerifier: string; redirectUri: string }

function refuseUnlessSecure({ settings }: AccessServices, url: string): void {
  if (mayGetCredentials(url, settings.allowHosts)) return
  throw providerError(`${new URL(url).origin} was not asked. ${HTTPS_ONLY}.`)
}

async function ask(app: AccessServices, url: string, request: Parameters<typeof askProvider>[2] = {}) {
  refuseUnlessSecure(app, url)
  return askProvider(app.http, url, request).catch((error) => {
    throw error instanceof CallError ? providerError(`The provider could not be reached. ${error.message}`) : error
  })
}

async function read<T>(app: AccessServices, what: string, url: string, schema: z.ZodType<T>, headers = {}) {
  const { status, json } = await ask(app, url, { headers })
  if (status !== 200) throw providerError(`The provider answered ${status} when asked for ${what}, at ${url}`)
  const { data, error } = schema.safeParse(json)
  if (!error) return data
  const fault = json === undefined ? 'It is not JSON' : schemaError(error).message
  throw providerError(`What the provider gave as ${what}, at ${url}, cannot be used. ${fault}`)
}

export async function discover(app: AccessServices, issuer: string): Promise<Metadata> {
  const url = `${bareIssuer(issuer)}/.well-known/openid-configuration`
  const metadata = await read(app, 'its settings', url, metadataSchema)
  if (bareIssuer(metadata.issuer) !== bareIssuer(issuer)) {
    throw providerError(`The provider at ${issuer} calls itself ${metadata.issuer}. The issuer must be that address.`)
  }
  refuseUnlessSecure(app, metadata.authorization_endpoint)
  return metadata
}

export const readKeys = (app: AccessServices, { jwks_uri }: Metadata) => read(app, 'its keys', jwks_uri, keysSchema)

export async function authorizationUrl(metadata: Metadata, settings: SsoSettings, challenge: Challenge) {
  const url = await createAuthorizationURL({
    ...challenge,
    id: 'sso',
    options: { clientId: settings.clientId },
    authorizationEndpoint: metadata.authorization_endpoint,
    redirectURI: challenge.redirectUri,
    scopes: settings.scopes.split(/\s+/),
  })
  return url.href
}

type Grant = Pick<Challenge, 'codeVerifier' | 'redirectUri'> & { code: string }

export async function sendCode(app: AccessServices, metadata: Metadata, client: Client, secret: string, grant: Grant) {
  const { body, headers } = await authorizationCodeRequest({
    ...grant,
    redirectURI: grant.redirectUri,
    options: { clientId: client.clientId, clientSecret: secret },
    authentication: client.authentication === 'basic' ? 'basic' : 'post',
  })
  const { status, json } = await ask(app, metadata.token_endpoint, { body: body.toString(), headers })
  const refusal = refusalIn(json)
  if (status === 401 || refusal?.error === 'invalid_client') {
    throw providerError(`The provider refused Skein's client ID or secret: ${refusal?.reason ?? status}`)
  }
  return { status, json, refusal }
}

export function tokensIn({ status, json, refusal }: Awaited<ReturnType<typeof sendCode>>) {
  if (refusal) throw providerError(`The provider refused to finish the sign-in: ${refusal.reason}`)
  if (status !== 200) throw providerError(`The provider answered ${status} when asked to finish the sign-in`)
  const tokens = tokensSchema.safeParse(json).data
  if (!tokens) throw providerError('The provider gave no ID token. Its client must be one for OpenID Connect.')
  return tokens
}

/** By jose itself, since better-auth's wrapper of it does not say why a token failed. */
export async function verifyIdToken(
  app: AccessServices,
  metadata: Metadata,
  token: string,
  { clientId, nonce }: { clientId: string; nonce: string },
): Promise<JWTPayload & { sub: string }> {
  const invalid = (cause: string) => providerError(`The provider's ID token is not valid: ${cause}`)
  const { payload } = await jwtVerify(token, createLocalJWKSet(await readKeys(app, metadata)), {
    issuer: metadata.issuer,
    audience: clientId,
    requiredClaims: ['exp', 'iat'],
    clockTolerance: CLOCK_TOLERANCE_S,
  }).catch((error: Error) => {
    throw invalid(error.message)
  })
  if (payload.nonce !== nonce) throw invalid('its nonce is not that of this sign-in')
  if ((payload.azp ?? clientId) !== clientId) throw invalid('it was given to another client')
  const { sub } = payload
  if (typeof sub !== 'string' || !/^[^\0]{1,255}$/.test(sub)) throw invalid('it has no usable "sub" claim')
  return { ...payload, sub }
}

export async function readUserInfo(app: AccessServices, url: string, accessToken: string, subject: string) {
  const headers = { authorization: `Bearer ${accessToken}` }
  const claims = await read(app, 'your profile', url, z.record(z.string(), z.unknown()), headers)
  if (claims.sub !== subject) throw providerError("The provider's profile is not that of the person in its ID token")
  return claims
}
