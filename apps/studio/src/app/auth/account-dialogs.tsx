import { useState } from 'react'
import { openOrg } from '../../api/organization.ts'
import { client } from '../../api/trpc.ts'
import { ConfirmDialog, Field, Input, toast } from '../../ui/index.ts'
import { PasswordField, useTextForm } from './auth-card.tsx'
import { orgSlugOf } from './sign-in-page.tsx'

export function PasswordDialog({ onClose }: { onClose(): void }) {
  const [form, bind] = useTextForm({ current: '', next: '' })
  return (
    <ConfirmDialog
      title="Change your password"
      description="You stay signed in here, and are signed out everywhere else."
      confirmLabel="Change password"
      onConfirm={() => client.auth.changePassword.mutate(form).then(() => toast.success('Password changed'))}
      onClose={onClose}
    >
      <PasswordField label="Current password" {...bind('current')} />
      <PasswordField label="New password" isNew {...bind('next')} />
    </ConfirmDialog>
  )
}

export function NewOrgDialog({ onClose }: { onClose(): void }) {
  const [name, setName] = useState('')
  const [typed, setTyped] = useState<string>()
  const slug = typed ?? (name.trim() && orgSlugOf(name))
  return (
    <ConfirmDialog
      title="New organization"
      description="It has its own agents, runs, secrets and members. You are its admin."
      confirmLabel="Create"
      disabled={!name.trim() && 'Give the organization a name'}
      onConfirm={() => client.team.createOrg.mutate({ name, slug }).then(() => openOrg(slug))}
      onClose={onClose}
    >
      <Field label="Name">
        <Input maxLength={100} value={name} onChange={(event) => setName(event.target.value)} />
      </Field>
      <Field label="Address" hint={`Its API will be at /v1/${slug || '…'}. This cannot be changed later.`}>
        <Input mono value={slug} onChange={(event) => setTyped(event.target.value)} />
      </Field>
    </ConfirmDialog>
  )
}
