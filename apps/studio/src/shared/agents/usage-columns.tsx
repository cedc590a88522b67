import { type Column, RelativeTime } from '../../ui/index.ts'
import { AgentLinks } from '../links/agent-link.tsx'

type Row = {
  usedBy: { slug: string }[]
  connections?: string[]
  mcpServers?: string[]
  updatedAt: string
  updatedBy: string
}

/** For the table of secrets and that of variables. */
export const USAGE_COLUMNS: Column<Row>[] = [
  {
    header: 'Used by',
    cell: ({ usedBy, connections = [], mcpServers = [] }) => (
      <>
        {connections.map((name) => (
          <p key={name}>The connection {name}</p>
        ))}
        {mcpServers.map((server) => (
          <p key={server}>The MCP server {server}</p>
        ))}
        <AgentLinks
          slugs={usedBy.map(({ slug }) => slug)}
          none={connections.length + mcpServers.length > 0 ? '' : 'No agent'}
        />
      </>
    ),
  },
  {
    header: 'Set',
    className: 'text-soft',
    cell: ({ updatedAt, updatedBy }) => (
      <>
        <RelativeTime at={updatedAt} /> by {updatedBy}
      </>
    ),
  },
]
