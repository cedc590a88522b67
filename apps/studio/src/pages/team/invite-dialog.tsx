import { useState } from 'react'
import type { Role } from '../../api/rights.ts'
import { client, type RouterOutputs } from '../../api/trpc.ts'
import { ConfirmDialog, Field, Input, plural, Select } from '../../ui/index.ts'
import { ShownOnceDialog } from '../../ui/shown-once.tsx'
import { ROLE_OPTIONS, ROLE_SUMMARIES } from './labels.ts'

const LIFETIMES = [1, 7, 30].map((value) => ({ value, label: `In ${plural(value, 'day')}` }))

export type NewInvitation = RouterOutputs['team']['invite']

export function InvitationLinkDialog({ invitation, onClose }: { invitation: NewInvitation; onClose(): void }) {
  return (
    <ShownOnceDialog
      title="Copy the link and send it"
      description={`It lets ${invitation.email ?? 'one person'} join as ${invitation.role}, and cannot be shown again.`}
      label="Invitation link"
      text={`${location.origin}/join#${invitation.token}`}
      onClose={onClose}
    />
  )
}

export function InviteDialog({ onCreated, onClose }: { onCreated(invitation: NewInvitation): void; onClose(): void }) {
  const [role, setRole] = useState<Role>('viewer')
  const [email, setEmail] = useState('')
  const [days, setDays] = useState(7)
  const invite = () => client.team.invite.mutate({ role, days, email: email.trim() || undefined }).then(onCreated)
  return (
    <ConfirmDialog title="Invite someone" confirmLabel="Create link" onConfirm={invite} onClose={onClose}>
      <Field label="Role" hint={ROLE_SUMMARIES[role]}>
        <Select value={role} onChange={setRole} options={ROLE_OPTIONS} />
      </Field>
      <Field label="Email" aside="optional" hint="The link then works only for this address. Skein sends no email.">
        <Input type="email" value={email} onChange={(event) => setEmail(event.target.value)} />
      </Field>
      <Field label="Expires">
        <Select value={days} onChange={setDays} options={LIFETIMES} />
      </Field>
    </ConfirmDialog>
  )
}
