import type { Json, JsonObject } from '@skein/flow'
import type { McpTool } from '../ports.ts'

/** The name stays as it is, because the server is called by it. */
export function redactMcpTool<T extends McpTool>(tool: T, redact: (value: Json) => Json): T {
  return { ...tool, description: redact(tool.description) as string, parameters: redact(tool.parameters) as JsonObject }
}
