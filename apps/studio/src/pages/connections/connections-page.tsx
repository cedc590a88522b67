import { useQuery } from '@tanstack/react-query'
import { Plug, Plus } from 'lucide-react'
import { useState } from 'react'
import { toastIfStale } from '../../api/toast-if-stale.ts'
import { client, trpc } from '../../api/trpc.ts'
import { ConfirmDeletion } from '../../shared/agents/dependents.tsx'
import { useCommands } from '../../ui/commands.ts'
import { Button, EmptyState, Page, PageSection, QueryState } from '../../ui/index.ts'
import { AddDialog, type Choice } from './add-dialog.tsx'
import { ConnectionCard, ServerCard } from './cards.tsx'
import { isMcpServer, type Listed, listTogether } from './connection.ts'
import { KindDialog } from './kinds/index.tsx'
import { OwnEndpoint } from './own-endpoint.tsx'

type Open = { dialog: 'add' } | ({ dialog: 'edit'; saved?: Listed } & Choice) | { dialog: 'delete'; saved: Listed }

function useListed() {
  const connections = useQuery(trpc.connections.list.queryOptions())
  const servers = useQuery(trpc.mcp.list.queryOptions())
  return {
    data: connections.data && servers.data && listTogether(connections.data, servers.data),
    error: connections.error ?? servers.error,
    refetch: () => Promise.all([connections.refetch(), servers.refetch()]),
  }
}

export function ConnectionsPage() {
  const listed = useListed()
  const [open, setOpen] = useState<Open>()
  const [lastSaved, setLastSaved] = useState<string>()
  const close = () => setOpen(undefined)
  const add = () => setOpen({ dialog: 'add' })
  useCommands([
    { id: 'connections.new', title: 'Add connection', group: 'Connections', icon: Plus, shortcut: 'n', run: add },
  ])

  const addButton = (
    <Button variant="primary" icon={Plus} shortcut="n" onClick={add}>
      Add connection
    </Button>
  )
  const empty = (
    <div className="card">
      <EmptyState icon={Plug} title="No connections yet" action={<Button onClick={add}>Choose a service</Button>}>
        Add an API, a database, a mail server, Slack or an MCP server. What it can do then becomes a step in the editor,
        or a tool for a model.
      </EmptyState>
    </div>
  )

  function cardOf(saved: Listed) {
    const { kind, name } = saved
    const props = {
      isJustSaved: name === lastSaved,
      onEdit() {
        setLastSaved(undefined)
        setOpen({ dialog: 'edit', kind, saved })
      },
      onDelete: () => setOpen({ dialog: 'delete', saved }),
    }
    if (isMcpServer(saved)) return <ServerCard key={name} server={saved} {...props} />
    return <ConnectionCard key={name} connection={saved} {...props} />
  }

  return (
    <Page title="Connections" description="APIs, databases, mail and MCP servers for your agents" actions={addButton}>
      <PageSection title="Services that agents can use">
        <QueryState query={listed} empty={empty}>
          {(all) => all.map(cardOf)}
        </QueryState>
      </PageSection>
      <OwnEndpoint />
      {open?.dialog === 'add' && (
        <AddDialog onChoose={(choice) => setOpen({ dialog: 'edit', ...choice })} onClose={close} />
      )}
      {open?.dialog === 'edit' && (
        <KindDialog
          {...open}
          takenNames={listed.data?.map(({ name }) => name) ?? []}
          onSaved={setLastSaved}
          onClose={close}
        />
      )}
      {open?.dialog === 'delete' && <DeleteDialog saved={open.saved} onClose={close} />}
    </Page>
  )
}

function DeleteDialog({ saved, onClose }: { saved: Listed; onClose(): void }) {
  const { name, version } = saved
  const procedure = isMcpServer(saved) ? client.mcp.delete : client.connections.delete
  return (
    <ConfirmDeletion
      named={{ kind: isMcpServer(saved) ? 'mcpServer' : 'connection', name }}
      title={`Delete ${name}?`}
      description="Its settings are erased, with any credential that was typed into them."
      onConfirm={() => procedure.mutate({ name, basedOn: version }).catch(toastIfStale)}
      onClose={onClose}
    />
  )
}
