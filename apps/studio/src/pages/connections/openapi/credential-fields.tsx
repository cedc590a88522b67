import { ConnectButton } from '../../../shared/oauth/connect-button.tsx'
import { SettingField } from '../fields/setting-input.tsx'
import type { Preset } from '../presets.ts'
import { useSettingsForm } from '../settings-dialog.tsx'
import { type Credential, providerOf, type Scheme } from './credentials.ts'

type Props<Value = Credential> = {
  scheme: Scheme
  /** It stands among others, and its name tells it apart. */
  isOneOfSeveral: boolean
  preset?: Preset
  value: Value | undefined
  onChange(value: Credential): void
}

const sharedProps = ({ scheme, isOneOfSeveral }: Props) => ({
  field: `credentials.${scheme.name}`,
  aside: isOneOfSeveral && <code className="max-w-32 truncate">{scheme.name}</code>,
})

/** What one security scheme of a description calls for. */
export function CredentialFields(props: Props) {
  const { scheme, value, onChange } = props
  if (typeof value === 'object' || (scheme.type === 'basic' && value === undefined))
    return <LoginFields {...props} value={value} />
  if (scheme.type === 'oauth2' || scheme.type === 'openIdConnect') return <OAuthField {...props} value={value} />
  const word = scheme.type === 'basic' ? 'Basic' : (scheme.prefix ?? 'Bearer')
  const isKey = scheme.type === 'apiKey'
  const sent = isKey
    ? `Sent in the ${scheme.in} as ${scheme.parameter}.`
    : `Sent in the Authorization header, after ${word}.`
  return (
    <SettingField
      isCredential
      {...sharedProps(props)}
      label={isKey ? 'API key' : 'Token'}
      hint={[sent, scheme.description].join(' ')}
      value={value ?? ''}
      onChange={onChange}
    />
  )
}

function LoginFields(props: Props<Exclude<Credential, string>>) {
  const { preset, value = { username: '', password: '' }, onChange } = props
  const { field, aside } = sharedProps(props)
  return (
    <div className="grid gap-3 sm:grid-cols-2">
      <SettingField
        field={`${field}.username`}
        label={preset?.login?.username ?? 'User name'}
        value={value.username}
        onChange={(username) => onChange({ ...value, username })}
      />
      <SettingField
        isCredential
        field={`${field}.password`}
        label={preset?.login?.password ?? 'Password'}
        aside={aside}
        value={value.password}
        onChange={(password) => onChange({ ...value, password })}
      />
    </div>
  )
}

/** The secret that the field names, or else one that is named after the connection. */
function secretFor(connection: string, value: string): string {
  const named = /^<<secret\.(\w+)>>$/.exec(value)?.[1]
  return (
    named ??
    `${
      connection
        .toUpperCase()
        .replace(/\W/g, '_')
        .replace(/^[^A-Z]+/, '') || 'API'
    }_OAUTH`
  )
}

function OAuthField(props: Props<string>) {
  const { scheme, preset, value = '', onChange } = props
  return (
    <SettingField
      isCredential
      {...sharedProps(props)}
      label="Access token"
      hint="Connect asks for your consent, and keeps a token fresh in a secret. A fixed token works too."
      value={value}
      onChange={onChange}
      button={
        <ConnectButton
          className="h-8"
          name={secretFor(useSettingsForm().name, value)}
          known={providerOf(scheme, preset)}
          onConnected={(secret) => onChange(`<<secret.${secret}>>`)}
        />
      }
    />
  )
}
