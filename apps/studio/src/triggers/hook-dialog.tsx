import { describeType, isRequired, own, typeOfField } from '@skein/flow'
import { useState } from 'react'
import { change, client } from '../api/trpc.ts'
import { useBasedOn } from '../api/use-based-on.ts'
import { ConfirmDialog, Field, Input, Select } from '../ui/index.ts'
import { useContextField } from './context-field.tsx'
import { useName } from './name-field.tsx'
import type { Revealed } from './signing-secret-dialog.tsx'
import { type Hook, SIGNATURES, type TriggerDialogProps } from './trigger.ts'

type Props = TriggerDialogProps & { editing?: Hook; onCreated(revealed: Revealed): void }

const OPTIONS = Object.entries(SIGNATURES).map(([value, label]) => ({ value: value as Hook['signature'], label }))

export function HookDialog({ slug, inputs, taken, editing, onCreated, onClose }: Props) {
  const named = useName(editing?.name, taken, 'new-ticket')
  const { send, label } = useBasedOn(editing?.version ?? null)
  const context = useContextField(editing?.hasContext)
  const [signature, setSignature] = useState(editing?.signature ?? 'standard-webhooks')
  const [secret, setSecret] = useState('')
  const [paths, setPaths] = useState(editing?.mapping ?? {})

  async function save() {
    const mapping = Object.fromEntries(Object.entries(paths).filter(([name, path]) => own(inputs, name) && path.trim()))
    const trigger = { kind: 'webhook' as const, signature, mapping, secret: secret || undefined, ...context.values }
    const saved = await change(
      send((basedOn) => client.triggers.put.mutate({ slug, name: named.name, trigger, basedOn })),
    )
    if (saved.secret && saved.kind === 'webhook') onCreated({ secret: saved.secret, url: location.origin + saved.path })
  }

  return (
    <ConfirmDialog
      size="md"
      title={editing ? `Edit ${editing.name}` : 'New incoming webhook'}
      description="Each signed JSON delivery to its address runs the deployed revision once."
      confirmLabel={label('Save', 'Save webhook')}
      disabled={named.problem || context.problem}
      onConfirm={save}
      onClose={onClose}
    >
      {named.field}
      <div className="grid grid-cols-2 gap-3">
        <Field label="Signature">
          <Select value={signature} onChange={setSignature} options={OPTIONS} />
        </Field>
        <Field label="Signing secret" hint={editing ? 'Leave it empty to keep it' : 'Leave it empty to have one made'}>
          <Input
            mono
            className="[-webkit-text-security:disc]"
            value={secret}
            onChange={({ target }) => setSecret(target.value)}
          />
        </Field>
      </div>
      {Object.keys(inputs).length > 0 && (
        <p className="border-t pt-3 text-soft">
          Where each input is found, such as <code>body.issue.title</code> or <code>headers["x-github-event"]</code>
        </p>
      )}
      {Object.entries(inputs).map(([name, field]) => (
        <Field
          key={name}
          label={name}
          aside={`${describeType({ ...typeOfField(field), nullable: false })}${isRequired(field) ? '' : ', optional'}`}
        >
          <Input
            mono
            placeholder={`body.${name}`}
            value={own(paths, name) ?? ''}
            onChange={({ target }) => setPaths({ ...paths, [name]: target.value })}
          />
        </Field>
      ))}
      {context.field}
    </ConfirmDialog>
  )
}
