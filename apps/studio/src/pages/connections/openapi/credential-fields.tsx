import type { SettingsOf } from '../connection.ts'
import { SettingField } from '../fields/setting-input.tsx'
import type { SecurityScheme } from './description.ts'

export type Credentials = NonNullable<SettingsOf<'openapi'>['credentials']>
type Credential = Credentials[string]

/** Those that are filled in, of the schemes that the description has. */
export function credentialsFor(schemes: SecurityScheme[], typed: Credentials): Credentials {
  const isFilled = (one: Credential) => (typeof one === 'string' ? one : one.username + one.password).trim() !== ''
  return Object.fromEntries(
    Object.entries(typed).filter(([scheme, one]) => schemes.some(({ name }) => name === scheme) && isFilled(one)),
  )
}

const TOKEN = { label: 'Token', sent: 'Sent as Authorization: Bearer.' }

function wordsFor(scheme: SecurityScheme): { label: string; sent: string } {
  switch (scheme.type) {
    case 'apiKey':
      return { label: 'API key', sent: `Sent in the ${scheme.in} as ${scheme.parameter}.` }
    case 'oauth2':
    case 'openIdConnect':
      return { label: 'Access token', sent: 'An OAuth secret keeps it fresh.' }
    default:
      return TOKEN
  }
}

type Props = { scheme: SecurityScheme; value: Credential | undefined; onChange(value: Credential): void }

/** What one security scheme of a description calls for. */
export function CredentialFields({ scheme, value, onChange }: Props) {
  const field = `credentials.${scheme.name}`
  const aside = (
    <code className="max-w-40 truncate" title={scheme.description}>
      {scheme.name}
    </code>
  )
  if (scheme.type === 'basic' && typeof value !== 'string') {
    const login = value ?? { username: '', password: '' }
    return (
      <div className="grid gap-3 sm:grid-cols-2">
        <SettingField
          field={`${field}.username`}
          label="User name"
          value={login.username}
          onChange={(username) => onChange({ ...login, username })}
        />
        <SettingField
          isCredential
          field={`${field}.password`}
          label="Password"
          aside={aside}
          value={login.password}
          onChange={(password) => onChange({ ...login, password })}
        />
      </div>
    )
  }
  if (scheme.type === 'other' && value === undefined) {
    return (
      <p className="text-soft text-xs">
        Skein cannot sign in by <code>{scheme.name}</code>. If a header does it, add that below.
      </p>
    )
  }
  const { label, sent } = wordsFor(scheme)
  return (
    <SettingField
      isCredential
      {...{ field, label, aside, onChange }}
      hint={sent}
      value={typeof value === 'string' ? value : ''}
    />
  )
}
