import * as z from 'zod'
import { defineTool } from './definition.ts'
import { commonToolSettings, toToolName } from './settings.ts'

const schema = z.strictObject({
  kind: z.literal('mcp'),
  server: z.string(),
  allow: z.array(z.string()).optional(),
  ...commonToolSettings,
})

/** Ends the description of an effect, after the tool's name. */
export const onMcpServer = (server: string) => `on the MCP server ${server}`

export const mcp = defineTool(schema, {
  label: 'MCP server',
  blank: () => ({ server: '' }),
  title: { setting: 'server' },
  names: (tool) => tool.allow?.map(toToolName),
  args: () => ({}),
  slots: () => [],
  check: null,

  calls: null,
  effects: ({ server, allow }) => {
    // Which tools a server has, and which of them only read, is known only once the step asks it.
    const where = onMcpServer(server)
    const named = allow?.map((name) => ({ description: `${name} ${where}`, tool: toToolName(name) }))
    return named ?? [{ description: where, anyTool: true }]
  },
  keeps: null,
  needs: ({ server, allow }, at) => [{ kind: 'mcpServer', name: server, allow, path: [...at, 'server'] }],
  // The server's headers may read any context.
  shares: () => 'all',
})
