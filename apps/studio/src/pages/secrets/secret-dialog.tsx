import { LONG_SECRET, nameSchema, SHORTEST_HIDDEN } from '@skein/flow'
import { useNavigate } from '@tanstack/react-router'
import { useState } from 'react'
import { client } from '../../api/trpc.ts'
import { useBasedOn } from '../../api/use-based-on.ts'
import { VariableDialog } from '../../shared/variables/variable-dialog.tsx'
import { Button, ConfirmDialog, Field, Input, Notice, Select, Textarea } from '../../ui/index.ts'
import { missingIn, OAuthFields, type OAuthSettings, oauthFormOf, oauthOf } from './oauth-fields.tsx'
import { isPlainAddress } from './plain-address.ts'

const KINDS = [
  { value: 'fixed', label: 'A fixed token or password' },
  { value: 'client', label: 'OAuth client credentials' },
  { value: 'refresh', label: 'OAuth refresh token' },
] as const

/** What becomes of this value when a service sends it back. */
function hintOf(value: string): string {
  const { length } = value.trim()
  const spaces = value === value.trim() ? '' : ' It starts or ends with a space or a line break, which is kept.'
  if (!value || length >= LONG_SECRET) return `If a service sends it back, it is hidden in the reply.${spaces}`
  if (length < SHORTEST_HIDDEN) {
    return `Under ${SHORTEST_HIDDEN} characters, it cannot be hidden if a service sends it back.${spaces}`
  }
  return `Under ${LONG_SECRET} characters, it is hidden only in replies to runs that use it, where it stands as a word of its own.${spaces}`
}

type Props = {
  replacing?: { name: string; version: string }
  settings?: OAuthSettings
  taken: readonly string[]
  onClose(): void
}

export function SecretDialog({ replacing, settings, taken, onClose }: Props) {
  const [name, setName] = useState(replacing?.name ?? '')
  const { send, label } = useBasedOn(replacing?.version ?? null)
  const [value, setValue] = useState('')
  const [kind, setKind] = useState<(typeof KINDS)[number]['value']>(
    settings ? (settings.refreshes ? 'refresh' : 'client') : 'fixed',
  )
  const [form, setForm] = useState(() => oauthFormOf(settings))
  const refreshes = kind === 'refresh'
  const missing = kind === 'fixed' ? !value && 'Enter its value' : missingIn(form, refreshes)
  const [saving, setSaving] = useState(false)
  const [isVariable, setIsVariable] = useState(false)
  const navigate = useNavigate()
  const problem =
    !replacing && !saving && taken.includes(name)
      ? `There is already a secret ${name}. Use its Replace button.`
      : nameSchema.safeParse(name).error?.issues[0]?.message

  function save() {
    setSaving(true)
    const content = kind === 'fixed' ? { value } : { oauth: oauthOf(form, refreshes) }
    return send((basedOn) => client.secrets.put.mutate({ name, basedOn, ...content })).finally(() => setSaving(false))
  }

  if (isVariable) {
    const onSaved = () => navigate({ to: '/settings/variables' })
    return (
      <VariableDialog
        suggested={{ name, value: value.trim() }}
        onSaved={onSaved}
        onClose={() => setIsVariable(false)}
      />
    )
  }

  return (
    <ConfirmDialog
      size="md"
      title={replacing ? `Replace ${replacing.name}` : 'New secret'}
      description="The value is stored encrypted, and cannot be read back."
      confirmLabel={label('Save', 'Save secret')}
      disabled={(!name && 'Give the secret a name') || problem || missing}
      onConfirm={save}
      onClose={onClose}
    >
      {!replacing && (
        <Field
          label="Name"
          error={name && problem}
          hint={
            <>
              A request uses it as <code>{`<<secret.${name || 'NAME'}>>`}</code>
            </>
          }
        >
          <Input mono placeholder="CRM_TOKEN" value={name} onChange={(event) => setName(event.target.value.trim())} />
        </Field>
      )}
      <Field
        label="Kind"
        hint={kind !== 'fixed' && 'The secret then gives a current access token, which is renewed as needed.'}
      >
        <Select value={kind} onChange={setKind} options={KINDS} />
      </Field>
      {kind !== 'fixed' ? (
        <OAuthFields form={form} refreshes={refreshes} onChange={setForm} />
      ) : (
        <Field label="Value" hint={hintOf(value)}>
          {/* A password input would drop the line breaks of a pasted certificate. */}
          <Textarea
            mono
            autoComplete="off"
            className="[-webkit-text-security:disc]"
            value={value}
            onChange={(event) => setValue(event.target.value)}
          />
        </Field>
      )}
      {kind === 'fixed' && isPlainAddress(value) && (
        <Notice
          title="This looks like a plain address"
          action={
            <Button size="sm" onClick={() => setIsVariable(true)}>
              Use a variable
            </Button>
          }
        >
          A secret is hidden in traces, and in links that a service sends back. A variable shows, and secrets may still
          be sent to it.
        </Notice>
      )}
    </ConfirmDialog>
  )
}
