import {
  type Findings,
  fill,
  findAllowed,
  offeredTools,
  onMcpServer,
  parseTemplate,
  type ToolOf,
  toToolName,
} from '@skein/flow'

import { type RevealedBindings, reveal } from '../calls/hidden.ts'
import { headersOf } from '../calls/http-request.ts'
import { callOnce, callOutside, withEffect } from '../calls/outside.ts'
import { alsoHiding } from '../calls/typed-credentials.ts'
import { CallError, type McpCall, type McpTool, type TypedCredential } from '../ports.ts'
import type { StepContext } from '../run/step-context.ts'
import { redactMcpTool } from './mcp-credentials.ts'
import type { Callable, ToolExecutor } from './tool.ts'

/** As the journal keeps it. Older journals have no `modelName`. */
type AllowedTool = McpTool & { modelName?: string }

/** Makes one call to a server, whose headers may reveal secrets and context, and hides them in what comes back. */
async function exchange<T>(
  { unit, values }: StepContext,
  start: typeof callOutside,
  call: (mcpCall: McpCall) => Promise<T>,
) {
  let revealed: RevealedBindings = await reveal(unit, values.bindings, [])
  let typed: TypedCredential[] = []
  const fillHeaders: McpCall['fillHeaders'] = async (templates, laterVariables) => {
    const findings: Findings = { references: [], faults: [] }
    const template = parseTemplate(templates, [], findings)
    revealed = await reveal(
      unit,
      values.bindings,
      findings.references.map(({ reference }) => reference),
    )
    return headersOf(fill(template, { ...revealed.bindings, var: { ...laterVariables, ...revealed.bindings.var } }))
  }
  const hide: McpCall['hide'] = (credentials) => {
    typed = credentials
  }
  const hiding = () =>
    alsoHiding(revealed, typed, (label) => {
      const message = `The reply held a credential from the MCP server's settings, which was replaced by ${label}`
      unit.warn('value-hidden', message)
    })
  const answer = await start(unit, (signal) => call({ signal, fillHeaders, hide })).catch((error) =>
    Promise.reject(hiding().conceal(error)),
  )
  return { answer, redactor: hiding().redactor }
}

export const mcp: ToolExecutor<'mcp'> = { discover }

/** The lists are read once for the step, so a resumed conversation has the same tools. */
async function discover(servers: ToolOf<'mcp'>[], context: StepContext): Promise<Callable[][]> {
  const { ports } = context.unit.runtime
  const listOf = async ({ server, allow }: ToolOf<'mcp'>) => {
    const { answer, redactor } = await exchange(context, callOutside, (call) => ports.mcp.listTools(server, call))
    const { allowed, problems } = allowedOf(server, answer, allow)
    if (allowed.length === 0 && problems[0]) throw new CallError('mcp-error', problems[0])
    // A server may drop a tool at any time, and a deployed step can still work with the others.
    for (const problem of problems) context.unit.warn('tool-failed', `The model went on without a tool. ${problem}`)
    return allowed.map((tool) => redactMcpTool(tool, (value) => redactor.value(value)))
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
        const { answer, redactor } = await exchange(context, start, (call) =>
          context.unit.runtime.ports.mcp.callTool(server, name, args, call),
        )
        const text = redactor.text(answer.text)
        if (answer.isError) throw new CallError('tool-error', text)
        return text
      }
      return readOnly ? send() : withEffect(context.unit, `${name} ${onMcpServer(server)}`, send)
    },
  }
}
