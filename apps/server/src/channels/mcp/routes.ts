import { WithStatus } from '../../platform/http/answers.ts'
import { route } from '../context.ts'
import { jsonRpcErrorSchema, mcpAnswers } from './answers.ts'

const NO_SESSIONS = {
  jsonrpc: '2.0',
  id: null,
  error: { code: -32_000, message: 'Send MCP requests by POST' },
} as const

export const mcpEndpointRoutes = [
  route({
    method: 'POST',
    path: '/mcp',
    permission: 'runs:execute',
    agents: 'handler-checks',
    summary: 'Call deployed agents as MCP tools',
    answers: mcpAnswers,
    handle: async ({ scope, request, reply }) => (await import('./endpoint.ts')).answerMcp(scope, request, reply),
  }),
  ...(['GET', 'DELETE'] as const).map((method) =>
    route({
      method,
      path: '/mcp',
      permission: 'runs:execute',
      agents: 'none-involved',
      summary: 'Tell an MCP client that there are no sessions',
      answers: { 405: jsonRpcErrorSchema },
      handle: () => new WithStatus(405, NO_SESSIONS, { allow: 'POST' }),
    }),
  ),
]
