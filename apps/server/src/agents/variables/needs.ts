import { mapInSlices } from '@skein/engine'
import { type AgentDocument, allSteps, type JsonObject, needsOf, own, variablesIn } from '@skein/flow'
import { variablesByConnection } from '../../resources/connections/references.ts'
import type { Org } from '../context.ts'

/** The variables that documents name, and the connections and MCP servers that they use, whose settings may name more. */
export type VariableNeeds = { names: string[]; connections: string[] }

export async function variableNeedsOf(documents: readonly AgentDocument[]): Promise<VariableNeeds> {
  const needs = documents.flatMap((document) => allSteps(document).flatMap(needsOf))
  return {
    names: [...new Set((await mapInSlices(documents, variablesIn)).flat())],
    connections: [
      ...new Set(needs.flatMap(({ kind, name }) => (kind === 'mcpServer' || kind === 'connection' ? name : []))),
    ],
  }
}

const picked = new WeakMap<JsonObject, Map<string, JsonObject>>()

/** Those of `variables` that are needed, if any are. The same choice from the same `variables` is the same object. */
export async function neededVariables(
  org: Org,
  { names, connections }: VariableNeeds,
  variables: JsonObject,
): Promise<JsonObject | undefined> {
  const byConnection = connections.length > 0 ? await variablesByConnection(org) : undefined
  const wanted = [...new Set([...names, ...connections.flatMap((name) => own(byConnection, name) ?? [])])].sort()
  if (wanted.length === 0) return undefined
  const byNames = picked.get(variables) ?? new Map<string, JsonObject>()
  const key = wanted.join()
  const values =
    byNames.get(key) ?? Object.fromEntries(Object.entries(variables).filter(([name]) => wanted.includes(name)))
  picked.set(variables, byNames.set(key, values))
  return values
}
