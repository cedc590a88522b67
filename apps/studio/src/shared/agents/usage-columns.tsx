import { type Column, RelativeTime } from '../../ui/index.ts'
import { AgentLinks } from '../links/agent-link.tsx'

type Row = { usedBy: { slug: string }[]; mcpServers?: string[]; updatedAt: string; updatedBy: string }

/** For the table of secrets and that of variables. */
export const USAGE_COLUMNS: Column<Row>[] = [
  {
    header: 'Used by',
    cell: ({ usedBy, mcpServers = [] }) => (
      <>
        {mcpServers.map((server) => (
          <p key={server}>The MCP server {server}</p>
        ))}
        <AgentLinks slugs={usedBy.map(({ slug }) => slug)} none={mcpServers.length > 0 ? '' : 'No agent'} />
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
