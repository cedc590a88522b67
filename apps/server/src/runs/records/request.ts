import {
  type AgentVersion,
  callsLeftBy,
  type EarlierCalls,
  type ReplaySource,
  type RunRequest,
  resolveCalls,
  type SpanNode,
} from '@skein/engine'
import { type JsonObject, type KnownConnections, parseJson, stringifyJson } from '@skein/flow'
import { findRequest, type RunRecordWithRequest, type StoredRequest } from '@skein/store/runs'
import { valuesOf } from '@skein/store/values'
import { restoreCallTree } from '../../agents/registry/call-tree.ts'
import { notFound } from '../../platform/errors.ts'
import { guardOf } from './call-guard.ts'
import type { Org } from './context.ts'
import { type CaseStubs, stubsOf } from './effect-stubs.ts'
import { openTrace } from './read.ts'

/** Reuse the results of the run `of`. `from` is the path of a step that must run again even if nothing changed. */
export type ReplayOptions = {
  of: string
  from?: readonly string[]
  earlier?: EarlierCalls
  connections?: KnownConnections
}

/** The parts of a request that are stored as one JSON text. A paused run outlives a release, so only add to them. */
export type RunOptions = Partial<Pick<RunRequest, 'sensitive' | 'pins' | 'only' | 'history' | 'models'>> & {
  replay?: ReplayOptions
  supplied?: CaseStubs
  /** The assistant's proposal that it is run for. Its last request pays. */
  proposal?: string
}

/** What the engine is asked, and what else decides the ports that it gets. */
export type ServedRequest = RunRequest & Pick<RunOptions, 'proposal'>

export type FixedAgents = Pick<RunRequest, 'agent' | 'agents' | 'variables'>

export function sealRequest(
  org: Org,
  { input, context }: Record<'input' | 'context', JsonObject>,
  tree: string,
  options: RunOptions,
): StoredRequest {
  const sealed = Object.keys(context).length > 0 ? org.app.cipher.encrypt(stringifyJson(context)) : null
  return { tree, options: stringifyJson(options), context: sealed, input }
}

/** The request as the engine first got it. */
export async function restoreRequest(org: Org, stored: RunRecordWithRequest): Promise<ServedRequest> {
  const { replay, proposal } = parseJson<RunOptions>(stored.request.options)
  return { ...(await unseal(org, stored)), proposal, replay: replay && (await replaySourceOf(org, replay)) }
}

/** What a root run was asked to do, context included, without the run that it may have replayed. */
export async function requestOf(org: Org, rootId: string): Promise<RunRequest> {
  return unseal(org, await storedRequestOf(org, rootId))
}

export async function replayOptionsOf(org: Org, rootId: string): Promise<ReplayOptions | undefined> {
  return parseJson<RunOptions>((await storedRequestOf(org, rootId)).request.options).replay
}

export async function suppliedOf(org: Org, rootId: string): Promise<CaseStubs | undefined> {
  return parseJson<RunOptions>((await storedRequestOf(org, rootId)).request.options).supplied
}

export async function proposalOfRun(org: Org, rootId: string): Promise<string | undefined> {
  return parseJson<RunOptions>((await storedRequestOf(org, rootId)).request.options).proposal
}

export async function callTreeOf(org: Org, rootId: string): Promise<FixedAgents> {
  return restoreCallTree(org, (await storedRequestOf(org, rootId)).request.tree)
}

/** What a run span ran. A sub-agent made of a model and instructions has no document. */
export function versionOf({ agent, agents }: FixedAgents, run: SpanNode | undefined): AgentVersion | undefined {
  if (!run?.parent) return agent
  if (run.revision === undefined) return undefined
  const followed = agents(run.name, undefined)
  return followed?.revision === run.revision ? followed : agents(run.name, run.revision ?? undefined)
}

export async function replaySourceOf(
  org: Org,
  { of, from, earlier, connections }: ReplayOptions,
): Promise<ReplaySource> {
  const [{ journal }, { agent, agents, variables }] = await Promise.all([openTrace(org, of), callTreeOf(org, of)])
  const { trace } = journal
  // A replay that was stored with no calls knows only those of the run that it replays.
  earlier ??= resolveCalls(await callsLeftBy('', trace, valuesOf(org.db)), { from, by: null }).earlier
  return { trace, agent, agents, variables, from, earlier, connections }
}

async function storedRequestOf(org: Org, rootId: string): Promise<RunRecordWithRequest> {
  const stored = await findRequest(org.db, rootId)
  if (!stored) throw notFound(`There is no root run ${rootId}`)
  return stored
}

async function unseal(org: Org, { identity, startedAt, request }: RunRecordWithRequest): Promise<RunRequest> {
  const { agent, agents, variables } = await restoreCallTree(org, request.tree)
  const { sensitive = [], pins, only, history, supplied, models } = parseJson<RunOptions>(request.options)
  const context = request.context === null ? {} : parseJson<JsonObject>(org.app.cipher.decrypt(request.context))
  const { id, sessionId } = identity
  const stubs = supplied && stubsOf(supplied)
  return {
    id,
    agent,
    agents,
    variables,
    input: request.input,
    context,
    sensitive,
    sessionId,
    history,
    startedAt,
    pins,
    only,
    stubs,
    guard: guardOf(supplied),
    models,
  }
}
