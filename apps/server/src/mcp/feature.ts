import { remoteServerSchema } from '@skein/connectors/mcp'
import type { Feature } from '../base/app.ts'
import { withoutVersion } from '../base/stale.ts'
import { route } from '../http/route.ts'
import { checkedName } from '../models/connections.ts'
import { operatorFile } from './operator-servers.ts'
import { mcpConnections, mcpServers } from './port.ts'
import { deleteMcpServer, listMcpServers, saveMcpServer } from './service.ts'
import { listMcpTools } from './tools.ts'

const NO_SESSIONS = { jsonrpc: '2.0', id: null, error: { code: -32_000, message: 'Send MCP requests by POST' } }

export const mcpFeature: Feature = {
  routes: [
    route({
      method: 'POST',
      path: '/mcp',
      permission: 'runs:execute',
      agents: 'handler-checks',
      summary: 'Call deployed agents as MCP tools',
      handle: async ({ scope, request, reply }) => (await import('./endpoint.ts')).answerMcp(scope, request, reply),
    }),
    ...(['GET', 'DELETE'] as const).map((method) =>
      route({
        method,
        path: '/mcp',
        permission: 'runs:execute',
        agents: 'none-involved',
        summary: 'Tell an MCP client that there are no sessions',
        handle: ({ reply }) => reply.code(405).header('allow', 'POST').send(NO_SESSIONS),
      }),
    ),
    route({
      method: 'GET',
      path: '/mcp-servers',
      permission: 'connections:manage',
      summary: 'List the MCP servers that agents can use',
      handle: async ({ scope }) => ({ servers: (await listMcpServers(scope)).map(withoutVersion) }),
    }),
    route({
      method: 'PUT',
      path: '/mcp-servers/{name}',
      permission: 'connections:manage',
      summary: 'Add or replace an MCP server',
      body: remoteServerSchema,
      handle: ({ scope, params, body }) => saveMcpServer(scope, checkedName(params), body),
    }),
    route({
      method: 'DELETE',
      path: '/mcp-servers/{name}',
      permission: 'connections:manage',
      summary: 'Delete an MCP server that no live agent needs',
      handle: ({ scope, params }) => deleteMcpServer(scope, checkedName(params)),
    }),
    route({
      method: 'GET',
      path: '/mcp-servers/{name}/tools',
      permission: 'agents:write',
      summary: 'Ask an MCP server for its tools',
      handle: async ({ scope, params }) => ({ tools: await listMcpTools(scope, checkedName(params)) }),
    }),
  ],
  start(app) {
    operatorFile(app)
  },
  stop: (app) => mcpConnections(app).close(),
  catalog: async (org) => ({ mcpServers: [...(await mcpServers(org).get()).keys()] }),
}
