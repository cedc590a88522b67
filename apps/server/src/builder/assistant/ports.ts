// What a run of the assistant takes for its MCP server and its connection. Both answer in this process.
import { CallError, type CalleeSettings } from '@skein/engine'
import { own } from '@skein/flow'
import type { EvaluationServices } from '../../evaluations/context.ts'
import type { OrgHandle } from '../../platform/org-handles.ts'
import type { AssistantPorts } from '../../runs/dispatch/ports.ts'
import { OPERATIONS } from './document.ts'

const NO_SETTINGS: CalleeSettings = { references: [], credentials: [], laterVariables: {} }

type Calls = typeof import('./calls.ts')

export class BuildingPorts implements AssistantPorts {
  private readonly stopping = new AbortController()

  constructor(private readonly app: () => EvaluationServices) {}

  /** A call that waits for a test run would hold up the server's stop, since that run no longer moves. */
  stop(): void {
    this.stopping.abort()
  }

  of(handle: OrgHandle, runId: string): ReturnType<AssistantPorts['of']> {
    const run = { org: { ...handle, app: this.app() }, runId }
    const stopping = this.stopping.signal
    let last: Promise<unknown> = Promise.resolve()

    /** A model that changes the copy and tests it in one turn means them in that order. */
    function inTurn<T>(ended: AbortSignal, work: (calls: Calls, signal: AbortSignal) => Promise<T>): Promise<T> {
      const signal = AbortSignal.any([ended, stopping])
      const result = last.then(async () => {
        try {
          signal.throwIfAborted()
          return await work(await import('./calls.ts'), signal)
        } catch (error) {
          if (!stopping.aborted) throw error
          throw new CallError('interrupted', 'The server restarted during this call. Make it again.')
        }
      })
      last = result.catch(() => {})
      return result
    }

    const noConnection = () => Promise.reject(new CallError('connection-error', 'The assistant has no such operation'))
    return {
      mcp: {
        server: async () => ({
          ...NO_SETTINGS,
          listTools: async () => (await import('./calls.ts')).listTools(run),
          callTool: (name, args, { signal, callKey }) =>
            inTurn(signal, (calls, signal) => calls.callTool(run, { name, args, callKey }, signal)),
        }),
      },
      connections: {
        database: noConnection,
        async operation(_connection, name) {
          const operation = own(OPERATIONS, name)
          if (!operation) return noConnection()
          return {
            ...NO_SETTINGS,
            operation,
            send: (input, { signal }) =>
              inTurn(signal, (calls, signal) => calls.callOperation(run, name, input, signal)),
          }
        },
      },
    }
  }
}
