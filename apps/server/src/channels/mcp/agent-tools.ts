import type { CallToolResult, Tool } from '@modelcontextprotocol/sdk/types.js'
import { textOfFields } from '@skein/engine'
import { type AgentDocument, fieldsToJsonSchema, toToolName } from '@skein/flow'
import { reachable, requireAgents } from '../../access/rights/permissions.ts'
import { deployedAgents } from '../../agents/dependents/sources.ts'
import { ApiError, faultOf } from '../../platform/errors.ts'
import { describeWait, publicWarnings, type RunView } from '../../runs/records/views.ts'
import { startRun } from '../../runs/start.ts'
import type { Scope } from '../context.ts'
import type { Offer } from './endpoint.ts'

export const agentTools = (scope: Scope): Offer => ({
  name: 'skein',
  list: async () => reachable(scope.actor, await deployedAgents(scope)).map(({ document }) => toAgentTool(document)),
  call: (tool, input) => callAgentTool(scope, tool, input),
})

function toAgentTool({ slug, name, description, inputs = {} }: AgentDocument): Tool {
  return {
    name: toToolName(slug),
    title: name,
    description: description ?? `Runs the agent ${name ?? slug}`,
    inputSchema: { ...fieldsToJsonSchema(inputs), type: 'object' },
  }
}

/** A refusal is a result too, so that the calling model can read it and mend its arguments. */
async function callAgentTool(scope: Scope, tool: string, input: unknown): Promise<CallToolResult> {
  try {
    const agent = tool.replaceAll('_', '-')
    requireAgents(scope.actor, [agent])
    const started = await startRun(scope, { agent, input, source: 'api' })
    const run = await started.endedOrWaiting()
    return { ...resultOf(run), _meta: { runId: run.id, status: run.status, warnings: publicWarnings(run.warnings) } }
  } catch (err) {
    if (!(err instanceof ApiError)) scope.app.log.error({ err }, 'An MCP call failed')
    return { ...textResult((err instanceof ApiError ? err : faultOf(err)).message), isError: true }
  }
}

const textResult = (text: string): CallToolResult => ({ content: [{ type: 'text', text }] })

function resultOf({ id, status, output, error, endedAt, waitingOn, waits }: RunView): CallToolResult {
  if (output) return { ...textResult(textOfFields(output)), structuredContent: output }
  if (endedAt === null) {
    // Not an error, which would invite the caller to start the same work again.
    const approvals = waitingOn.map(({ message }) => ` It waits for a person to approve: ${message}`)
    const cause = [...approvals, ...waits.slice(0, 1).map((wait) => ` It waits ${describeWait(wait)}.`)].join('')
    return textResult(`The run ${id} has no result yet, and goes on by itself. Do not start it again.${cause}`)
  }
  const place = error?.path.length ? ` at ${error.path.join(' > ')}` : ''
  const text = error ? `The run failed${place} (${error.code}): ${error.message}` : `The run was ${status}`
  return { ...textResult(text), isError: true }
}
