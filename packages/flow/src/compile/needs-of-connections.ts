import { own } from '../json.ts'
import type { Need } from '../kinds/definition.ts'
import { needsOf, type Step } from '../kinds/index.ts'

const NEEDED_BY: Partial<Record<Need['kind'], (name: string) => string>> = {
  mcpServer: (name) => `the headers of the MCP server ${name} need`,
  connection: (name) => `the connection ${name} needs`,
}

/** The secrets or variables in `byConnection` that a step needs through its connections and MCP servers. */
export function neededThroughConnections(step: Step, byConnection: Record<string, string[]> | undefined) {
  return needsOf(step).flatMap(({ kind, name: connection, path }) => {
    const neededBy = NEEDED_BY[kind]?.(connection)
    return ((neededBy && own(byConnection, connection)) || []).map((name) => ({ name, path, neededBy }))
  })
}
