import { mapValues } from '@skein/flow'
import { onTestFinished } from 'vitest'
import { McpConnections } from '../../src/mcp/index.ts'
import { mcpServer } from '../support/mcp-server.ts'

export const never = () => new Promise(() => {})
export const echo = { run: ({ text }) => text }
export const as = (user = 'ada', signal = new AbortController().signal) => ({ user, signal })

export function portTo(config, timing?, resultBytes = 100_000) {
  const connections = new McpConnections({ resultBytes }, timing)
  onTestFinished(() => connections.close())
  const filled = (user) =>
    config.headers ? { ...config, headers: mapValues(config.headers, (value) => value.replace('USER', user)) } : config
  return {
    listTools: (name, { user, signal }) => connections.listTools(filled(user), { scope: 'org', name, signal }),
    callTool: (name, tool, args, { user, signal }) =>
      connections.callTool(filled(user), tool, args, { scope: 'org', name, signal }),
  }
}

export async function start(tools, { timing, ...options } = {}) {
  const server = await mcpServer(tools, options)
  onTestFinished(server.close)
  const port = portTo({ url: server.url, headers: { 'x-user': 'USER' } }, timing)
  return { server, port, call: (tool, args = {}, caller = as()) => port.callTool('tickets', tool, args, caller) }
}
