import { inputLeftBy, nameOfActionTool } from '@skein/flow'
import { callAction, findCallee } from '../calls/action.ts'
import { withTimeout } from '../work/timeout.ts'
import { type Callable, callable, type ToolExecutor } from './tool.ts'

export const action: ToolExecutor<'action'> = {
  async callables(tool, at, { unit }) {
    const { operation } = await findCallee(unit, tool)
    const told = tool.description ?? [operation.summary, operation.description].filter(Boolean).join('\n\n')
    const call: Callable['call'] = async (args, context) =>
      withTimeout(context.unit, tool.timeoutMs, 'The call', () => callAction(context, tool, at, args))
    return [
      { ...callable(nameOfActionTool(tool), told, inputLeftBy(tool.input ?? {}, operation), call), asGiven: true },
    ]
  },
}
