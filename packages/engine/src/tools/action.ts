import { effectOfAction, inputLeftBy, nameOfActionTool } from '@skein/flow'
import { callAction, findCallee } from '../calls/action.ts'
import { shortened } from '../values/start-of.ts'
import { withTimeout } from '../work/timeout.ts'
import { type Callable, callable, type ToolExecutor } from './tool.ts'

const SHOWN_OF_FIXED = 1000

export const action: ToolExecutor<'action'> = {
  async callables(tool, at, { unit }) {
    const { operation } = await findCallee(unit, tool)
    const told = tool.description ?? [operation.summary, operation.description].filter(Boolean).join('\n\n')
    const call: Callable['call'] = async (args, context) =>
      withTimeout(context.unit, tool.timeoutMs, 'The call', () => callAction(context, tool, at, args))
    const explain: Callable['explain'] = (values) => {
      const fixed = Object.keys(tool.input ?? {}).length > 0 ? values.text([...at, 'input']) : ''
      return `It calls ${effectOfAction(tool)}${fixed && `, with these inputs fixed: ${shortened(fixed, SHOWN_OF_FIXED)}`}`
    }
    const params = inputLeftBy(tool.input ?? {}, operation)
    return [{ ...callable(nameOfActionTool(tool), told, params, call), asGiven: true, explain }]
  },
}
