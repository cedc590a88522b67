import { type JsonObject, toolNames } from '@skein/flow'
import { textOfFields } from '../conversation/history.ts'
import { callAgent, findAgent } from '../run/agent.ts'
import { type Callable, callable, type ToolExecutor } from './tool.ts'

/** What a sub-agent's outputs say to the model that called it. */
export function resultForModel(outputs: JsonObject): string {
  const text = textOfFields(outputs)
  return text.trim() ? text : '(The agent finished, and had nothing to say.)'
}

export const agent: ToolExecutor<'agent'> = {
  callables(tool, _at, { unit }) {
    const callee = findAgent(unit.runtime, tool)
    const { description, name: title, slug, inputs = {} } = callee.document
    const run: Callable['call'] = async (input, call) =>
      resultForModel(await callAgent(call.unit, call.frame, { agent: callee, input, share: tool.share, fresh: true }))
    return toolNames(tool).map((name) => ({
      ...callable(name, description ?? `Run the agent ${title ?? slug}.`, inputs, run),
      holdsRuns: true,
    }))
  },
}
