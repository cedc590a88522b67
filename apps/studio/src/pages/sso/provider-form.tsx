import { useMutation } from '@tanstack/react-query'
import { useState } from 'react'
import { errorDataOf, isStale } from '../../api/errors.ts'
import { client, type RouterOutputs } from '../../api/trpc.ts'
import { Button, CopyButton, Field, Input, Notice, Select, toast } from '../../ui/index.ts'
import { RuleList } from './rule-list.tsx'

type Saved = RouterOutputs['sso']['get']
type Form = NonNullable<Saved['settings']> & { clientSecret: string; basedOn: string | null }

const BLANK: NonNullable<Saved['settings']> = {
  issuer: '',
  clientId: '',
  authentication: 'basic',
  scopes: 'openid email profile',
  groupsClaim: 'groups',
  rules: [],
}

const AUTHENTICATIONS = [
  { value: 'basic', label: 'In a header', hint: 'client_secret_basic' },
  { value: 'body', label: 'In the body', hint: 'client_secret_post' },
] as const

const TONES = { passed: 'ok', failed: 'bad', unchecked: 'neutral' } as const

export function ProviderForm({ saved }: { saved: Saved }) {
  // The form follows what is saved until it is edited, and is then based on what it showed.
  const [edit, setEdit] = useState<Form>()
  const form = edit ?? { ...(saved.settings ?? BLANK), clientSecret: '', basedOn: saved.version }
  const input = { ...form, clientSecret: form.clientSecret || undefined }
  const test = useMutation({ mutationFn: () => client.sso.test.mutate(input), onMutate: (): void => save.reset() })
  const save = useMutation({
    mutationFn: () => client.sso.save.mutate(input),
    onMutate: (): void => test.reset(),
    onSuccess() {
      toast.success('Settings saved')
      setEdit(undefined)
    },
  })
  const error = save.error ?? test.error
  const problems = errorDataOf(error)?.problems ?? []
  const errorAt = (field: string) => problems.find((problem) => problem.field === field)?.message
  const isOvertaken = form.basedOn !== saved.version && save.isError

  function change(part: Partial<Form>) {
    setEdit({ ...form, ...part })
    test.reset()
    if (!isOvertaken) save.reset()
  }
  const bind = (key: 'issuer' | 'clientId' | 'clientSecret' | 'scopes' | 'groupsClaim') => ({
    value: form[key],
    onChange: ({ target }: { target: { value: string } }) => change({ [key]: target.value }),
  })
  const isReplacing =
    saved.settings && (form.issuer !== saved.settings.issuer || form.clientId !== saved.settings.clientId)
  const dropped = saved.settings?.rules.filter(
    (before) => !form.rules.some(({ by, value }) => by === before.by && value === before.value),
  )

  return (
    <form
      className="card flex flex-col gap-4 p-5"
      onSubmit={(event) => {
        event.preventDefault()
        if (edit && !save.isPending) save.mutate()
      }}
    >
      <Field label="Redirect address" hint="Register a web application at the provider with this address.">
        <div className="flex items-center gap-1">
          <Input mono readOnly value={saved.redirectUri} />
          <CopyButton text={saved.redirectUri} label="Copy the redirect address" />
        </div>
      </Field>
      <Field label="Issuer" error={errorAt('issuer')}>
        <Input mono placeholder="https://id.example.com" {...bind('issuer')} />
      </Field>
      <div className="grid gap-4 md:grid-cols-2">
        <Field label="Client ID" error={errorAt('clientId')}>
          <Input mono autoComplete="off" {...bind('clientId')} />
        </Field>
        <Field label="Client secret" error={errorAt('clientSecret')}>
          <Input
            type="password"
            autoComplete="new-password"
            placeholder={saved.settings ? 'Stored. Type to replace it.' : undefined}
            {...bind('clientSecret')}
          />
        </Field>
        <Field
          label="Scopes"
          hint="Some providers send groups only for a scope, such as groups."
          error={errorAt('scopes')}
        >
          <Input mono {...bind('scopes')} />
        </Field>
        <Field label="Send the secret">
          <Select
            value={form.authentication}
            options={AUTHENTICATIONS}
            onChange={(authentication) => change({ authentication })}
          />
        </Field>
      </div>
      <div className="border-t pt-4">
        <h2 className="font-semibold">Who may join</h2>
        <p className="text-soft">
          The highest role that matches counts, at every sign-in. Someone who matched once and no longer does is
          removed. Invited people need no rule.
        </p>
      </div>
      <RuleList rules={form.rules} errorAt={errorAt} onChange={(rules) => change({ rules })} />
      {(form.rules.some(({ by }) => by === 'group') || errorAt('groupsClaim')) && (
        <Field label="Groups claim" hint="Dots lead into a nested claim." error={errorAt('groupsClaim')}>
          <Input mono className="max-w-80" {...bind('groupsClaim')} />
        </Field>
      )}
      {dropped && dropped.length > 0 && (
        <Notice tone="warn">
          Members who matched {dropped.map(({ value }) => value).join(', ')} are removed at their next sign-in, unless
          another rule matches them.
        </Notice>
      )}
      {isReplacing && (
        <Notice tone="warn">
          Another issuer or client ID signs out everyone else who came through the provider. They are linked again by
          their addresses.
        </Notice>
      )}
      {error && (
        <Notice
          tone="bad"
          action={
            (isStale(error) || isOvertaken) && (
              <Button
                size="sm"
                onClick={() => {
                  setEdit(undefined)
                  save.reset()
                }}
              >
                Show what is saved
              </Button>
            )
          }
        >
          {error.message}
        </Notice>
      )}
      <div className="flex gap-2 border-t pt-4">
        <Button type="submit" variant="primary" disabled={!edit && 'Nothing has changed'} loading={save.isPending}>
          Save
        </Button>
        <Button loading={test.isPending} onClick={() => test.mutate()}>
          Test
        </Button>
      </div>
      <div role="status" className="flex flex-col gap-1.5 empty:hidden">
        {test.data?.map(({ outcome, text }) => (
          <Notice key={text} tone={TONES[outcome]}>
            {text}
          </Notice>
        ))}
      </div>
    </form>
  )
}
