import { runCode } from '../calls/code.ts'
import { callable, type ToolExecutor } from './tool.ts'

export const code: ToolExecutor<'code'> = {
  callables: (tool) => [
    callable(tool.name, tool.description ?? '', tool.params ?? {}, (args, { unit }) => runCode(unit, tool, args)),
  ],
}
