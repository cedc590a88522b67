import { agentOfTool, type Tool, type ToolKind, toolNames, toolTitle } from '@skein/flow'
import { BookOpen, Bot, Brain, Code, Globe, type LucideIcon, Plug, Table2, Zap } from 'lucide-react'
import type { IconKind } from './kind-icon.tsx'
import type { Chip } from './summary.ts'

type ToolLook = {
  /** In a step's list of tools. */
  icon: LucideIcon
  /** On the step's node, where a tool looks like the kind of step that is nearest to it. */
  chipIcon: IconKind
  /** For a kind of which a step may have two with one title. */
  title?(tool: Tool): string
  /** By default, the tool's title. */
  chipLabel?(tool: Tool): string
}

export const TOOL_LOOKS: Record<ToolKind, ToolLook> = {
  agent: { icon: Bot, chipIcon: 'subagent' },
  action: { icon: Zap, chipIcon: 'action', title: (tool) => toolNames(tool).join() },
  sql: { icon: Table2, chipIcon: 'sql', title: (tool) => toolNames(tool).join() },
  http: { icon: Globe, chipIcon: 'http' },
  code: { icon: Code, chipIcon: 'code' },
  mcp: { icon: Plug, chipIcon: 'tool' },
  knowledge: { icon: BookOpen, chipIcon: 'search', chipLabel: (tool) => toolNames(tool).join() },
  memory: { icon: Brain, chipIcon: 'state', chipLabel: () => 'memory' },
}

export const titleOf = (tool: Tool) => (TOOL_LOOKS[tool.kind].title ?? toolTitle)(tool)

export function chipOf(tool: Tool): Chip {
  const { chipIcon, chipLabel = titleOf } = TOOL_LOOKS[tool.kind]
  const opens = agentOfTool(tool)
  return { label: chipLabel(tool), icon: chipIcon, ...(opens !== undefined && { opens }) }
}
