import type { Tool } from '@modelcontextprotocol/sdk/types.js'
import { afterAcceptance, CallError, mapInSlices } from '@skein/engine'
import { isFileValue, type JsonObject } from '@skein/flow'
import { refuseUnlessAllowed } from '../../http/addresses.ts'
import { redactJson } from '../../http/json.ts'
import type { McpConnection } from '../../mcp/connection.ts'
import { toStepResult, toToolResult } from '../../mcp/results.ts'
import type { McpConnections } from '../../mcp/sessions.ts'
import type { Driver, DriverCall } from '../definition.ts'
import { packOperation } from '../packed-operation.ts'
import type { McpSettings } from './definition.ts'
import { operationOfTool } from './operations.ts'

/** A command runs on Skein's own machine. */
const hostOf = (settings: McpSettings) =>
  'url' in settings ? new URL(settings.url).hostname.replace(/^\[|\]$/g, '') : 'localhost'

export function createDriver({ mcpSessions }: { mcpSessions: McpConnections }): Driver<McpSettings> {
  async function ask<T>(settings: McpSettings, call: DriverCall, act: (session: McpConnection) => Promise<T>) {
    refuseUnlessAllowed(hostOf(settings), call.allowedHosts)
    return mcpSessions.use(call, settings, act).catch((error) => {
      if (error instanceof CallError && error.code === 'limit-exceeded') throw afterAcceptance(error)
      if (!(error instanceof CallError) || error.code !== 'mcp-error') throw error
      throw new CallError(error.turnedDown ? 'tool-error' : 'connection-error', error.message, error)
    })
  }
  const listTools = (settings: McpSettings, call: DriverCall) =>
    ask(settings, call, (session) => session.listTools(call.signal))

  return {
    async describe(settings, call) {
      const tools = await mapInSlices(await listTools(settings, call), (tool) =>
        // The name stays as it is, because the server is called by it.
        operationOfTool({ ...(redactJson(tool as JsonObject, call.redact) as Tool), name: tool.name }),
      )
      return {
        about: {},
        index: tools.map(({ operation: { name, summary, effect, description } }) => {
          return { name, summary, effect, words: description }
        }),
        packed: await mapInSlices(tools, packOperation),
      }
    },

    async test(settings, call) {
      const { length } = await listTools(settings, call)
      return { isVerified: true, message: `The server lists ${length} ${length === 1 ? 'tool' : 'tools'}.` }
    },

    async call(settings, { operation, input }, call) {
      if (!operation) throw new Error('A call to an MCP server names no tool')
      const answer = await ask(settings, call, (session) => session.callTool(operation.name, input, call.signal))
      const { text, data } = toStepResult(answer)
      if (answer.isError === true) throw new CallError('tool-error', toToolResult(answer).text, { turnedDown: true })
      call.onBytes?.(text.length)
      // The engine takes a value of this shape for a stored file, whose credentials are hidden already.
      return { text, data: isFileValue(data) ? redactJson(data, call.redact) : data }
    },
  }
}
