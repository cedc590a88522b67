import { McpConnections, type McpServerConfig, type RemoteServer } from '@skein/connectors/mcp'
import { listMcpServerRows, type McpServerRow } from '@skein/store/mcp'
import { type Org, perApp, perOrg } from '../base/app.ts'
import { cachePerOrg } from '../base/shared.ts'
import { operatorServers } from './operator-servers.ts'

export const mcpConnections = perApp((app) => new McpConnections(app.settings.limits))

export function toRemoteServer({ app }: Org, { url, sealedHeaders }: McpServerRow): RemoteServer {
  return { url, headers: JSON.parse(app.cipher.decrypt(sealedHeaders)) }
}

/** An organization's servers by name. Headers are decrypted only on use, so that names can be read without the key. */
export const mcpServers = cachePerOrg('mcp servers', async (org) => {
  const servers = new Map<string, () => McpServerConfig>()
  for (const row of await listMcpServerRows(org.db)) servers.set(row.name, () => toRemoteServer(org, row))
  for (const [name, server] of operatorServers(org)) servers.set(name, () => server)
  return servers
})

export const mcpPort = perOrg((org) =>
  mcpConnections(org.app).port({ scope: org.id, find: async (name) => (await mcpServers(org).get()).get(name)?.() }),
)
