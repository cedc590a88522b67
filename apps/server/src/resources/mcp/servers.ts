import { type CommandServer, McpConnections, type McpServerConfig, type RemoteServer } from '@skein/connectors/mcp'
import { listMcpServerRows, type McpServerRow } from '@skein/store/mcp'
import { DEFAULT_ORG } from '../../access/orgs/service.ts'
import type { Cipher } from '../../platform/cipher.ts'
import type { Platform } from '../../platform/context.ts'
import { OrgCache } from '../../platform/org-cache.ts'
import type { OrgHandle } from '../../platform/org-handles.ts'
import { CONNECTIONS_TOPIC } from '../connections/registry.ts'
import type { OperatorServers } from './operator-servers.ts'

export function toRemoteServer(cipher: Cipher, { url, sealedHeaders }: McpServerRow): RemoteServer {
  return { url, headers: JSON.parse(cipher.decrypt(sealedHeaders)) }
}

/** Each organization's MCP servers, and the connections to them. */
export class McpServers {
  /** By name. Headers are decrypted only on use, so that names can be read without the key. */
  readonly configs: OrgCache<Map<string, () => McpServerConfig>>
  private readonly connections: McpConnections

  constructor(
    app: Pick<Platform, 'settings' | 'cipher' | 'peers' | 'orgs'>,
    private readonly operatorServers: OperatorServers,
  ) {
    this.connections = new McpConnections(app.settings.limits)
    this.configs = new OrgCache(app, CONNECTIONS_TOPIC, async (org) => {
      const servers = new Map<string, () => McpServerConfig>()
      for (const row of await listMcpServerRows(org.db)) servers.set(row.name, () => toRemoteServer(app.cipher, row))
      for (const [name, server] of this.setByOperator(org)) servers.set(name, () => server)
      return servers
    })
  }

  /** The local commands that `mcp.json` gives this organization. */
  setByOperator({ slug }: OrgHandle): [name: string, server: CommandServer][] {
    return Object.entries(this.operatorServers)
      .filter(([, { orgs = [DEFAULT_ORG] }]) => orgs.includes(slug))
      .map(([name, { command, args, env, cwd }]) => [name, { command, args, env, cwd }])
  }

  portOf(org: OrgHandle) {
    return this.connections.port({ scope: org.id, find: async (name) => (await this.configs.get(org)).get(name)?.() })
  }

  stop(): Promise<void> {
    return this.connections.close()
  }
}
