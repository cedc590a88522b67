import type { Catalog, OperationCall } from '@skein/flow'
import { queryOptions } from '@tanstack/react-query'
import { mcpRequests } from './mcp-tools.ts'
import { client, trpc } from './trpc.ts'

/** What the server knows of one operation's connection, with that operation's types. */
export function operationQuery({ connections, mcpServers }: Catalog, { connection: name, operation }: OperationCall) {
  const input = { wanted: [{ name, operation }] }
  const version = connections?.[name]?.version
  return queryOptions({
    queryKey: [...trpc.connections.known.queryKey(input), version],
    queryFn({ signal }) {
      const ask = () => client.connections.known.query(input, { signal })
      return mcpServers.includes(name) ? mcpRequests.runExclusive(ask) : ask()
    },
    staleTime: version === undefined ? 0 : Number.POSITIVE_INFINITY,
  })
}
