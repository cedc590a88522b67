import { type Catalog, type OperationCall, own } from '@skein/flow'
import { queryOptions } from '@tanstack/react-query'
import { mcpRequests } from './mcp-tools.ts'
import { client, trpc } from './trpc.ts'

/** What the server knows of one operation's connection, with that operation's types. */
export function operationQuery({ connections, mcpServers }: Catalog, { connection: name, operation }: OperationCall) {
  const input = { wanted: [{ name, operation }] }
  const isLive = mcpServers.includes(name)
  return queryOptions({
    queryKey: [...trpc.connections.known.queryKey(input), own(connections, name)?.version],
    queryFn({ signal }) {
      const ask = () => client.connections.known.query(input, { signal })
      return isLive ? mcpRequests.runExclusive(ask) : ask()
    },
    // Asking is what renews an MCP server's list. Any other connection says by its version that it has changed.
    staleTime: isLive ? 0 : Number.POSITIVE_INFINITY,
  })
}
