import { type AgentDocument, conform, type Json, type JsonObject, limitMessage, type Share } from '@skein/flow'
import { CallError } from '../ports.ts'
import type { AgentVersion } from '../run-request.ts'
import type { MaybeRef } from '../values/ref.ts'
import { perform } from '../work/perform.ts'
import type { Runtime } from '../work/runtime.ts'
import { withTimeout } from '../work/timeout.ts'
import type { Unit } from '../work/unit.ts'
import type { Frame } from './frame.ts'
import { runSteps } from './schedule.ts'

type Inherited = Omit<Frame, 'document' | 'replayed'>

/** The body of a run span, root or nested. */
export function runAgent(
  unit: Unit,
  document: AgentDocument,
  inherited: Inherited,
  input: MaybeRef<JsonObject>,
): Json | Promise<Json> {
  const { timeoutMs, maxCostUsd, allowedHosts } = document.limits ?? {}
  const { depth, budgets } = inherited
  const frame: Frame = {
    ...inherited,
    document,
    replayed: unit.replayed && unit.runtime.replay?.documentOf(unit.replayed),
    allowedHosts: allowedHosts ? [...inherited.allowedHosts, allowedHosts] : inherited.allowedHosts,
    budgets:
      maxCostUsd === undefined ? budgets : [...budgets, { run: unit.span, maxCostUsd: Number(maxCostUsd), depth }],
  }
  return withTimeout(unit, timeoutMs, `The run of ${document.slug}`, () => runSteps(unit, frame, input))
}

export function findAgent(
  { request }: Runtime,
  { agent, revision }: { agent: string; revision?: number },
): AgentVersion {
  const found = request.agents(agent, revision)
  if (!found)
    throw new CallError('unknown-agent', revision ? `${agent} has no revision ${revision}` : `${agent} is not deployed`)
  return found
}

export type NestedRunRequest = {
  /** With no `revision`, it is made for this call and is no agent of the organization. */
  agent: { document: AgentDocument; revision?: number | null }
  input: Json
  share?: Share
  /** It starts with no history. */
  fresh?: boolean
}

/** Sub-agent steps, agent tools and delegated tasks all enter here. */
export async function callAgent(
  unit: Unit,
  caller: Frame,
  { agent, input: given, share, fresh }: NestedRunRequest,
): Promise<JsonObject> {
  const { document, revision } = agent
  const { limits } = unit.runtime
  if (caller.depth >= limits.agentDepth) {
    throw new CallError(
      'limit-exceeded',
      limitMessage(`The depth of sub-agents at ${document.slug}`, 'agentDepth', limits),
    )
  }
  const { value: input, misfits } = conform(given, document.inputs ?? {}, { unknownKeys: 'drop' })
  if (misfits.length > 0) {
    throw new CallError(
      'invalid-input',
      `The input of ${document.slug} does not fit: ${misfits.map(({ message }) => message).join('; ')}`,
    )
  }
  const context =
    share === 'all'
      ? caller.context
      : Object.fromEntries(Object.entries(caller.context).filter(([key]) => share?.includes(key)))
  const inherited = { ...caller, depth: caller.depth + 1, context, fresh: caller.fresh || fresh === true }
  const span = await perform(unit, { type: 'run', name: document.slug, revision, input }, (run) =>
    runAgent(run, document, inherited, input),
  )
  return unit.read(span.output as MaybeRef<JsonObject>)
}
