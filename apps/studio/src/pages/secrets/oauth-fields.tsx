import type { RouterInputs, RouterOutputs } from '../../api/trpc.ts'
import { AuthenticationField, bindTo, MASKED } from '../../shared/oauth/client-fields.tsx'
import { Field, Input } from '../../ui/index.ts'

export type OAuthSettings = NonNullable<RouterOutputs['secrets']['oauthSettings']>
export type OAuthForm = ReturnType<typeof oauthFormOf>

export const oauthFormOf = (settings?: OAuthSettings) => ({
  tokenUrl: settings?.tokenUrl ?? '',
  clientId: settings?.clientId ?? '',
  clientSecret: '',
  refreshToken: '',
  scope: settings?.scope ?? '',
  parameters: new URLSearchParams(settings?.parameters).toString(),
  authentication: settings?.authentication ?? 'basic',
})

export function missingIn(form: OAuthForm, refreshes: boolean): string | false {
  return (
    (!form.tokenUrl && 'Enter the token URL') ||
    (!form.clientId && 'Enter the client ID') ||
    (refreshes ? !form.refreshToken && 'Enter the refresh token' : !form.clientSecret && 'Enter the client secret')
  )
}

export function oauthOf(form: OAuthForm, refreshes: boolean): RouterInputs['secrets']['put']['oauth'] {
  return {
    ...form,
    tokenUrl: form.tokenUrl.trim(),
    clientSecret: form.clientSecret || undefined,
    refreshToken: refreshes ? form.refreshToken : undefined,
    scope: form.scope.trim() || undefined,
    parameters: Object.fromEntries(new URLSearchParams(form.parameters)),
  }
}

type Props = { form: OAuthForm; refreshes: boolean; onChange(form: OAuthForm): void }

export function OAuthFields({ form, refreshes, onChange }: Props) {
  const bound = bindTo(form, onChange)
  return (
    <div className="grid grid-cols-2 gap-3.5">
      <Field label="Token URL" className="col-span-2">
        <Input placeholder="https://auth.example.com/oauth/token" {...bound('tokenUrl')} />
      </Field>
      <Field label="Client ID">
        <Input {...bound('clientId')} />
      </Field>
      <Field label="Client secret" aside={refreshes && 'optional'}>
        <Input className={MASKED} {...bound('clientSecret')} />
      </Field>
      {refreshes && (
        <Field
          label="Refresh token"
          className="col-span-2"
          hint="If the provider sends a new one, that is kept in its place."
        >
          <Input className={MASKED} {...bound('refreshToken')} />
        </Field>
      )}
      <Field label="Scope" aside="optional">
        <Input placeholder="read write" {...bound('scope')} />
      </Field>
      <AuthenticationField
        value={form.authentication}
        onChange={(authentication) => onChange({ ...form, authentication })}
      />
      <Field label="More parameters" aside="optional" className="col-span-2">
        <Input placeholder="audience=crm&resource=contacts" {...bound('parameters')} />
      </Field>
    </div>
  )
}
