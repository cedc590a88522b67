// The one way to the building tools, for the MCP endpoint and for the studio's assistant.
import type { McpTool } from '@skein/engine'
import { didYouMean, documentToYaml, type JsonObject } from '@skein/flow'
import * as z from 'zod'
import { allows, requireAgents, requirePermission } from '../access/rights/permissions.ts'
import { ApiError, faultOf, notFound, schemaError } from '../platform/errors.ts'
import type { ToolResult } from './tools/definition.ts'
import { BUILDING_TOOLS } from './tools/index.ts'
import type { Workspace } from './workspace.ts'

/** Those that the caller has the right to use. */
export function listBuildingTools({ scope }: Workspace): (McpTool & { title: string })[] {
  return BUILDING_TOOLS.filter(({ permission }) => allows(scope.actor.permissions, permission)).map((tool) => {
    const { $schema, ...parameters } = z.toJSONSchema(tool.input, { io: 'input', unrepresentable: 'any' })
    const { name, title, description, readOnly } = tool
    return { name, title, description, readOnly, idempotent: readOnly, parameters: parameters as JsonObject }
  })
}

export async function runBuildingTool(
  workspace: Workspace,
  name: string,
  given: unknown,
  signal: AbortSignal,
): Promise<ToolResult> {
  const tool = BUILDING_TOOLS.find((one) => one.name === name)
  if (!tool) {
    const names = listBuildingTools(workspace).map((one) => one.name)
    throw notFound(`There is no tool ${name}.${didYouMean(name, names)} The tools are ${names.join(', ')}.`)
  }
  const { actor } = workspace.scope
  requirePermission(actor, tool.permission)
  const { data: args, error } = tool.input.safeParse(given ?? {})
  if (error) throw schemaError(error)
  if (typeof args.agent === 'string') requireAgents(actor, [args.agent])
  return tool.run(workspace, args, { signal })
}

/** A refusal is a result too, so that the model can read it and mend its call. */
export async function callBuildingTool(workspace: Workspace, name: string, given: unknown, signal: AbortSignal) {
  try {
    const result = await runBuildingTool(workspace, name, given, signal)
    return { text: typeof result === 'string' ? result : documentToYaml(result), isError: false }
  } catch (err) {
    signal.throwIfAborted()
    if (!(err instanceof ApiError)) workspace.scope.app.log.error({ err, tool: name }, 'A building tool failed')
    return { text: (err instanceof ApiError ? err : faultOf(err)).message, isError: true }
  }
}
