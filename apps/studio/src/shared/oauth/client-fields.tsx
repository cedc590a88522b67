import { useQuery } from '@tanstack/react-query'
import type { ComponentProps } from 'react'
import { trpc } from '../../api/trpc.ts'
import { CopyButton, Field, Input, Select } from '../../ui/index.ts'

export const MASKED = '[-webkit-text-security:disc]'

const AUTHENTICATIONS = [
  { value: 'basic', label: 'In a Basic header' },
  { value: 'body', label: 'In the body' },
] as const

export type Authentication = (typeof AUTHENTICATIONS)[number]['value']

/** Gives the props of the input for one of a form's texts. */
export function bindTo<Form extends Record<string, string>>(form: Form, onChange: (form: Form) => void) {
  return (field: keyof Form) => ({
    mono: true,
    value: form[field],
    onChange: ({ target }: { target: { value: string } }) => onChange({ ...form, [field]: target.value }),
  })
}

export function CredentialFields({
  bound,
}: {
  bound(field: 'clientId' | 'clientSecret'): ComponentProps<typeof Input>
}) {
  return (
    <div className="grid grid-cols-2 gap-3.5">
      <Field label="Client ID">
        <Input {...bound('clientId')} />
      </Field>
      <Field label="Client secret" aside="optional">
        <Input className={MASKED} {...bound('clientSecret')} />
      </Field>
    </div>
  )
}

export function AuthenticationField(props: { value: Authentication; onChange(value: Authentication): void }) {
  return (
    <Field label="Send the ID and secret">
      <Select {...props} options={AUTHENTICATIONS} />
    </Field>
  )
}

export function RedirectField() {
  const { data = '', error } = useQuery(trpc.oauth.redirectUri.queryOptions())
  return (
    <Field label="Redirect address" hint="Register an app at the provider with this address." error={error?.message}>
      <div className="flex items-center gap-1">
        <Input mono readOnly value={data} />
        <CopyButton text={data} label="Copy the redirect address" />
      </div>
    </Field>
  )
}
