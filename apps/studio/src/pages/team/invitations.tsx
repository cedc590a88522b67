import { useQuery } from '@tanstack/react-query'
import { client, type RouterOutputs, trpc } from '../../api/trpc.ts'
import {
  Badge,
  Button,
  type Column,
  PageSection,
  RelativeTime,
  sentenceCase,
  Table,
  toastError,
} from '../../ui/index.ts'

const COLUMNS: Column<RouterOutputs['team']['invitations'][number]>[] = [
  { header: 'For', cell: ({ email }) => email ?? 'Anyone with the link', className: 'wrap-anywhere font-medium' },
  { header: 'Role', cell: ({ role }) => sentenceCase(role) },
  { header: 'Invited by', cell: ({ createdBy }) => createdBy, className: 'wrap-anywhere text-soft' },
  {
    header: 'Expires',
    className: 'text-soft',
    cell: ({ expiresAt }) =>
      new Date(expiresAt) < new Date() ? <Badge tone="bad">Expired</Badge> : <RelativeTime at={expiresAt} />,
  },
  {
    header: 'Actions',
    hideHeader: true,
    align: 'right',
    cell: ({ id }) => (
      <Button size="sm" onClick={() => client.team.revokeInvitation.mutate({ id }).catch(toastError)}>
        Revoke
      </Button>
    ),
  },
]

export function Invitations() {
  const { data: rows = [] } = useQuery(trpc.team.invitations.queryOptions())
  if (rows.length === 0) return null
  return (
    <PageSection title="Open invitations" description="Each link works once.">
      <Table label="Invitations" rows={rows} rowKey={({ id }) => id} columns={COLUMNS} />
    </PageSection>
  )
}
