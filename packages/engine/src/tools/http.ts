import { sendRequest } from '../calls/http.ts'
import { withTimeout } from '../work/timeout.ts'
import { callable, type ToolExecutor } from './tool.ts'

export const http: ToolExecutor<'http'> = {
  callables: (tool, at) => [
    callable(tool.name, tool.description ?? '', tool.params ?? {}, async (_args, call) =>
      withTimeout(call.unit, tool.timeoutMs, 'The request', () => sendRequest(call, tool, at)),
    ),
  ],
}
