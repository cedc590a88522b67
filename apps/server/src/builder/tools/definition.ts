import type * as z from 'zod'
import type { Permission } from '../../access/rights/permissions.ts'
import type { Workspace } from '../workspace.ts'

/** A model reads a text as it is, and anything else as YAML. */
export type ToolResult = string | Record<string, unknown>

export type BuildingTool<Input extends z.ZodObject = z.ZodObject> = {
  name: string
  title: string
  description: string
  permission: Permission
  /** It stores nothing that a person would notice. */
  readOnly: boolean
  /** An `agent` among the arguments is held to a key's list of agents before the tool runs. */
  input: Input
  /** Refuses with an `ApiError` whose message says what to do instead. */
  run(workspace: Workspace, args: z.infer<Input>, call: { signal: AbortSignal }): Promise<ToolResult>
}

export const defineTool = <Input extends z.ZodObject>(tool: BuildingTool<Input>) => tool as unknown as BuildingTool
