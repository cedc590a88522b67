import { useQuery } from '@tanstack/react-query'
import { Link } from '@tanstack/react-router'
import { Plug, Plus } from 'lucide-react'
import { useState } from 'react'
import { toastIfStale } from '../../api/toast-if-stale.ts'
import { client, trpc } from '../../api/trpc.ts'
import { ConfirmDeletion } from '../../shared/agents/dependents.tsx'
import { Button, CodeBlock, EmptyState, Page, PageSection, QueryState } from '../../ui/index.ts'
import { ServerCard } from './server-card.tsx'
import { type McpServer, ServerDialog } from './server-dialog.tsx'

type Open = { dialog: 'edit'; server?: McpServer } | { dialog: 'delete'; server: McpServer }

export function McpPage() {
  const servers = useQuery(trpc.mcp.list.queryOptions())
  const [open, setOpen] = useState<Open>()
  const close = () => setOpen(undefined)

  const add = (
    <Button variant="primary" icon={Plus} onClick={() => setOpen({ dialog: 'edit' })}>
      Add server
    </Button>
  )
  const empty = (
    <div className="card">
      <EmptyState icon={Plug} title="No MCP servers yet">
        Add one by its address, then give its tools to a model step.
      </EmptyState>
    </div>
  )

  return (
    <Page title="MCP servers" description="Tools for your agents, and your agents as tools" actions={add}>
      <PageSection title="Servers that agents can use">
        <QueryState query={servers} empty={empty}>
          {(rows) =>
            rows.map((server) => (
              <ServerCard
                key={server.name}
                server={server}
                onEdit={() => setOpen({ dialog: 'edit', server })}
                onDelete={() => setOpen({ dialog: 'delete', server })}
              />
            ))
          }
        </QueryState>
      </PageSection>
      <OwnEndpoint />
      {open?.dialog === 'edit' && (
        <ServerDialog server={open.server} takenNames={servers.data?.map(({ name }) => name) ?? []} onClose={close} />
      )}
      {open?.dialog === 'delete' && (
        <ConfirmDeletion
          named={{ kind: 'mcpServer', name: open.server.name }}
          title={`Delete ${open.server.name}?`}
          description="Its address and headers are erased."
          onConfirm={() =>
            client.mcp.delete.mutate({ name: open.server.name, basedOn: open.server.version }).catch(toastIfStale)
          }
          onClose={close}
        />
      )}
    </Page>
  )
}

function OwnEndpoint() {
  const { data: path } = useQuery(trpc.mcp.endpoint.queryOptions())
  if (!path) return null
  const skein = { type: 'http', url: location.origin + path, headers: { Authorization: 'Bearer YOUR_API_KEY' } }
  const description = (
    <>
      Every deployed agent is a tool at this address. Give your MCP client these settings, with an{' '}
      <Link to="/settings/keys" className="link">
        API key
      </Link>
      .
    </>
  )
  return (
    <PageSection title="Your agents as an MCP server" description={description}>
      <CodeBlock label="client settings" text={JSON.stringify({ mcpServers: { skein } }, null, 2)} />
    </PageSection>
  )
}
