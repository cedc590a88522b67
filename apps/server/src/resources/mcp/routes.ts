import { remoteServerSchema } from '@skein/connectors/mcp'
import { emptySchema } from '../../platform/http/answers.ts'
import { withoutVersion } from '../../platform/stale.ts'
import { route } from '../context.ts'
import { checkedName } from '../names.ts'
import { mcpServerListSchema, mcpServerSchema, mcpToolListSchema } from './answers.ts'
import { saveMcpServer } from './save.ts'
import { deleteMcpServer, listMcpServers } from './service.ts'
import { listMcpTools } from './tools.ts'

export const mcpServerRoutes = [
  route({
    method: 'GET',
    path: '/mcp-servers',
    permission: 'connections:manage',
    summary: 'List the MCP servers that agents can use',
    answers: { 200: mcpServerListSchema },
    handle: async ({ scope }) => ({ servers: (await listMcpServers(scope)).map(withoutVersion) }),
  }),
  route({
    method: 'PUT',
    path: '/mcp-servers/{name}',
    permission: 'connections:manage',
    summary: 'Add or replace an MCP server, unless its tools would break a live agent',
    body: remoteServerSchema,
    answers: { 200: mcpServerSchema },
    handle: ({ scope, params, body }) => saveMcpServer(scope, checkedName(params), body),
  }),
  route({
    method: 'DELETE',
    path: '/mcp-servers/{name}',
    permission: 'connections:manage',
    summary: 'Delete an MCP server that no live agent needs',
    answers: { 200: emptySchema },
    handle: ({ scope, params }) => deleteMcpServer(scope, checkedName(params)),
  }),
  route({
    method: 'GET',
    path: '/mcp-servers/{name}/tools',
    permission: 'drafts:write',
    summary: 'Ask an MCP server for its tools',
    answers: { 200: mcpToolListSchema },
    handle: async ({ scope, params }) => ({ tools: await listMcpTools(scope, checkedName(params)) }),
  }),
]
