import { previewReplay, type ReplayPreview, type ResolveEntry, resolveCalls, stepsOn } from '@skein/engine'
import {
  type AgentDocument,
  allSteps,
  applicablePins,
  inOriginalNames,
  inPresentNames,
  isEqual,
  isGroup,
  type Json,
  type Limits,
  limitMessage,
  stringifyJson,
} from '@skein/flow'
import { valuesOf } from '@skein/store/values'
import * as z from 'zod'
import { requirePermission, rightOverRun } from '../../access/rights/permissions.ts'
import { fixCallTree } from '../../agents/registry/call-tree.ts'
import { registryOf } from '../../agents/registry/registry.ts'
import { ApiError, invalidInput } from '../../platform/errors.ts'
import { plainText } from '../../platform/wire.ts'
import type { Org, Scope } from '../context.ts'
import { connectionsOfTree, withoutTypes } from '../records/connections.ts'
import { hasEnded, openTrace, recordOf } from '../records/read.ts'
import { replaySourceOf, requestOf, suppliedOf } from '../records/request.ts'
import type { StartRunRequest } from '../start.ts'
import { callsLeftByRun } from './calls.ts'

const path = z.array(z.string(), 'Expected the path of a step, such as ["research", "fetch"]').min(1)

const resolveEntry = z.strictObject({
  path,
  action: z.enum(['resend', 'skip'], 'Expected "resend" or "skip"'),
  // The request's parser has bounded its depth.
  result: z.custom<Json>().optional(),
})

export const replayFields = {
  revision: z.union([z.int32().min(1), z.literal('draft')], 'Expected the number of a revision, or "draft"').nullish(),
  drafts: z.array(plainText).nullish(),
  from: path.nullish(),
  resolve: z.array(resolveEntry, 'Expected a list of { path, action, result? }').nullish(),
}

export type ReplayRequest = z.infer<z.ZodObject<typeof replayFields>>

const only = <T>(record: Record<string, T>, names: readonly string[]) =>
  Object.fromEntries(Object.entries(record).filter(([name]) => names.includes(name)))

/** The steps at the start of a path that are the agent's own, wherever they stand now: the groups, and the step within them. */
function ownStepsOn(document: AgentDocument, path: readonly string[]): string[] {
  const names = stepsOn(path)
  const last = names.findIndex((name) => allSteps(document).some((step) => step.name === name && !isGroup(step)))
  return last < 0 ? names : names.slice(0, last + 1)
}

