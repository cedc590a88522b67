import { type HttpSettings, MEMORY_TOOLS, type Step, type Tool, toolNames, toToolName } from '@skein/flow'
import { effectOfRequest, effectOfState, isSentOnce, MEMORY_EFFECTS, onMcpServer } from '../calls/effects.ts'

export type StepEffect = {
  /** What the call notes as its `effect`. With `anyTool`, only the end of that, after a tool's name. */
  description: string
  tool?: string
  anyTool?: boolean
  /** The journal knows whether such a call has left. */
  isSentOnce?: boolean
}

const listed = (description: string | undefined, more?: Partial<StepEffect>): StepEffect[] =>
  description ? [{ description, ...more }] : []

const effectsOfRequest = (request: HttpSettings) =>
  listed(effectOfRequest(request), { isSentOnce: isSentOnce(request) })

function effectsOfTool(tool: Tool): StepEffect[] {
  switch (tool.kind) {
    case 'http':
      return effectsOfRequest(tool).map((effect) => ({ ...effect, tool: tool.name }))
    case 'mcp': {
      // Which tools a server has, and which of them only read, is known only once the step asks it.
      const where = onMcpServer(tool.server)
      const named = tool.allow?.map((name) => ({ description: `${name} ${where}`, tool: toToolName(name) }))
      return named ?? [{ description: where, anyTool: true }]
    }
    case 'memory':
      return [
        { description: MEMORY_EFFECTS.save, tool: MEMORY_TOOLS.save },
        { description: MEMORY_EFFECTS.forget, tool: MEMORY_TOOLS.forget },
      ]
    case 'agent':
    case 'code':
    case 'knowledge':
      return []
  }
}

/** What a step may change outside, read from its settings. The agents that it calls have their own. */
export function effectsOfStep(step: Step): StepEffect[] {
  switch (step.kind) {
    case 'http':
      return effectsOfRequest(step)
    case 'state':
      return listed(effectOfState(step))
    case 'llm':
      return (step.tools ?? []).flatMap(effectsOfTool)
    case 'approval':
    case 'branch':
    case 'code':
    case 'document':
    case 'search':
    case 'subagent':
    case 'transform':
      return []
  }
}

/** The approvals that a step may ask for, each as its path below the step. */
export function approvalsOfStep(step: Step): string[][] {
  if (step.kind === 'approval') return [[]]
  const guarded = step.kind === 'llm' ? (step.tools ?? []).filter((tool) => tool.approval) : []
  return guarded.flatMap((tool) =>
    tool.kind === 'mcp' && !tool.allow ? [[tool.server]] : toolNames(tool).map((name) => [name]),
  )
}
