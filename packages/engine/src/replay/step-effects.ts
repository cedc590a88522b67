import { type HttpSettings, MEMORY_TOOLS, type Step, type Tool, toolNames, toText, toToolName } from '@skein/flow'

export type StepEffect = {
  /** What the call notes as its `effect`. With `anyTool`, only the end of that, after a tool's name. */
  description: string
  tool?: string
  anyTool?: boolean
  /** The journal knows whether such a call has left. */
  isSentOnce?: boolean
}

function effectsOfRequest({ method = 'GET', url, idempotent }: HttpSettings): StepEffect[] {
  if (method === 'GET' || method === 'HEAD') return []
  return [{ description: `${method} ${url}`, isSentOnce: (method === 'POST' || method === 'PATCH') && !idempotent }]
}

function effectsOfTool(tool: Tool): StepEffect[] {
  switch (tool.kind) {
    case 'http':
      return effectsOfRequest(tool).map((effect) => ({ ...effect, tool: tool.name }))
    case 'mcp': {
      // Which tools a server has, and which of them only read, is known only once the step asks it.
      const where = `on the MCP server ${tool.server}`
      const named = tool.allow?.map((name) => ({ description: `${name} ${where}`, tool: toToolName(name) }))
      return named ?? [{ description: where, anyTool: true }]
    }
    case 'memory':
      return [
        { description: 'save a note to memory', tool: MEMORY_TOOLS.save },
        { description: 'forget a note', tool: MEMORY_TOOLS.forget },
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
      return step.op === 'get' ? [] : [{ description: `${step.op} of the state ${toText(step.key)}` }]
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
