import type { McpSettings } from '@skein/connectors/connections'
import type { CommandServer, RemoteServer } from '@skein/connectors/mcp'
import { currentOperationSets } from '@skein/store/connections'
import { listMcpServerRows, type McpServerRow } from '@skein/store/mcp'
import { DEFAULT_ORG } from '../../access/orgs/service.ts'
import type { Cipher } from '../../platform/cipher.ts'
import type { Platform } from '../../platform/context.ts'
import { OrgCache } from '../../platform/org-cache.ts'
import type { OrgHandle } from '../../platform/org-handles.ts'
import { versionOf } from '../../platform/stale.ts'
import { type OperationSets, setOfOperations } from '../connections/operation-sets.ts'
import { CONNECTIONS_TOPIC, type Connection } from '../connections/registry.ts'
import type { OperatorServers } from './operator-servers.ts'

/** `operations` are the tools that it listed last. They have no `id` if it never has. */
export type McpServer = Connection<McpSettings> & { version: string }

/** The headers are sealed afresh at every save. */
export const versionOfServer = ({ sealedHeaders }: McpServerRow) => versionOf(sealedHeaders)

export function toRemoteServer(cipher: Cipher, { url, sealedHeaders }: McpServerRow): RemoteServer {
  return { url, headers: JSON.parse(cipher.decrypt(sealedHeaders)) }
}

const NO_TOOLS = setOfOperations([])

export function serverOfRow(cipher: Cipher, row: McpServerRow, operations = NO_TOOLS): McpServer {
  const settings = (): McpSettings => ({ kind: 'mcp', ...toRemoteServer(cipher, row) })
  return { name: row.name, kind: 'mcp', settings, operations, version: versionOfServer(row) }
}

/** Each organization's MCP servers: those that an admin saved, and the operator's commands. */
export class McpServers {
  readonly byName: OrgCache<Map<string, McpServer>>

  constructor(
    private readonly app: Pick<Platform, 'cipher' | 'peers' | 'orgs'>,
    private readonly sets: OperationSets,
    private readonly operatorServers: OperatorServers,
  ) {
    this.byName = new OrgCache(app, CONNECTIONS_TOPIC, (org) => this.read(org))
  }

  /** The local commands that `mcp.json` gives this organization. */
  setByOperator({ slug }: OrgHandle): [name: string, server: CommandServer][] {
    return Object.entries(this.operatorServers)
      .filter(([, { orgs = [DEFAULT_ORG] }]) => orgs.includes(slug))
      .map(([name, { command, args, env, cwd }]) => [name, { command, args, env, cwd }])
  }

  private async read(org: OrgHandle): Promise<Map<string, McpServer>> {
    const sets = new Map((await currentOperationSets(org.db)).map((set) => [set.connection, set]))
    const toolsOf = (name: string) => {
      const set = sets.get(name)
      return set ? this.sets.open(org, set) : NO_TOOLS
    }
    const saved = (await listMcpServerRows(org.db)).map((row) => serverOfRow(this.app.cipher, row, toolsOf(row.name)))
    const commands = this.setByOperator(org).map(([name, command]): McpServer => {
      return {
        name,
        kind: 'mcp',
        settings: () => ({ kind: 'mcp', ...command }),
        operations: toolsOf(name),
        version: '',
      }
    })
    return new Map([...saved, ...commands].map((server) => [server.name, server]))
  }
}
