import { useQuery } from '@tanstack/react-query'
import { UserPlus } from 'lucide-react'
import { useState } from 'react'
import { lacks, type Role } from '../../api/rights.ts'
import { useSession } from '../../api/session.ts'
import { toastIfStale } from '../../api/toast-if-stale.ts'
import { client, type RouterOutputs, trpc } from '../../api/trpc.ts'
import { keyLabel } from '../../shared/keys/key-label.ts'
import { useCommands } from '../../ui/commands.ts'
import {
  Badge,
  Button,
  type Column,
  ConfirmDialog,
  Notice,
  Page,
  QueryState,
  RelativeTime,
  Select,
  sentenceCase,
  Table,
  toast,
  toastError,
} from '../../ui/index.ts'
import { Invitations } from './invitations.tsx'
import { InvitationLinkDialog, InviteDialog, type NewInvitation } from './invite-dialog.tsx'
import { ROLE_OPTIONS } from './labels.ts'
import { OwnMailSection } from './own-mail.tsx'

type Member = RouterOutputs['team']['members'][number]
/** `null` removes the member. */
type Change = { member: Member; role: Role | null }

const send = ({ member: { id, role: basedOn }, role }: Change) =>
  role ? client.team.setRole.mutate({ id, role, basedOn }) : client.team.remove.mutate({ id, basedOn })

/** Programs depend on them, so they are not revoked unasked. */
function KeysMadeBy({ member: { id, name } }: { member: Member }) {
  const { data } = useQuery(trpc.keys.list.queryOptions())
  const made = data?.filter(
    (key) => !key.revokedAt && (key.createdById ? key.createdById === id : key.createdBy === name),
  )
  // A key of an earlier release has only its maker's name, which single sign-on may have changed since.
  if (!made?.length) return <p className="text-soft">Any API keys that they made keep working.</p>
  return (
    <Notice tone="warn" title="API keys that they made keep working">
      They may have a copy of {made.map(keyLabel).join(', ')}. You can revoke a key under API keys.
    </Notice>
  )
}

function ChangeDialog({ asked, onClose }: { asked: Change; onClose(): void }) {
  const { user, org } = useSession()
  const { member, role } = asked
  if (member.id === user.id) {
    return (
      <ConfirmDialog
        danger
        title={role ? `Step down to ${role}?` : `Leave ${org.name}?`}
        description="Only another admin can undo this."
        confirmLabel={role ? 'Step down' : 'Leave'}
        onConfirm={() => send(asked).then(() => location.assign('/'))}
        onClose={onClose}
      />
    )
  }
  return (
    <ConfirmDialog
      danger
      title={`Remove ${member.name}?`}
      description={`They are signed out of ${org.name} at once, and their open invitations are revoked.`}
      confirmLabel="Remove"
      onConfirm={() => send(asked).catch(toastIfStale)}
      onClose={onClose}
    >
      <KeysMadeBy member={member} />
    </ConfirmDialog>
  )
}

function MemberTable({ members }: { members: Member[] }) {
  const { user } = useSession()
  const [asked, ask] = useState<Change>()
  const admins = members.filter(({ role }) => role === 'admin')
  const whyFixed = (member: Member) =>
    lacks('members:manage') || (admins.every((admin) => admin === member) && 'Make someone else an admin first')

  function setRole(member: Member, role: Role) {
    if (member.id === user.id) return ask({ member, role })
    send({ member, role }).then(() => toast.success(`${member.name} is now ${role}`), toastError)
  }

  const columns: Column<Member>[] = [
    {
      header: 'Name',
      className: 'wrap-anywhere font-medium',
      cell: ({ id, name }) => (
        <>
          {name} {id === user.id && <Badge>You</Badge>}
        </>
      ),
    },
    { header: 'Email', cell: ({ email }) => email, className: 'wrap-anywhere text-body' },
    {
      header: 'Role',
      className: 'w-40',
      cell: (member) =>
        whyFixed(member) ? (
          sentenceCase(member.role)
        ) : (
          <Select
            aria-label={`Role of ${member.name}`}
            className="h-7"
            value={member.role}
            options={ROLE_OPTIONS}
            onChange={(role) => setRole(member, role)}
          />
        ),
    },
    { header: 'Joined', cell: ({ joinedAt }) => <RelativeTime at={joinedAt} />, className: 'text-soft' },
    {
      header: 'Actions',
      hideHeader: true,
      align: 'right',
      cell: (member) => (
        <Button
          size="sm"
          aria-label={member.id === user.id ? 'Leave' : `Remove ${member.name}`}
          disabled={whyFixed(member)}
          onClick={() => ask({ member, role: null })}
        >
          {member.id === user.id ? 'Leave' : 'Remove'}
        </Button>
      ),
    },
  ]
  return (
    <>
      <Table label="Members" rows={members} rowKey={({ id }) => id} columns={columns} />
      {asked && <ChangeDialog asked={asked} onClose={() => ask(undefined)} />}
    </>
  )
}

export function MembersPage() {
  const { org } = useSession()
  const members = useQuery(trpc.team.members.queryOptions())
  const [inviting, setInviting] = useState(false)
  const [invitation, setInvitation] = useState<NewInvitation>()
  const disabled = lacks('members:manage')
  const run = () => setInviting(true)
  useCommands([
    { id: 'invite', title: 'Invite someone', group: 'Members', icon: UserPlus, shortcut: 'n', disabled, run },
  ])
  const invite = (
    <Button variant="primary" icon={UserPlus} disabled={disabled} onClick={run}>
      Invite
    </Button>
  )
  return (
    <Page title="Members" description={`Who is in ${org.name}, and what they may do`} actions={invite}>
      <QueryState query={members}>{(rows) => <MemberTable members={rows} />}</QueryState>
      {!disabled && <Invitations />}
      {!disabled && <OwnMailSection />}
      {inviting && <InviteDialog onCreated={setInvitation} onClose={() => setInviting(false)} />}
      {invitation && <InvitationLinkDialog invitation={invitation} onClose={() => setInvitation(undefined)} />}
    </Page>
  )
}
