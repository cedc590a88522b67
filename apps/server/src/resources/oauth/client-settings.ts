import { HIDDEN } from '@skein/connectors/connections'
import { SecretRepository } from '@skein/store/secrets'
import * as z from 'zod'
import { ApiError, invalidInput } from '../../platform/errors.ts'
import { HTTPS_ONLY, mayGetCredentials } from '../../platform/provider-requests.ts'
import type { Org } from '../context.ts'
import {
  addressSchema,
  authenticationSchema,
  type ConsentSettings,
  parametersSchema,
  type StoredClient,
  settingSchema,
} from '../secrets/oauth.ts'
import { secretNameSchema } from '../secrets/service.ts'
import { readableClientOf } from '../secrets/values.ts'
import { consentSettingsIn, discoverIssuer } from './discovery.ts'
import { oauthError } from './errors.ts'

const RESERVED = [
  'response_type',
  'client_id',
  'redirect_uri',
  'scope',
  'state',
  'code_challenge',
  'code_challenge_method',
]

/** With both addresses, or with an issuer whose metadata gives them. */
export const clientSettingsSchema = z.strictObject({
  /** Or the address of its discovery document, which is what providers and OpenAPI descriptions often give. */
  issuer: addressSchema.transform((url) => url.replace(/\/\.well-known\/openid-configuration$/, '')).optional(),
  authorizationUrl: addressSchema.optional(),
  tokenUrl: addressSchema.optional(),
  clientId: settingSchema,
  /** A public client has none. `[hidden]` keeps the stored one. */
  clientSecret: settingSchema.optional(),
  authentication: authenticationSchema,
  scope: settingSchema.optional(),
  /** For the authorization request, such as `access_type`. */
  parameters: parametersSchema(RESERVED).optional(),
})

export type ClientSettings = z.infer<typeof clientSettingsSchema>
export type ConsentClient = Omit<StoredClient, 'refreshToken' | 'previousToken'> & { consent: ConsentSettings }

async function storedClient(org: Org, name: string): Promise<StoredClient | undefined> {
  if (!secretNameSchema.safeParse(name).success) return undefined
  return readableClientOf(org.app.cipher, await new SecretRepository(org.db).find(name))
}

/** The client of a secret that a consent made, without its tokens. */
export async function connectedClient(org: Org, name: string): Promise<ConsentClient | undefined> {
  const stored = await storedClient(org, name)
  if (!stored?.consent) return undefined
  const { refreshToken: _, previousToken: __, consent, ...client } = stored
  return { ...client, consent }
}

/** What the form starts from. A secret whose refresh token was entered by hand has no authorization address yet. */
export async function shownSettings(org: Org, name: string): Promise<ClientSettings | null> {
  const stored = await storedClient(org, name)
  if (!stored) return null
  const { tokenUrl, clientId, clientSecret, authentication, consent } = stored
  const { scope, parameters } = consent ?? stored
  return {
    issuer: consent?.issuer,
    ...(!consent?.discovered && { authorizationUrl: consent?.authorizationUrl, tokenUrl }),
    clientId,
    clientSecret: clientSecret && HIDDEN,
    authentication,
    scope,
    parameters,
  }
}

async function addressesOf(org: Org, { issuer, authorizationUrl, tokenUrl }: ClientSettings, trustedOrigin?: string) {
  if (authorizationUrl && tokenUrl) return { issuer, authorizationUrl, tokenUrl }
  if (!issuer || authorizationUrl || tokenUrl) {
    const field = authorizationUrl ? 'tokenUrl' : 'authorizationUrl'
    throw invalidInput([{ field, message: 'Give both addresses, or only an issuer' }])
  }
  const metadata = await discoverIssuer({ app: org.app, trustedOrigin }, issuer)
  if (!metadata) throw oauthError(`${issuer} publishes no metadata. Enter its authorization URL and token URL.`)
  return { ...consentSettingsIn(metadata), tokenUrl: metadata.token_endpoint }
}

/** RFC 8707 wants the `resource` of a consent in each token request too. */
export const tokenParametersOf = ({ resource }: Record<string, string> = {}) => (resource ? { resource } : undefined)

/** The client that `settings` describe, or without them the one that the secret was connected with. */
export async function clientFor(org: Org, name: string, settings: ClientSettings | undefined): Promise<ConsentClient> {
  if (!settings) {
    const client = await connectedClient(org, name)
    if (client) return client
    throw new ApiError(409, 'not-connected', `There is no connected secret ${name}. Give the client's settings.`)
  }
  const stored = await storedClient(org, name)
  const { clientId, authentication, scope, parameters } = settings
  const trustedOrigin = stored?.trustedOrigin
  const { tokenUrl, ...addresses } = await addressesOf(org, settings, trustedOrigin)
  if (!mayGetCredentials(tokenUrl, org.app.settings.allowHosts, trustedOrigin)) {
    throw invalidInput([{ field: 'tokenUrl', message: HTTPS_ONLY }])
  }
  // Whoever edits could otherwise have the stored secret sent to a server of their own.
  const keptSecret = stored?.tokenUrl === tokenUrl ? stored.clientSecret : undefined
  if (settings.clientSecret === HIDDEN && !keptSecret) {
    throw invalidInput([
      { field: 'clientSecret', message: 'The saved one is not sent to another address. Type it again' },
    ])
  }
  return {
    tokenUrl,
    clientId,
    clientSecret: settings.clientSecret === HIDDEN ? keptSecret : settings.clientSecret,
    authentication,
    parameters: tokenParametersOf(parameters),
    trustedOrigin,
    consent: { ...addresses, scope, parameters },
  }
}
