import { useQuery } from '@tanstack/react-query'
import { KeyRound, Plus } from 'lucide-react'
import { useState } from 'react'
import { client, type RouterOutputs, trpc } from '../../api/trpc.ts'
import { describeRights } from '../../shared/keys/rights.ts'
import { useNewKey } from '../../shared/keys/use-new-key.tsx'
import { useCommands } from '../../ui/commands.ts'
import {
  Badge,
  Button,
  type Column,
  ConfirmDialog,
  EmptyState,
  formatCount,
  Page,
  QueryState,
  RelativeTime,
  Table,
} from '../../ui/index.ts'

type Key = RouterOutputs['keys']['list'][number]

const COLUMNS: Column<Key>[] = [
  { header: 'Name', cell: ({ name }) => name, className: 'wrap-anywhere font-medium' },
  { header: 'Key', cell: ({ prefix }) => <code>{prefix}…</code>, className: 'text-soft' },
  { header: 'Rights', cell: ({ rights }) => describeRights(rights), className: 'max-w-64 text-body' },
  { header: 'Agents', cell: ({ agents }) => agents?.join(', ') ?? 'All', className: 'max-w-48 text-body' },
  {
    header: 'Limit',
    className: 'whitespace-nowrap text-body',
    cell: ({ perMinute }) => (perMinute ? `${formatCount(perMinute)} a minute` : 'None'),
  },
  {
    header: 'Created',
    className: 'text-soft',
    cell: ({ createdAt, createdBy }) => (
      <>
        <RelativeTime at={createdAt} /> by {createdBy ?? 'a server setting'}
      </>
    ),
  },
  {
    header: 'Last used',
    className: 'text-soft',
    cell: ({ lastUsedAt }) => (lastUsedAt ? <RelativeTime at={lastUsedAt} /> : 'Never'),
  },
  {
    header: 'Expires',
    className: 'text-soft',
    cell({ expiresAt }) {
      if (!expiresAt) return 'Never'
      return new Date(expiresAt) < new Date() ? <Badge tone="bad">Expired</Badge> : <RelativeTime at={expiresAt} />
    },
  },
]

export function KeysPage() {
  const keys = useQuery(trpc.keys.list.queryOptions())
  const newKey = useNewKey()
  const [revoking, setRevoking] = useState<Key>()
  useCommands([
    { id: 'keys.new', title: 'New API key', group: 'API keys', icon: Plus, shortcut: 'n', run: newKey.open },
  ])

  const actions: Column<Key> = {
    header: 'Actions',
    hideHeader: true,
    align: 'right',
    cell: (key) => (
      <Button size="sm" aria-label={`Revoke ${key.name}`} onClick={() => setRevoking(key)}>
        Revoke
      </Button>
    ),
  }
  const empty = (
    <EmptyState icon={KeyRound} title="No API keys yet">
      Make a key, then copy the request from an agent's API tab.
    </EmptyState>
  )
  return (
    <Page
      title="API keys"
      description="For programs that call your agents"
      actions={
        <Button variant="primary" icon={Plus} onClick={newKey.open}>
          New API key
        </Button>
      }
    >
      <QueryState query={keys} empty={empty}>
        {(rows) => (
          <Table
            label="API keys"
            className="many-columns"
            rows={rows}
            rowKey={({ id }) => id}
            columns={[...COLUMNS, actions]}
          />
        )}
      </QueryState>
      {newKey.dialogs}
      {revoking && (
        <ConfirmDialog
          danger
          title={`Revoke ${revoking.name}?`}
          description="Programs that use this key will be refused from now on. This cannot be undone."
          confirmLabel="Revoke"
          onConfirm={() => client.keys.revoke.mutate({ id: revoking.id })}
          onClose={() => setRevoking(undefined)}
        />
      )}
    </Page>
  )
}
