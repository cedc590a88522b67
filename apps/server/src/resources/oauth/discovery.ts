import * as z from 'zod'
import { schemaError } from '../../platform/errors.ts'
import { askProvider, HTTPS_ONLY, mayGetCredentials } from '../../platform/provider-requests.ts'
import type { Org } from '../context.ts'
import { addressSchema } from '../secrets/oauth.ts'
import { oauthError, throwAsOAuthError } from './errors.ts'

const MOST_REDIRECTS = 3

/** Only `trustedOrigin` is reached if private, beside the hosts in `SKEIN_ALLOW_HOSTS`. */
export type Reach = { app: Org['app']; trustedOrigin?: string }

export const namesSchema = z.array(z.string()).nullish()

const metadataSchema = z.object({
  issuer: addressSchema,
  authorization_endpoint: addressSchema,
  token_endpoint: addressSchema,
  registration_endpoint: addressSchema.nullish(),
  scopes_supported: namesSchema,
  code_challenge_methods_supported: namesSchema,
  token_endpoint_auth_methods_supported: namesSchema,
  authorization_response_iss_parameter_supported: z.boolean().nullish(),
})

export type IssuerMetadata = z.infer<typeof metadataSchema>

/** It brings all of MCP's schemas, and most servers never need it. */
export const loadMcpAuth = () => import('@modelcontextprotocol/sdk/client/auth.js')

/** Metadata says where credentials go, so it is held to the rule for them. */
export function refuseUnlessSecure({ app, trustedOrigin }: Reach, url: string): void {
  if (!mayGetCredentials(url, app.settings.allowHosts, trustedOrigin)) {
    throw oauthError(`${new URL(url).origin} was not asked. ${HTTPS_ONLY}`)
  }
}

async function getJson(reach: Reach, url: string, redirects = 0): Promise<unknown> {
  refuseUnlessSecure(reach, url)
  const { app, trustedOrigin } = reach
  const { status, headers, json } = await askProvider(app.connectors.http, url, { trustedOrigin }).catch(
    throwAsOAuthError,
  )
  if (status < 300) return json
  if (status >= 500) throw oauthError(`${new URL(url).hostname} answered ${status} when asked how to sign in`)
  const next = status < 400 && headers.location && addressSchema.safeParse(URL.parse(headers.location, url)?.href).data
  return next && redirects < MOST_REDIRECTS ? getJson(reach, next, redirects + 1) : undefined
}

/** The first of these addresses that gives JSON. */
export async function readMetadata<T>(
  reach: Reach,
  urls: readonly URL[],
  schema: z.ZodType<T>,
): Promise<T | undefined> {
  for (const url of urls) {
    const json = await getJson(reach, url.href)
    if (json === undefined) continue
    const { data, error } = schema.safeParse(json)
    if (error) throw oauthError(`The metadata at ${url.host} cannot be used. ${schemaError(error).message}`)
    return data
  }
  return undefined
}

/** People and servers write an issuer with or without its last slash. */
export const isSameIssuer = (a: string, b: string) => a.replace(/\/$/, '') === b.replace(/\/$/, '')

/** By RFC 8414, then by OpenID Connect's discovery. */
export async function discoverIssuer(reach: Reach, issuer: string): Promise<IssuerMetadata | undefined> {
  const urls = (await loadMcpAuth()).buildDiscoveryUrls(issuer).map(({ url }) => url)
  const metadata = await readMetadata(reach, urls, metadataSchema)
  if (!metadata) return undefined
  if (!isSameIssuer(metadata.issuer, issuer)) {
    throw oauthError(`The metadata of ${issuer} is that of another issuer, ${metadata.issuer}`)
  }
  refuseUnlessSecure(reach, metadata.token_endpoint)
  return metadata
}

/** The part of a consent's settings that an issuer's metadata gives. */
export const consentSettingsIn = (metadata: IssuerMetadata) => ({
  issuer: metadata.issuer,
  authorizationUrl: metadata.authorization_endpoint,
  discovered: { sendsIssuer: metadata.authorization_response_iss_parameter_supported === true },
})
