import { useQuery } from '@tanstack/react-query'
import { Link } from '@tanstack/react-router'
import { trpc } from '../../api/trpc.ts'
import { CodeBlock, PageSection } from '../../ui/index.ts'
import { BuilderEndpoint } from './builder-endpoint.tsx'

export function OwnEndpoint() {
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
    <>
      <PageSection title="Your agents as an MCP server" description={description}>
        <CodeBlock label="client settings" text={JSON.stringify({ mcpServers: { skein } }, null, 2)} />
      </PageSection>
      <BuilderEndpoint url={`${skein.url}/builder`} />
    </>
  )
}
