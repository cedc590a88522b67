import type { Permission } from '../../access/rights/permissions.ts'
import { WithStatus } from '../../platform/http/answers.ts'
import { route, type Scope } from '../context.ts'
import { jsonRpcErrorSchema, mcpAnswers } from './answers.ts'
import type { Offer } from './endpoint.ts'

const NO_SESSIONS = {
  jsonrpc: '2.0',
  id: null,
  error: { code: -32_000, message: 'Send MCP requests by POST' },
} as const

/** The SDK and the tools are loaded on first use. */
const endpointRoutes = (
  path: string,
  permission: Permission,
  summary: string,
  offerTo: (scope: Scope) => Promise<Offer>,
) => [
  route({
    method: 'POST',
    path,
    permission,
    agents: 'handler-checks',
    summary,
    answers: mcpAnswers,
    handle: async ({ scope, request, reply }) =>
      (await import('./endpoint.ts')).answerMcp(await offerTo(scope), request, reply),
  }),
  ...(['GET', 'DELETE'] as const).map((method) =>
    route({
      method,
      path,
      permission,
      agents: 'none-involved',
      summary: 'Tell an MCP client that there are no sessions',
      answers: { 405: jsonRpcErrorSchema },
      handle: () => new WithStatus(405, NO_SESSIONS, { allow: 'POST' }),
    }),
  ),
]

export const mcpEndpointRoutes = [
  ...endpointRoutes('/mcp', 'runs:execute', 'Call deployed agents as MCP tools', async (scope) =>
    (await import('./agent-tools.ts')).agentTools(scope),
  ),
  ...endpointRoutes('/mcp/builder', 'agents:read', 'Build, test and evaluate drafts with MCP tools', async (scope) =>
    (await import('./builder-tools.ts')).builderTools(scope),
  ),
]
