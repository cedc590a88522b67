import { agentOfTool, type Tool, type ToolKind, toolNames, toolTitle } from '@skein/flow'
import { BookOpen, Bot, Brain, Code, Globe, type LucideIcon, Plug, Zap } from 'lucide-react'
import type { IconKind } from './kind-icon.tsx'
import type { Chip } from './summary.ts'

type ToolLook = {
  /** In a step's list of tools. */
  icon: LucideIcon
  /** On the step's node, where a tool looks like the kind of step that is nearest to it. */
  chipIcon: IconKind
  /** By default, the tool's title. */
  chipLabel?(tool: Tool): string
}

export const TOOL_LOOKS: Record<ToolKind, ToolLook> = {
  agent: { icon: Bot, chipIcon: 'subagent' },
  action: { icon: Zap, chipIcon: 'action' },
  http: { icon: Globe, chipIcon: 'http' },
  code: { icon: Code, chipIcon: 'code' },
  mcp: { icon: Plug, chipIcon: 'tool' },
  knowledge: { icon: BookOpen, chipIcon: 'search', chipLabel: (tool) => toolNames(tool).join() },
  memory: { icon: Brain, chipIcon: 'state', chipLabel: () => 'memory' },
}

export function chipOf(tool: Tool): Chip {
  const { chipIcon, chipLabel = toolTitle } = TOOL_LOOKS[tool.kind]
  const opens = agentOfTool(tool)
  return { label: chipLabel(tool), icon: chipIcon, ...(opens !== undefined && { opens }) }
}
