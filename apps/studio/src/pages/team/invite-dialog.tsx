import { useQuery } from '@tanstack/react-query'
import { useState } from 'react'
import type { Role } from '../../api/rights.ts'
import { client, type RouterOutputs, trpc } from '../../api/trpc.ts'
import { ConfirmDialog, Field, Input, Notice, plural, Select } from '../../ui/index.ts'
import { ShownOnceDialog } from '../../ui/shown-once.tsx'
import { ROLE_OPTIONS, ROLE_SUMMARIES } from './labels.ts'
import { MailOffer } from './own-mail.tsx'

const LIFETIMES = [1, 7, 30].map((value) => ({ value, label: `In ${plural(value, 'day')}` }))

export type NewInvitation = RouterOutputs['team']['invite']

function MailOutcome({ invitation: { mail, email } }: { invitation: NewInvitation }) {
  if (!mail) return null
  if (mail.status === 'taken') {
    return (
      <Notice tone="ok" title={`The mail server took the invitation for ${email}`}>
        Skein cannot tell whether it arrives. If it does not, send this link yourself.
      </Notice>
    )
  }
  const hasFailed = mail.status === 'failed'
  return (
    <Notice
      tone={hasFailed ? 'bad' : 'warn'}
      title={hasFailed ? 'The invitation was not mailed' : 'It is not known whether the invitation was mailed'}
    >
      {mail.reason}
    </Notice>
  )
}

export function InvitationLinkDialog({ invitation, onClose }: { invitation: NewInvitation; onClose(): void }) {
  return (
    <ShownOnceDialog
      title={invitation.mail?.status === 'taken' ? 'Invitation mailed' : 'Copy the link and send it'}
      description={`It lets ${invitation.email ?? 'one person'} join as ${invitation.role}, and cannot be shown again.`}
      label="Invitation link"
      text={`${invitation.publicUrl ?? location.origin}/join#${invitation.token}`}
      onClose={onClose}
    >
      <MailOutcome invitation={invitation} />
    </ShownOnceDialog>
  )
}

export function InviteDialog({ onCreated, onClose }: { onCreated(invitation: NewInvitation): void; onClose(): void }) {
  const [role, setRole] = useState<Role>('viewer')
  const [email, setEmail] = useState('')
  const [days, setDays] = useState(7)
  const { data: mail } = useQuery(trpc.ownMail.get.queryOptions())
  const isMailed = mail?.chosen && !mail.chosen.whyStopped
  const whoSends = mail
    ? isMailed
      ? ' It is mailed there.'
      : ' You send it yourself, until a connection is chosen under Mail.'
    : ''
  const invite = () => client.team.invite.mutate({ role, days, email: email.trim() || undefined }).then(onCreated)
  return (
    <ConfirmDialog
      title="Invite someone"
      confirmLabel={isMailed && email.trim() ? 'Send invitation' : 'Create link'}
      onConfirm={invite}
      onClose={onClose}
    >
      <Field label="Role" hint={ROLE_SUMMARIES[role]}>
        <Select value={role} onChange={setRole} options={ROLE_OPTIONS} />
      </Field>
      <Field label="Email" aside="optional" hint={`The link then works only for this address.${whoSends}`}>
        <Input type="email" value={email} onChange={(event) => setEmail(event.target.value)} />
      </Field>
      {mail && <MailOffer mail={mail} />}
      <Field label="Expires">
        <Select value={days} onChange={setDays} options={LIFETIMES} />
      </Field>
    </ConfirmDialog>
  )
}
