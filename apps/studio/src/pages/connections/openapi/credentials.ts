import type { OpenApiAbout } from '@skein/server/router'
import type { KnownProvider } from '../../../shared/oauth/connect-button.tsx'
import { hostOf, type SettingsOf } from '../connection.ts'
import { PRESETS, type Preset } from '../presets.ts'

export type Scheme = OpenApiAbout['securitySchemes'][number]
export type Credentials = NonNullable<SettingsOf<'openapi'>['credentials']>
export type Credential = Credentials[string]

const isFilled = (one: Credential) => (typeof one === 'string' ? one : one.username + one.password).trim() !== ''

/**
 * The schemes that the form asks for: `preferred`, or else all that no other serves, and any that is filled in. A
 * description that declares none takes a bearer token or a login, under any name.
 */
export function schemesToAskFor(declared: Scheme[], typed: Credentials, preferred?: string): Scheme[] {
  if (declared.length === 0) {
    const given = Object.entries(typed).map(
      ([name, one]): Scheme => ({ name, type: typeof one === 'string' ? 'bearer' : 'basic' }),
    )
    return given.length > 0 ? given : [{ name: 'token', type: 'bearer' }]
  }
  const hasPreferred = declared.some(({ name }) => name === preferred)
  return declared.filter(
    ({ name, servedBy }) => (hasPreferred ? name === preferred : !servedBy) || Object.hasOwn(typed, name),
  )
}

/** A preset for another description, or for this one as a file, that signs in at the same host. */
export const presetOfProvider = ({ authorizationUrl }: Scheme) =>
  PRESETS.find(({ oauth }) => authorizationUrl && hostOf(oauth?.authorizationUrl ?? '') === hostOf(authorizationUrl))

function firstScopesOf({ scopes = {}, askedScopes }: Scheme): string[] {
  const offered = Object.keys(scopes)
  const needed = askedScopes ?? (offered.length === 1 ? offered : [])
  // No operation asks for it, but without it there is no refresh token.
  return needed.length > 0 && offered.includes('offline_access') ? [...new Set([...needed, 'offline_access'])] : needed
}

/** What Connect starts from. Only the API's own preset gives a scope, since that of another is for another API. */
export function providerOf(scheme: Scheme, preset?: Preset): KnownProvider {
  const { authorizationUrl, openIdConnectUrl: issuer, scopes } = scheme
  const alike = presetOfProvider(scheme)?.oauth
  return {
    authorizationUrl,
    tokenUrl: scheme.tokenUrl ?? alike?.tokenUrl,
    issuer,
    parameters: alike?.parameters,
    scopes,
    scope: firstScopesOf(scheme).join(' '),
    ...preset?.oauth,
  }
}

export const filledIn = (schemes: Scheme[], typed: Credentials): Credentials =>
  Object.fromEntries(
    Object.entries(typed).filter(([scheme, one]) => schemes.some(({ name }) => name === scheme) && isFilled(one)),
  )
