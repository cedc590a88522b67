import { queryOptions } from '@tanstack/react-query'
import { Semaphore } from 'async-mutex'
import { client, trpc } from './trpc.ts'

/** A browser has six connections to one server, and MCP servers that hang must not hold them all. */
export const mcpRequests = new Semaphore(3)

/** An MCP server's tools. The request is aborted once nothing shows its answer. */
export const mcpToolsQuery = (name: string) =>
  queryOptions({
    queryKey: trpc.mcp.tools.queryKey({ name }),
    queryFn: ({ signal }) => mcpRequests.runExclusive(() => client.mcp.tools.query({ name }, { signal })),
  })
