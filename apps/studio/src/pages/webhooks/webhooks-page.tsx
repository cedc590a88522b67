import { useQuery } from '@tanstack/react-query'
import { Plus, Webhook } from 'lucide-react'
import { useState } from 'react'
import { lacks } from '../../api/rights.ts'
import { client, trpc } from '../../api/trpc.ts'
import { AgentLinks } from '../../shared/links/agent-link.tsx'
import { RowActions } from '../../shared/triggers/row-actions.tsx'
import { type RevealedSecret, SigningSecretDialog } from '../../shared/triggers/signing-secret-dialog.tsx'
import { useCommands } from '../../ui/commands.ts'
import { Badge, Button, type Column, EmptyState, Page, QueryState, Table, toastError } from '../../ui/index.ts'
import { Deliveries } from './deliveries.tsx'
import { describeEvents, type Endpoint, EndpointDialog } from './endpoint-dialog.tsx'

export function WebhooksPage() {
  const { outgoing } = client.triggers
  const endpoints = useQuery(trpc.triggers.outgoing.list.queryOptions())
  const [open, setOpen] = useState<{ editing?: Endpoint }>()
  const [revealed, setRevealed] = useState<RevealedSecret>()
  const disabled = lacks('connections:manage')
  const add = () => setOpen({})
  useCommands([
    { id: 'webhooks.new', title: 'New webhook', group: 'Webhooks', icon: Plus, shortcut: 'n', disabled, run: add },
  ])

  const columns: Column<Endpoint>[] = [
    {
      header: 'Name',
      cell: ({ name, enabled }) => (
        <span className="wrap-anywhere font-medium">
          {name} {!enabled && <Badge>Paused</Badge>}
        </span>
      ),
    },
    // The rest of a URL may hold a credential.
    { header: 'Host', cell: ({ url }) => <code className="wrap-anywhere">{new URL(url).host}</code> },
    {
      header: 'Events',
      className: 'text-soft',
      cell: ({ events }) => describeEvents(events),
    },
    { header: 'Agent', cell: ({ agent }) => <AgentLinks slugs={agent ? [agent] : []} none="Every agent" /> },
    {
      header: 'Actions',
      hideHeader: true,
      cell(endpoint) {
        const { version: basedOn, ...settings } = endpoint
        const { name, enabled } = settings
        return (
          <RowActions
            {...{ name, enabled, disabled }}
            warning="Its deliveries go with it, those not yet sent too."
            onEnable={(enabled) => outgoing.put.mutate({ ...settings, enabled, basedOn })}
            onEdit={() => setOpen({ editing: endpoint })}
            onDelete={() => outgoing.delete.mutate({ name, basedOn })}
          >
            <Button
              size="sm"
              disabled={!enabled && 'It is paused'}
              onClick={() => outgoing.test.mutate({ name }).catch(toastError)}
            >
              Send test
            </Button>
          </RowActions>
        )
      },
    },
  ]
  const empty = (
    <EmptyState icon={Webhook} title="No webhooks yet">
      Add a URL, and it gets a signed request when a run ends or an approval waits. To start a run from a webhook, use
      the agent's Triggers tab.
    </EmptyState>
  )
  return (
    <Page
      title="Webhooks"
      description="Tell other systems of ended runs and waiting approvals"
      actions={
        <Button variant="primary" icon={Plus} disabled={disabled} onClick={add}>
          New webhook
        </Button>
      }
    >
      <QueryState query={endpoints} empty={empty}>
        {(rows) => (
          <>
            <Table label="Webhooks" rows={rows} rowKey={({ name }) => name} columns={columns} />
            <Deliveries />
          </>
        )}
      </QueryState>
      {open && (
        <EndpointDialog
          {...open}
          taken={endpoints.data?.map(({ name }) => name) ?? []}
          onCreated={setRevealed}
          onClose={() => setOpen(undefined)}
        />
      )}
      {revealed && <SigningSecretDialog {...revealed} onClose={() => setRevealed(undefined)} />}
    </Page>
  )
}
