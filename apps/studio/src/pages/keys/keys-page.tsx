import { useQuery } from '@tanstack/react-query'
import { Link } from '@tanstack/react-router'
import { KeyRound, Plus } from 'lucide-react'
import { useState } from 'react'
import { client, type RouterOutputs, trpc } from '../../api/trpc.ts'
import { keyLabel } from '../../shared/keys/key-label.ts'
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
  PageSection,
  QueryState,
  RelativeTime,
  Table,
} from '../../ui/index.ts'

type Key = RouterOutputs['keys']['list'][number]

const COLUMNS: Column<Key>[] = [
  { header: 'Name', cell: keyLabel, className: 'wrap-anywhere font-medium' },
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

const RUNS: Column<Key> = {
  header: 'Runs',
  hideHeader: true,
  cell: (key) => (
    <Link to="/runs" search={{ startedBy: key.id }} aria-label={`Runs of ${keyLabel(key)}`} className="link">
      Runs
    </Link>
  ),
}

const REVOKED_COLUMNS: Column<Key>[] = [
  ...COLUMNS.filter(({ header }) => header !== 'Limit' && header !== 'Expires'),
  {
    header: 'Revoked',
    className: 'text-soft',
    cell: ({ revokedAt, revokedBy }) => (
      <>
        {revokedAt && <RelativeTime at={revokedAt} />} {revokedBy && `by ${revokedBy}`}
      </>
    ),
  },
  RUNS,
]

function RevokedKeys({ keys }: { keys: Key[] }) {
  const rows = keys.filter(({ revokedAt }) => revokedAt)
  if (rows.length === 0) return null
  return (
    <PageSection title="Revoked" description="These no longer work.">
      <Table
        label="Revoked keys"
        className="many-columns"
        rows={rows}
        rowKey={({ id }) => id}
        columns={REVOKED_COLUMNS}
      />
    </PageSection>
  )
}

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
      <Button size="sm" aria-label={`Revoke ${keyLabel(key)}`} onClick={() => setRevoking(key)}>
        Revoke
      </Button>
    ),
  }
  const empty = (
    <EmptyState icon={KeyRound} title={keys.data?.length ? 'No API key works now' : 'No API keys yet'}>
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
      <QueryState query={{ ...keys, data: keys.data?.filter(({ revokedAt }) => !revokedAt) }} empty={empty}>
        {(rows) => (
          <Table
            label="API keys"
            className="many-columns"
            rows={rows}
            rowKey={({ id }) => id}
            columns={[...COLUMNS, RUNS, actions]}
          />
        )}
      </QueryState>
      <RevokedKeys keys={keys.data ?? []} />
      {newKey.dialogs}
      {revoking && (
        <ConfirmDialog
          danger
          title={`Revoke ${keyLabel(revoking)}?`}
          description="Programs that use this key will be refused from now on. It stays listed, with its last use. This cannot be undone."
          confirmLabel="Revoke"
          onConfirm={() => client.keys.revoke.mutate({ id: revoking.id })}
          onClose={() => setRevoking(undefined)}
        />
      )}
    </Page>
  )
}
