import { fillSettings } from '@skein/connectors/connections'
import { CallError, type McpPort } from '@skein/engine'
import { calleeSettingsOf } from '../connections/port.ts'
import type { Org } from '../context.ts'

/** For a model step that takes a server's tools as the server lists them for that run. */
export function mcpPort(org: Org): McpPort {
  const { mcpSessions } = org.app.connections.drivers
  return {
    async server(name) {
      const settings = (await org.app.mcpServers.byName.get(org)).get(name)?.settings()
      if (!settings) throw new CallError('mcp-error', `There is no MCP server named "${name}" any more`)
      return {
        ...(await calleeSettingsOf(org, settings)),
        listTools: async ({ bindings, signal }) =>
          mcpSessions.listTools(fillSettings(settings, bindings), { scope: org.id, name, signal }),
        callTool: async (tool, args, { bindings, signal }) =>
          mcpSessions.callTool(fillSettings(settings, bindings), tool, args, { scope: org.id, name, signal }),
      }
    },
  }
}