/** The request that would replay a run, and what that may do. It changes nothing. */
export async function planReplay(
  scope: Scope,
  id: string,
  ask: ReplayRequest,
): Promise<{ startRequest: StartRunRequest; preview: ReplayPreview }> {
  const run = await recordOf(scope, id)
  requirePermission(scope.actor, rightOverRun(run))
  if (run.source === 'assistant')
    throw new ApiError(409, 'assistant-run', 'A run of the assistant cannot be replayed. Ask the assistant again.')
  if (run.span !== 0) {
    throw new ApiError(
      409,
      'nested-run',
      `${id} is part of the run ${run.rootId}. Replay that one, with this step as from.`,
    )
  }
  if (!hasEnded(run))
    throw new ApiError(409, 'run-not-ended', `The run ${id} has not ended. Wait for it, or cancel it.`)

  const choice = { revision: ask.revision ?? undefined, drafts: ask.drafts ?? undefined, sessionId: run.sessionId }
  const [first, supplied, left, tree] = await Promise.all([
    requestOf(scope, id),
    suppliedOf(scope, id),
    callsLeftByRun(scope, id),
    fixCallTree(scope, { ...choice, agent: run.agent, canaries: false }),
  ])
  const resolve = (ask.resolve ?? []).map((entry): ResolveEntry => ({ ...entry, result: entry.result ?? undefined }))
  const { earlier, from, faults } = resolveCalls(left, {
    from: ask.from ?? undefined,
    resolve,
    by: scope.actor.name,
  })
  if (faults.length > 0) throw invalidInput(faults)

  const { document, revision } = tree.agent
  const firstInput = await valuesOf(scope.db).read(first.input)
  const input = inPresentNames(document, 'inputs', inOriginalNames(first.agent.document, 'inputs', firstInput))
  const connections = await connectionsOfTree(scope, tree)
  const replay = { of: id, from, earlier, connections: withoutTypes(connections) }
  const startRequest: StartRunRequest = {
    ...choice,
    agent: run.agent,
    revision: revision ?? 'draft',
    // What runs is what was forecast, even if something is deployed in between.
    tree,
    source:
      revision === null || choice.drafts?.length || run.source === 'test' || run.source === 'evaluation'
        ? 'test'
        : 'api',
    input: only(input, Object.keys(document.inputs ?? {})),
    context: first.context,
    sensitive: first.sensitive,
    history: first.history,
    replay,
    // No person has agreed to the effects of a run that a model started, so its replay asks about each.
    supplied: supplied?.guard && { ...supplied, holds: true },
  }
  // What a test run left out stays out, but only in a draft: pins never reach a deployed revision.
  if (revision === null) {
    startRequest.only = allSteps(document).find(({ name }) => name === first.only)?.name
    const mustRun = [first.only, ...ownStepsOn(document, from ?? [])]
    startRequest.pins = first.pins && applicablePins(document, first.pins, mustRun)
  }

  const preview = previewReplay(await replaySourceOf(scope, replay), {
    ...tree,
    connections,
    pins: startRequest.pins,
    only: startRequest.only,
  })
  if (!preview.fromFound)
    throw invalidInput([{ field: 'from', message: `The run has no step at ${JSON.stringify(from)}` }])

  return { startRequest, preview }
}

/** A result that was given to an earlier replay is checked too, since this revision may read more of it. */
function faultsOfResults({ calls }: ReplayPreview, { resolve }: ReplayRequest, limits: Limits) {
  return calls.flatMap(({ path, resolution, fault }) => {
    const isTooLarge = Buffer.byteLength(stringifyJson(resolution?.result ?? null)) > limits.resultBytes
    const message = isTooLarge ? limitMessage('The result', 'resultBytes', limits) : fault
    if (!message) return []
    const index = resolve?.findIndex((entry) => isEqual(entry.path, path)) ?? -1
    const field = index < 0 ? 'resolve' : `resolve[${index}].result`
    return { field, message: `For the call at ${path.join(' › ')}: ${message}` }
  })
}

/** As `planReplay`, but refuses to send again a call that may already have had its effect. */
export async function prepareReplay(scope: Scope, id: string, ask: ReplayRequest): Promise<StartRunRequest> {
  const { startRequest, preview } = await planReplay(scope, id, ask)
  const faults = faultsOfResults(preview, ask, scope.app.settings.limits)
  if (faults.length > 0) throw invalidInput(faults)
  const { unanswered } = preview
  const [path, ...others] = unanswered
  if (!path) return startRequest
  const more = others.length > 0 ? ` The same holds for ${others.length} more.` : ''
  const message = `The call at ${path.join(' › ')} was sent and never answered, so it may have had its effect.${more} Give each path of unanswered in resolve, with the action resend, or skip if it went through.`
  const calls = preview.calls
    .filter(({ resolution }) => !resolution)
    .map(({ path, id, description, excerpt }) => ({ path, span: id, description, excerpt }))
  throw new ApiError(409, 'unanswered-call', message, { unanswered, calls })
}

/** The sub-agents that a run called, and whether a draft stood in for each. */
export async function subAgentsOfRun(org: Org, id: string): Promise<{ slug: string; ranDraft: boolean }[]> {
  const { root, journal } = await openTrace(org, id)
  const called = new Map<string, boolean>()
  for (const { type, name, revision } of journal.trace.spans) {
    if (type === 'run' && revision !== undefined && name !== root.agent)
      called.set(name, called.get(name) || revision === null)
  }
  // One that has been deleted since has no draft to offer.
  const { agents } = await registryOf(org)
  return [...called].filter(([slug]) => agents.has(slug)).map(([slug, ranDraft]) => ({ slug, ranDraft }))
}
