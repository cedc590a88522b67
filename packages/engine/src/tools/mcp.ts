import { findAllowed, type JsonObject, offeredTools, onMcpServer, type ToolOf, toToolName } from '@skein/flow'
import { bindingsOfSettings, revealFor } from '../calls/connection.ts'
import { type OutsideCall, unlessSupplied } from '../calls/guarded.ts'
import { callKeyOf, callOnce, callOutside } from '../calls/outside.ts'
import { CallError, type McpCall, type McpCallee, type McpTool } from '../ports.ts'
import type { StepContext } from '../run/step-context.ts'
import type { Callable, ToolExecutor } from './tool.ts'

/** As the journal keeps it. Older journals have no `modelName`. */
type AllowedTool = McpTool & { modelName?: string }

/** Makes one call to a server, whose headers may reveal secrets and context, and hides them in what comes back. */
async function exchange<T>(
  context: StepContext,
  server: string,
  start: typeof callOutside,
  call: (callee: McpCallee, mcpCall: McpCall) => Promise<T>,
) {
  const { unit } = context
  const callee = await unit.work(() => unit.runtime.ports.mcp.server(server))
  const { bindings, redactor, conceal } = await revealFor(context, callee)
  const answer = await start(unit, (signal) =>
    call(callee, { signal, bindings: bindingsOfSettings(callee, bindings) }),
  ).catch((error) => Promise.reject(conceal(error)))
  return { answer, redactor }
}

export const mcp: ToolExecutor<'mcp'> = { discover }

/** The lists are read once for the step, so a resumed conversation has the same tools. */
async function discover(servers: ToolOf<'mcp'>[], context: StepContext): Promise<Callable[][]> {
  const listOf = async ({ server, allow }: ToolOf<'mcp'>) => {
    const { answer, redactor } = await exchange(context, server, callOutside, (to, call) => to.listTools(call))
    const { allowed, problems } = allowedOf(server, answer, allow)
    if (allowed.length === 0 && problems[0]) throw new CallError('mcp-error', problems[0])
    // A server may drop a tool at any time, and a deployed step can still work with the others.
    for (const problem of problems) context.unit.warn('tool-failed', `The model went on without a tool. ${problem}`)
    // The name stays as it is, because the server is called by it.
    return allowed.map((tool) => ({
      ...tool,
      description: redactor.text(tool.description),
      parameters: redactor.value(tool.parameters) as JsonObject,
    }))
  }
  const lists = await context.unit.remember('mcpTools', () => Promise.all(servers.map(listOf)))
  return servers.map((tool, i) => (lists[i] ?? []).map((listed) => mcpCallable(tool.server, listed)))
}

function allowedOf(server: string, listed: McpTool[], allow: string[] | undefined) {
  const names = listed.map(({ name }) => name)
  const modelNames = new Map(allow ? [] : offeredTools(names).map(({ name, modelName }) => [name, modelName]))
  const problems: string[] = []
  for (const entry of allow ?? []) {
    const found = findAllowed(entry, names)
    if ('problem' in found) problems.push(`The MCP server "${server}" ${found.problem}`)
    // The compiler has checked these names against the step's other tools.
    else modelNames.set(found.name, toToolName(entry))
  }
  const allowed = listed
    .filter(({ name }) => modelNames.has(name))
    .map((tool): AllowedTool => ({ ...tool, modelName: modelNames.get(tool.name) }))
  return { allowed, problems }
}

function mcpCallable(server: string, tool: AllowedTool): Callable {
  const { name, modelName = toToolName(name), description, parameters, readOnly, idempotent } = tool
  return {
    spec: { name: modelName, description, parameters },
    call(args, context) {
      const send = async () => {
        const start = readOnly || idempotent ? callOutside : callOnce
        const { answer, redactor } = await exchange(context, server, start, (to, call) =>
          to.callTool(name, args, { ...call, callKey: callKeyOf(context.unit) }),
        )
        const text = redactor.text(answer.text)
        if (answer.isError) throw new CallError('tool-error', text)
        return text
      }
      const call: OutsideCall = {
        description: `${name} ${onMcpServer(server)}`,
        isEffect: !readOnly,
        settings: { server },
        references: () => [],
        shown: () => ({ server, tool: name, arguments: args }),
        shape: () => 'string',
      }
      return unlessSupplied(context, call, send)
    },
  }
}
