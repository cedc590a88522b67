// How the steps that were compared stand in today's drafts.
import { type AgentDocument, callsIn } from '@skein/flow'
import type { StoredComparison } from '@skein/store/evals'
import { callsOf } from '../../agents/dependents/sources.ts'
import { restoreCallTree } from '../../agents/registry/call-tree.ts'
import type { ReadAgent } from '../../agents/registry/draft-cache.ts'
import { type Registry, registryOf } from '../../agents/registry/registry.ts'
import { isoTime } from '../../platform/wire.ts'
import type { Org } from '../context.ts'
import { findEvaluation } from '../results/read.ts'
import { type Place, placesIn, placesInTree, placeView } from './places.ts'
import { type ComparisonKey, findComparison } from './service.ts'

/**
 * A choice changes only the first two: `present` has the model that it was compared with, and `chosen` the candidate that
 * this comparison gave it. `gone` is no longer in a draft that the agent calls, or cannot be read there.
 */
type State = 'present' | 'chosen' | 'changed' | 'gone' | 'pinned' | 'added'

/** `place` is where it is now, or else where it was. `compared` is where it was. */
export type ComparedStep = { state: State; place: Place; compared?: Place }

async function deployedOf(registry: Registry, slug: string, pin?: number): Promise<AgentDocument | undefined> {
  const agent = registry.agents.get(slug)
  const revision = pin ?? agent?.deployed
  return revision && agent?.hashes.has(revision) ? registry.document(slug, revision) : undefined
}

/** The draft of the root, and of each agent that it follows at any distance, through drafts or what is deployed. */
async function draftsReachedFrom(org: Org, registry: Registry, root: string): Promise<Map<string, ReadAgent>> {
  const all = new Map((await org.app.drafts.all(org)).map((agent) => [agent.slug, agent]))
  const drafts = new Map<string, ReadAgent>()
  const calls = new Map<string, { agent: string; revision?: number }>([[root, { agent: root }]])
  for (const [key, { agent, revision }] of calls) {
    const draft = revision === undefined ? all.get(agent) : undefined
    if (draft) drafts.set(agent, draft)
    const live = key === root ? undefined : await deployedOf(registry, agent, revision)
    for (const call of [draft?.document, live].flatMap((document) => (document ? callsIn(document) : [])))
      calls.set(call.revision ? `${call.agent}/${call.revision}` : call.agent, call)
  }
  return drafts
}

export async function comparedSteps(org: Org, { agent: root, present, choice, startedAt }: StoredComparison) {
  const { tree } = await findEvaluation(org, { slug: root, id: present.evaluation })
  const drafts = await draftsReachedFrom(org, await registryOf(org), root)
  const now = [...drafts.values()].flatMap(({ document }) => placesIn(document))

  function stepOf(compared: Place): ComparedStep {
    if (compared.pinned !== null) return { state: 'pinned', place: compared, compared }
    // Another agent may have taken the slug.
    const isSameAgent = (drafts.get(compared.agent)?.createdAt.getTime() ?? Infinity) <= startedAt
    const found = isSameAgent ? now.filter(({ key }) => key === compared.key) : []
    const unchanged = found.find(({ model }) => model === present.model)
    if (unchanged) return { state: 'present', place: unchanged, compared }
    const chosen = choice?.places.includes(compared.key) && found.find(({ model }) => model === choice.model)
    if (chosen) return { state: 'chosen', place: chosen, compared }
    return { state: found[0] ? 'changed' : 'gone', place: found[0] ?? compared, compared }
  }
  const usesPresent = ({ model }: Place) => model === present.model
  const steps = placesInTree(await restoreCallTree(org, tree))
    .filter(usesPresent)
    .map(stepOf)
  const added = now.filter((one) => usesPresent(one) && !steps.some(({ place }) => place === one))
  return { drafts, now, steps: [...steps, ...added.map((place): ComparedStep => ({ state: 'added', place }))] }
}

/** The agents outside `within` that a deploy of this one would reach. */
function otherCallersOf(
  slug: string,
  calls: Awaited<ReturnType<typeof callsOf>>,
  within: ReadonlyMap<string, unknown>,
) {
  const callers = new Set([slug])
  for (const callee of callers)
    for (const { from, to, pin } of calls) if (to === callee && pin === null) callers.add(from)
  return [...callers].filter((caller) => !within.has(caller)).sort()
}

export async function comparedStepsView(org: Org, key: ComparisonKey) {
  const comparison = await findComparison(org, key)
  const { choice } = comparison
  const { drafts, steps } = await comparedSteps(org, comparison)
  const [registry, calls] = [await registryOf(org), await callsOf(org)]

  const open = steps.filter(({ state }) => state === 'present' || state === 'chosen')
  const toDeploy: string[] = []
  for (const slug of new Set(open.map(({ place }) => place.agent))) {
    const deployed = await deployedOf(registry, slug)
    const live = deployed ? placesIn(deployed) : []
    const isLive = (place: Place) => live.some(({ key, model }) => key === place.key && model === place.model)
    if (open.some(({ state, place }) => state === 'chosen' && place.agent === slug && !isLive(place)))
      toDeploy.push(slug)
  }
  // Whoever calls the agent itself reaches a sub-agent as it was compared.
  const ownCalls = calls.filter(({ to }) => to !== key.slug)
  const shared = [...new Set(open.map(({ place }) => place.agent))]
    .filter((slug) => slug !== key.slug)
    .map((slug) => ({ slug, usedBy: otherCallersOf(slug, ownCalls, drafts) }))
  return {
    choice: choice && { model: choice.model, by: choice.by, at: isoTime(choice.at) },
    steps: steps.map(({ state, place, compared }) => ({
      ...{ ...placeView(place), state, model: place.model },
      isEdited: compared !== undefined && compared.rest !== place.rest,
      comparedAs: compared ? `${compared.agent}/${compared.step}` : null,
    })),
    toDeploy,
    /** The sub-agents that a choice changes, and that other agents use too. */
    shared: shared.filter(({ usedBy }) => usedBy.length > 0),
  }
}
