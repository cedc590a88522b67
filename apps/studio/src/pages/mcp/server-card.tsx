import { useQuery } from '@tanstack/react-query'
import { Pencil, RefreshCw, Trash2 } from 'lucide-react'
import { mcpToolsQuery } from '../../api/mcp-tools.ts'
import type { RouterOutputs } from '../../api/trpc.ts'
import { Badge, IconButton, messageOf, Notice, plural, Section } from '../../ui/index.ts'
import type { McpServer } from './server-dialog.tsx'

type Props = { server: McpServer; onEdit(): void; onDelete(): void }

const MOST_SHOWN_AT_FIRST = 8

export function ServerCard({ server: { name, url }, onEdit, onDelete }: Props) {
  const tools = useQuery({ ...mcpToolsQuery(name), refetchOnWindowFocus: false })
  const fixed = url === null && 'The operator set this server up in mcp.json'

  return (
    <section aria-label={name} className="card">
      <div className="flex items-center gap-2 max-md:flex-wrap py-2.5 pr-3 pl-4">
        <h3 className="wrap-anywhere font-medium max-md:grow">{name}</h3>
        <span className="min-w-0 grow truncate font-mono text-soft text-xs max-md:order-last max-md:basis-full">
          {url ?? 'a local command'}
        </span>
        {tools.isFetching ? (
          <Badge>Connecting…</Badge>
        ) : (
          <Badge tone={tools.error ? 'bad' : 'ok'}>{tools.error ? 'Not connected' : 'Connected'}</Badge>
        )}
        <IconButton size="sm" icon={RefreshCw} label={`Check ${name} again`} onClick={() => tools.refetch()} />
        <IconButton size="sm" icon={Pencil} label={`Edit ${name}`} disabled={fixed} onClick={onEdit} />
        <IconButton size="sm" icon={Trash2} label={`Delete ${name}`} disabled={fixed} onClick={onDelete} />
      </div>
      {tools.error && (
        <Notice tone="bad" className="mx-4 mb-3">
          {messageOf(tools.error)}
        </Notice>
      )}
      {tools.isSuccess && (
        <Section
          foldable
          title={plural(tools.data.length, 'tool')}
          defaultOpen={tools.data.length <= MOST_SHOWN_AT_FIRST}
          className="border-t border-b-0"
        >
          <ul className="grid wrap-anywhere grid-cols-[auto_1fr_auto] max-md:grid-cols-[1fr_1fr_auto] gap-x-4 gap-y-2">
            {tools.data.map((tool) => (
              <ToolRow key={tool.name} tool={tool} />
            ))}
          </ul>
        </Section>
      )}
    </section>
  )
}

function ToolRow({ tool }: { tool: RouterOutputs['mcp']['tools'][number] }) {
  return (
    <li className="col-span-3 grid grid-cols-subgrid items-baseline">
      <code>{tool.name}</code>
      <span className="wrap-anywhere line-clamp-2 text-soft" title={tool.description}>
        {tool.description}
      </span>
      <Badge tone={tool.idempotent ? 'neutral' : 'warn'} className="justify-self-end">
        {tool.readOnly ? 'Only reads' : tool.idempotent ? 'Safe to repeat' : 'May change things'}
      </Badge>
    </li>
  )
}
