// MCP servers serve as connections, and share their names.
import { CONNECTION_KINDS } from '@skein/connectors/connections'
import type { Org } from '../context.ts'
import type { McpServer } from '../mcp/servers.ts'
import type { SavedConnection } from './registry.ts'

export type NamedConnection = SavedConnection | McpServer

/** Its operations are what it listed last, and may change with no save. */
export const isMcpServer = (one: NamedConnection): one is McpServer => !Object.hasOwn(CONNECTION_KINDS, one.kind)

/** All that an action or an `sql` step may name. A command in `mcp.json` does not take a connection's place. */
export async function allConnections(org: Org): Promise<Map<string, NamedConnection>> {
  const { connections, mcpServers } = org.app
  return new Map<string, NamedConnection>([
    ...(await mcpServers.byName.get(org)),
    ...(await connections.saved.get(org)),
  ])
}

export async function connectionNamed(org: Org, name: string): Promise<NamedConnection | undefined> {
  const { connections, mcpServers } = org.app
  return (await connections.saved.get(org)).get(name) ?? (await mcpServers.byName.get(org)).get(name)
}
