import type { McpServerConfig } from '../../mcp/config.ts'
import { credentialsOf } from '../../mcp/credentials.ts'
import type { ConnectionDefinition } from '../definition.ts'

export type McpSettings = { kind: 'mcp' } & McpServerConfig

/** A server's address and a command's settings take no references, so they have no role. */
export const mcp: ConnectionDefinition<McpSettings & { headers?: unknown }> = {
  label: 'MCP server',
  roles: { headers: { is: 'header' } },
  credentials: credentialsOf,
}
