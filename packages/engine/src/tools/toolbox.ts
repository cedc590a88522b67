import type { StepOf, Tool } from '@skein/flow'
import { CallError } from '../ports.ts'
import type { StepContext } from '../run/step-context.ts'
import { delegationTools } from './delegation.ts'
import { executorOfTool } from './index.ts'
import type { Callable, Toolbox } from './tool.ts'

export async function openToolbox(step: StepOf<'llm'>, context: StepContext): Promise<Toolbox> {
  const tools = step.tools ?? []
  const discovered = await discoverAll(tools, context)
  const callables: Callable[] = []
  for (const [i, tool] of tools.entries()) {
    const source = { tool, at: ['tools', i] }
    const executor = executorOfTool(tool.kind)
    const own = 'callables' in executor ? await executor.callables(tool, source.at, context) : discovered.get(tool)
    for (const one of own ?? []) callables.push({ ...one, source })
  }
  const toolbox = new Map<string, Callable>()
  for (const one of [...callables, ...(step.delegation ? delegationTools(step.delegation, context) : [])]) {
    const { name } = one.spec
    if (toolbox.has(name))
      throw new CallError('invalid-input', `Two tools are named ${name}. List the MCP server's tools in allow`)
    toolbox.set(name, one)
  }
  return toolbox
}

async function discoverAll(tools: Tool[], context: StepContext): Promise<Map<Tool, Callable[] | undefined>> {
  const discovered = new Map<Tool, Callable[] | undefined>()
  for (const kind of new Set(tools.map((tool) => tool.kind))) {
    const executor = executorOfTool(kind)
    if (!('discover' in executor)) continue
    const ofKind = tools.filter((tool) => tool.kind === kind)
    const lists = await executor.discover(ofKind, context)
    for (const [i, tool] of ofKind.entries()) discovered.set(tool, lists[i])
  }
  return discovered
}
