// The one way to the building tools, for the MCP endpoint and for the studio's assistant.
import type { McpTool } from '@skein/engine'
import { didYouMean, documentToYaml } from '@skein/flow'
import { allows, requireAgents, requirePermission } from '../access/rights/permissions.ts'
import { ApiError, faultOf, notFound } from '../platform/errors.ts'
import { parametersOf, readArguments } from './arguments.ts'
import type { ToolResult } from './tools/definition.ts'
import { BUILDING_TOOLS } from './tools/index.ts'
import type { Workspace } from './workspace.ts'

/** Those that the caller has the right to use. */
export function listBuildingTools({ scope }: Workspace): (McpTool & { title: string })[] {
  return BUILDING_TOOLS.filter(({ permission }) => allows(scope.actor.permissions, permission)).map((tool) => {
    const { name, title, description, readOnly } = tool
    return { name, title, description, readOnly, idempotent: readOnly, parameters: parametersOf(tool.input) }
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
  const args = readArguments(tool.input, given)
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
