import type { McpCall, McpPort } from '@skein/engine'
import { didYouMean, type JsonObject, namesUnder, type Reference, ValueError, valueFromVariables } from '@skein/flow'
import { VariableRepository } from '@skein/store/variables'
import type { OrgHandle } from '../../platform/org-handles.ts'
import { referencesIn } from './header-references.ts'

/** The variables that these headers name, as they are now. */
export async function variablesOfHeaders({ db }: OrgHandle, headers: Record<string, string>): Promise<JsonObject> {
  const names = namesUnder('var', referencesIn(headers))
  return names.length > 0 ? new VariableRepository(db).values(names) : {}
}

/** A server's headers may be changed while a run waits, and then name a variable that it did not start with. */
export function withLaterVariables(org: OrgHandle, port: McpPort): McpPort {
  const extend = (call: McpCall): McpCall => ({
    ...call,
    fillHeaders: async (headers) => call.fillHeaders(headers, await variablesOfHeaders(org, headers)),
  })
  return {
    listTools: (server, call) => port.listTools(server, extend(call)),
    callTool: (server, tool, args, call) => port.callTool(server, tool, args, extend(call)),
  }
}

/** Why references in a header could not be filled from these variables. What needs a run is not judged. */
export function variableFaultsIn(references: readonly Reference[], variables: JsonObject): string[] {
  return references.flatMap((reference) => {
    const missing = namesUnder('var', [reference]).filter((name) => !Object.hasOwn(variables, name))
    if (missing.length > 0)
      return missing.map((name) => `There is no variable ${name}.${didYouMean(name, Object.keys(variables))}`)
    try {
      valueFromVariables(reference, variables)
      return []
    } catch (error) {
      if (error instanceof ValueError) return [error.message]
      throw error
    }
  })
}
