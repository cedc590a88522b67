import { mapValues } from '@skein/flow'
import { onTestFinished } from 'vitest'
import { McpConnections } from '../../src/mcp/index.ts'
import { mcpServer } from '../support/mcp-server.ts'

export const never = () => new Promise(() => {})
export const echo = { run: ({ text }) => text }
export const as = (user = 'ada', signal = new AbortController().signal) => ({
  signal,
  hide() {},
  fillHeaders: async (templates) => mapValues(templates, (value) => value.replace('<<context.user>>', user)),
})

export function portTo(config, timing?, resultBytes = 100_000) {
  const connections = new McpConnections({ resultBytes }, timing)
  onTestFinished(() => connections.close())
  return connections.port({ scope: 'org', find: async () => config })
}

export async function start(tools, { timing, ...options } = {}) {
  const server = await mcpServer(tools, options)
  onTestFinished(server.close)
  const port = portTo({ url: server.url, headers: { 'x-user': '<<context.user>>' } }, timing)
  return { server, port, call: (tool, args = {}, caller = as()) => port.callTool('tickets', tool, args, caller) }
}
