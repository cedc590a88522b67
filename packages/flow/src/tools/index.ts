import * as z from 'zod'
import type { KnownConnections } from '../connections/operation.ts'
import type { Share } from '../document/primitives.ts'
import type { Effect, KeptData } from '../kinds/definition.ts'
import { action } from './action.ts'
import { agent } from './agent.ts'
import { code } from './code.ts'
import type { ToolDefinition } from './definition.ts'
import { http } from './http.ts'
import { knowledge } from './knowledge.ts'
import { mcp } from './mcp.ts'
import { memory } from './memory.ts'
import { sql } from './sql.ts'

export const TOOL_KINDS = { agent, action, sql, http, code, mcp, knowledge, memory }

export type ToolKind = keyof typeof TOOL_KINDS
export type ToolOf<K extends ToolKind> = z.infer<(typeof TOOL_KINDS)[K]['schema']>
export type Tool = { [K in ToolKind]: ToolOf<K> }[ToolKind]

export const TOOL_KIND_NAMES = Object.keys(TOOL_KINDS) as ToolKind[]

type ToolSchema = (typeof TOOL_KINDS)[ToolKind]['schema']
export const toolSchema = z.discriminatedUnion(
  'kind',
  TOOL_KIND_NAMES.map((kind) => TOOL_KINDS[kind].schema) as [ToolSchema, ...ToolSchema[]],
)

export function definitionOfTool(tool: Tool): ToolDefinition<Tool> {
  return TOOL_KINDS[tool.kind] as ToolDefinition<Tool>
}

export function newTool<K extends ToolKind>(kind: K, freeName: string): ToolOf<K> {
  return { kind, ...TOOL_KINDS[kind].blank(freeName) } as ToolOf<K>
}

/** The settings by which a tool of some kind goes. */
export const TOOL_TITLE_SETTINGS: string[] = Object.values(TOOL_KINDS).flatMap(({ title }) =>
  'setting' in title ? [title.setting] : [],
)

export function toolTitle(tool: Tool): string {
  const { title } = definitionOfTool(tool)
  return 'text' in title ? title.text : String(tool[title.setting])
}

/** The names that a model sees, as far as they are known beforehand. */
export const toolNames = (tool: Tool): string[] => definitionOfTool(tool).names(tool) ?? []

/** The agent that the tool runs. */
export const agentOfTool = (tool: Tool): string | undefined => definitionOfTool(tool).calls?.(tool, [])[0]?.agent
export const effectsOfTool = (tool: Tool, known?: KnownConnections): Effect[] =>
  definitionOfTool(tool).effects?.(tool, known) ?? []
export const keptByTool = (tool: Tool): KeptData[] => definitionOfTool(tool).keeps?.(tool) ?? []
export const sharedByTool = (tool: Tool): Share => definitionOfTool(tool).shares?.(tool) ?? []
