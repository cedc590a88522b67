import { useQuery } from '@tanstack/react-query'
import { Lock, Plus, Trash2 } from 'lucide-react'
import { useState } from 'react'
import { lacks } from '../../api/rights.ts'
import { toastIfStale } from '../../api/toast-if-stale.ts'
import { client, type RouterOutputs, trpc } from '../../api/trpc.ts'
import { ConfirmDeletion } from '../../shared/agents/dependents.tsx'
import { USAGE_COLUMNS } from '../../shared/agents/usage-columns.tsx'
import { ConnectButton } from '../../shared/oauth/connect-button.tsx'
import { useCommands } from '../../ui/commands.ts'
import {
  Badge,
  Button,
  type Column,
  CopyButton,
  EmptyState,
  IconButton,
  Page,
  QueryState,
  Table,
  toastError,
} from '../../ui/index.ts'
import type { OAuthSettings } from './oauth-fields.tsx'
import { SecretDialog } from './secret-dialog.tsx'
import { TestButton } from './test-button.tsx'

type Secret = RouterOutputs['secrets']['list'][number]

function OAuthActions({ name, consent }: Secret) {
  const again = consent ? ' again' : ''
  return (
    <>
      {(!consent || consent.state === 'renewable') && <TestButton name={name} />}
      <ConnectButton size="sm" name={name} aria-label={`Connect ${name}${again}`}>
        Connect{again}
      </ConnectButton>
    </>
  )
}

export function SecretsPage() {
  const secrets = useQuery(trpc.secrets.list.queryOptions())
  const [editing, setEditing] = useState<{ replacing?: Secret; settings?: OAuthSettings }>()
  const [deleting, setDeleting] = useState<Secret>()
  const disabled = lacks('secrets:manage')
  const add = () => setEditing({})
  useCommands([
    { id: 'secrets.new', title: 'New secret', group: 'Secrets', icon: Plus, shortcut: 'n', disabled, run: add },
  ])

  async function replace(secret: Secret) {
    const { name, oauth } = secret
    const settings = oauth ? await client.secrets.oauthSettings.query({ name }) : null
    setEditing({ replacing: secret, settings: settings ?? undefined })
  }

  const columns: Column<Secret>[] = [
    {
      header: 'Name',
      cell: ({ name, oauth, consent }) => (
        <span className="flex items-center gap-1">
          <code className="wrap-anywhere font-medium">{name}</code>
          <CopyButton text={`<<secret.${name}>>`} label={`Copy the reference to ${name}`} />
          {oauth && <Badge>OAuth</Badge>}
          {consent?.state === 'expiring' && <Badge tone="warn">Will expire</Badge>}
          {consent?.state === 'expired' && <Badge tone="bad">Expired</Badge>}
        </span>
      ),
    },
    ...USAGE_COLUMNS,
    {
      header: 'Actions',
      hideHeader: true,
      cell: (secret) => (
        <span className="flex justify-end gap-1">
          {secret.oauth && <OAuthActions {...secret} />}
          <Button
            disabled={disabled}
            size="sm"
            aria-label={`Replace ${secret.name}`}
            onClick={() => replace(secret).catch(toastError)}
          >
            Replace
          </Button>
          <IconButton
            size="sm"
            icon={Trash2}
            disabled={disabled}
            label={`Delete ${secret.name}`}
            onClick={() => setDeleting(secret)}
          />
        </span>
      ),
    },
  ]
  const empty = (
    <EmptyState icon={Lock} title="No secrets yet">
      Keep a token or a password here, and write <code>{'<<secret.NAME>>'}</code> in an HTTP step. It stays out of
      traces and exports.
    </EmptyState>
  )
  return (
    <Page
      title="Secrets"
      description="Tokens for HTTP requests, which can be set but never read"
      actions={
        <>
          <ConnectButton tooltip="Get a token through a provider's consent screen" />
          <Button variant="primary" icon={Plus} disabled={disabled} onClick={add}>
            New secret
          </Button>
        </>
      }
    >
      <QueryState query={secrets} empty={empty}>
        {(rows) => <Table label="Secrets" rows={rows} rowKey={({ name }) => name} columns={columns} />}
      </QueryState>
      {editing && (
        <SecretDialog
          {...editing}
          taken={secrets.data?.map(({ name }) => name) ?? []}
          onClose={() => setEditing(undefined)}
        />
      )}
      {deleting && (
        <ConfirmDeletion
          named={{ kind: 'secret', name: deleting.name }}
          title={`Delete ${deleting.name}?`}
          description="Its value cannot be recovered."
          onConfirm={() =>
            client.secrets.delete.mutate({ name: deleting.name, basedOn: deleting.version }).catch(toastIfStale)
          }
          onClose={() => setDeleting(undefined)}
        />
      )}
    </Page>
  )
}
