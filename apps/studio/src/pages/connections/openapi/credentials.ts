import type { OpenApiAbout } from '@skein/server/router'
import type { SettingsOf } from '../connection.ts'

export type Scheme = OpenApiAbout['securitySchemes'][number]
export type Credentials = NonNullable<SettingsOf<'openapi'>['credentials']>
export type Credential = Credentials[string]

const isFilled = (one: Credential) => (typeof one === 'string' ? one : one.username + one.password).trim() !== ''

/**
 * The schemes that the form asks for: all that are declared, or `preferred` with those that are filled in. A description
 * that declares none takes a bearer token or a login, under any name.
 */
export function schemesToAskFor(declared: Scheme[], typed: Credentials, preferred?: string): Scheme[] {
  if (declared.length === 0) {
    const given = Object.entries(typed).map(
      ([name, one]): Scheme => ({ name, type: typeof one === 'string' ? 'bearer' : 'basic' }),
    )
    return given.length > 0 ? given : [{ name: 'token', type: 'bearer' }]
  }
  if (!declared.some(({ name }) => name === preferred)) return declared
  return declared.filter(({ name }) => name === preferred || Object.hasOwn(typed, name))
}

export const filledIn = (schemes: Scheme[], typed: Credentials): Credentials =>
  Object.fromEntries(
    Object.entries(typed).filter(([scheme, one]) => schemes.some(({ name }) => name === scheme) && isFilled(one)),
  )
