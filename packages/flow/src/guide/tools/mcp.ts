import type { ToolWords } from '../words.ts'
import { agentWithTool } from './example.ts'

export const mcp: ToolWords<'mcp'> = {
  summary: 'Offer the tools of an MCP server',
  settings: {
    server: 'The name of the server.',
    allow: 'The only tools that the model gets. It gets all of them otherwise.',
  },
  rules: ['To call one tool with no model, use an `action` step with the server as its connection.'],
  examples: [agentWithTool('- { kind: mcp, server: tracker, allow: [search_issues] }')],
}
