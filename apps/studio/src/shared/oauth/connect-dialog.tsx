import { useState } from 'react'
import { client, type RouterOutputs } from '../../api/trpc.ts'
import { Field, Input } from '../../ui/index.ts'
import { AuthenticationField, bindTo, CredentialFields, RedirectField } from './client-fields.tsx'
import { ConsentDialog } from './consent-dialog.tsx'
import { ScopeField } from './scope-field.tsx'
import { SecretNameField, useSecretName } from './secret-name.tsx'

export type ClientSettings = Partial<NonNullable<RouterOutputs['oauth']['settings']>>

const formOf = (settings: ClientSettings) => ({
  issuer: settings.issuer ?? '',
  authorizationUrl: settings.authorizationUrl ?? '',
  tokenUrl: settings.tokenUrl ?? '',
  clientId: settings.clientId ?? '',
  clientSecret: settings.clientSecret ?? '',
  scope: settings.scope ?? '',
  parameters: new URLSearchParams(settings.parameters).toString(),
  authentication: settings.authentication ?? 'basic',
})

type Form = ReturnType<typeof formOf>

function missingIn({ issuer, authorizationUrl, tokenUrl, clientId }: Form): string | false {
  const isDiscovered = issuer && !authorizationUrl && !tokenUrl
  if (!isDiscovered && !(authorizationUrl && tokenUrl)) return 'Enter both URLs, or only an issuer'
  return !clientId && 'Enter the client ID'
}

const settingsOf = (form: Form) => ({
  issuer: form.issuer.trim() || undefined,
  authorizationUrl: form.authorizationUrl.trim() || undefined,
  tokenUrl: form.tokenUrl.trim() || undefined,
  clientId: form.clientId,
  clientSecret: form.clientSecret.trim() || undefined,
  authentication: form.authentication,
  scope: form.scope.trim() || undefined,
  parameters: Object.fromEntries(new URLSearchParams(form.parameters.trim())),
})

type Props = {
  name: string
  settings: ClientSettings
  scopes?: Record<string, string>
  onConnected?(name: string): unknown
  onClose(): void
}

export function ConnectDialog({ name: suggested, settings, scopes, ...props }: Props) {
  const secret = useSecretName(suggested)
  const [form, setForm] = useState(() => formOf(settings))
  const bound = bindTo(form, setForm)
  const { name, basedOn } = secret
  const isUnchanged = name === suggested && JSON.stringify(form) === JSON.stringify(formOf(settings))
  // The stored client holds more than the form shows, such as whether Skein registered it.
  const usesStored = isUnchanged && secret.existing?.consent !== undefined
  return (
    <ConsentDialog
      {...props}
      title="Connect with OAuth"
      name={name}
      disabled={secret.problem ?? missingIn(form)}
      start={() => client.oauth.start.mutate({ name, basedOn, client: usesStored ? undefined : settingsOf(form) })}
    >
      <SecretNameField {...secret} />
      <RedirectField />
      <CredentialFields bound={bound} />
      <ScopeField value={form.scope} offered={scopes} onChange={(scope) => setForm({ ...form, scope })} />
      <div className="grid grid-cols-2 gap-3.5">
        <Field label="Authorization URL">
          <Input placeholder="https://example.com/authorize" {...bound('authorizationUrl')} />
        </Field>
        <Field label="Token URL">
          <Input placeholder="https://example.com/token" {...bound('tokenUrl')} />
        </Field>
        <Field label="Issuer" aside="optional" hint="With an OpenID issuer, leave both URLs empty.">
          <Input placeholder="https://id.example.com" {...bound('issuer')} />
        </Field>
        <AuthenticationField
          value={form.authentication}
          onChange={(authentication) => setForm({ ...form, authentication })}
        />
      </div>
      <Field label="More parameters" aside="optional">
        <Input placeholder="access_type=offline&prompt=consent" {...bound('parameters')} />
      </Field>
    </ConsentDialog>
  )
}
