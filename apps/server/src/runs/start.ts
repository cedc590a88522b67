import { refIfLarge } from '@skein/engine'
import { type AgentDocument, allSteps, applicablePins, didYouMean, type JsonObject } from '@skein/flow'
import { newId } from '@skein/store'
import { excerptOf, type RunIdentity, type RunSource, starterOf } from '@skein/store/runs'
import { valuesOf } from '@skein/store/values'
import { type CallTree, fixCallTree } from '../agents/registry/call-tree.ts'
import { invalidInput } from '../platform/errors.ts'
import type { Org } from './context.ts'
import type { RunEnd } from './dispatch/dispatcher.ts'
import { firstRunOf, type Idempotency } from './idempotency.ts'
import { conformInput } from './input.ts'
import { guardOf } from './records/call-guard.ts'
import { stubsOf } from './records/effect-stubs.ts'
import { isEndedOrWaiting, listItemOf, waitForRun } from './records/read.ts'
import { type RunOptions, replaySourceOf, type ServedRequest, sealRequest } from './records/request.ts'
import type { RunView } from './records/views.ts'

export type StartRunRequest = RunOptions & {
  /** For a caller that must store the run's id before the run can do anything. */
  id?: string
  agent: string
  /** The deployed revision if left out. */
  revision?: number | 'draft'
  /** Sub-agents whose drafts stand in for their deployed revisions. */
  drafts?: readonly string[]
  /** Fixed earlier, so that many runs share it. */
  tree?: CallTree
  source: RunSource
  trigger?: { id: string; name: string }
  input?: unknown
  context?: JsonObject
  sessionId?: string | null
  /** It waits until the earlier runs of its session have ended or can only wait. */
  inOrder?: boolean
  idempotency?: Idempotency
}

/** The run records the key or the person, if one is acting. */
export type Starting = Org & { actor?: { type: string; id: string; name: string } }

export type StartedRun = {
  id: string
  /** The run once it has ended or can only wait, or as it stands if the server stops first. */
  endedOrWaiting(): Promise<RunView>
}

/** Resolves once the run is on disk. From then on it goes on by itself, whatever becomes of the caller. */
export async function startRun(org: Starting, startRequest: StartRunRequest): Promise<StartedRun> {
  const repeated = async () => {
    const id = startRequest.idempotency && (await firstRunOf(org, startRequest.idempotency))
    return id ? { id, endedOrWaiting: () => waitForRun(org, id, isEndedOrWaiting) } : undefined
  }
  if (!startRequest.idempotency) return begin(org, startRequest)
  // Of two requests that race, the database refuses the second's key before its run has done anything.
  return (
    (await repeated()) ??
    begin(org, startRequest).catch(async (error) => (await repeated()) ?? Promise.reject<StartedRun>(error))
  )
}

async function begin(org: Starting, startRequest: StartRunRequest): Promise<StartedRun> {
  const { revision, drafts, source, context = {}, sessionId = null, sensitive, only, replay, supplied } = startRequest
  // A replay must run the tree that its preview was made for, so chance has no say in it.
  const canaries = replay ? false : undefined
  const tree =
    startRequest.tree ?? (await fixCallTree(org, { agent: startRequest.agent, revision, drafts, sessionId, canaries }))
  const { agent, agents, variables } = tree
  const { history, models, proposal } = startRequest
  if (startRequest.pins || only !== undefined) checkStepNames(agent.document, startRequest)
  const pins = startRequest.pins && applicablePins(agent.document, startRequest.pins, [only])
  const input = await conformInput(org, startRequest.input ?? {}, agent.document.inputs ?? {})
  const request: ServedRequest = {
    ...{ agent, agents, variables, proposal },
    ...{ input: refIfLarge(input), context, sensitive: sensitive ?? [], sessionId, history, pins, only, models },
    replay: replay && (await replaySourceOf(org, replay)),
    stubs: supplied && stubsOf(supplied),
    guard: guardOf(supplied),
    id: startRequest.id ?? newId('run'),
    startedAt: Date.now(),
  }
  const usesDrafts = revision === 'draft' || Boolean(drafts?.length)
  const test = usesDrafts || source === 'test' || source === 'evaluation' || source === 'assistant'
  const actor = org.actor?.type === 'key' || org.actor?.type === 'user' ? org.actor : undefined
  const identity: RunIdentity = {
    ...{ id: request.id, orgId: org.id, source, test, sessionId, replayOf: replay?.of ?? null },
    triggerId: startRequest.trigger?.id,
    triggerName: startRequest.trigger?.name,
    ...{ actorType: actor?.type, actorId: actor?.id, actorName: actor?.name },
  }
  const { stored, outcome } = org.app.dispatcher.start(org, identity, request, {
    ...sealRequest(org, { input, context }, tree.snapshot, {
      sensitive,
      history,
      pins,
      only,
      replay,
      supplied,
      models,
      proposal,
    }),
    agent: startRequest.agent,
    revision: agent.revision,
    startedAt: request.startedAt,
    inOrder: sessionId !== null && startRequest.inOrder,
    idempotency: startRequest.idempotency,
  })
  await stored
  // What waits for the run's end must not keep a large input in memory.
  const [{ id }, excerpt] = [request, excerptOf(input)]
  return {
    id,
    async endedOrWaiting() {
      const ended = await outcome
      return ended ? viewOfOutcome(org, identity, excerpt, ended) : waitForRun(org, id, isEndedOrWaiting)
    },
  }
}

function checkStepNames(document: AgentDocument, { pins = {}, only }: RunOptions): void {
  const names = allSteps(document).map(({ name }) => name)
  const named = Object.keys(pins).map((name) => ({ field: 'pins', name }))
  if (only !== undefined) named.push({ field: 'only', name: only })
  const faults = named
    .filter(({ name }) => !names.includes(name))
    .map(({ field, name }) => ({ field, message: `There is no step ${name}.${didYouMean(name, names)}` }))
  if (faults.length > 0) throw invalidInput(faults)
}

/** The same as reading back what was just stored. */
async function viewOfOutcome(
  org: Org,
  identity: RunIdentity,
  excerpt: string,
  { summary, simulated }: RunEnd,
): Promise<RunView> {
  const { id, source, triggerName: trigger = null, sessionId, replayOf } = identity
  const { span, agent, revision, caller, status, error, warnings, usage, startedAt, endedAt, output } = summary
  const run = { span, agent, revision, caller, status, error, warnings, usage, startedAt, endedAt }
  const startedBy = starterOf(identity)
  const record = { id, rootId: id, source, trigger, startedBy, sessionId, replayOf, ...run, simulated, excerpt }
  return { ...listItemOf(record), output: await valuesOf(org.db).read(output), waitingOn: [], waits: [] }
}
