import { connectionsIn } from '../connections/calls.ts'
import { type KnownConnection, SQL_PRODUCTS } from '../connections/operation.ts'
import type { AgentDocument } from '../document/agent.ts'
import { allSteps } from '../document/nested-steps.ts'
import { isEqual, type Json, own } from '../json.ts'
import { callsOf, needsOf } from '../kinds/index.ts'
import { DEFAULT_LIMITS, type Limits } from '../limits.ts'
import type { AgentCall, Catalog, CatalogAgent } from './catalog.ts'
import { Compiler } from './compiler.ts'
import type { Problem, ProblemCode } from './problem.ts'
import { readDocument } from './read.ts'
import { variablesIn } from './variables.ts'

/** A document about to go live as this revision, which is a new one or, for a rollback, an old one. */
export type Candidate = { document: unknown; revision: number; isNew?: boolean }

type DeployOptions = { canary?: boolean; limits?: Limits }

export type LiveRevision = { slug: string; revision: number; document: AgentDocument; pinned: boolean }

/** A problem of a live revision of `agent`. */
export type LiveProblem = Problem & { revision: number }

export function callsIn(document: AgentDocument): (AgentCall & { step: string })[] {
  return allSteps(document).flatMap((step) => callsOf(step).map((call) => ({ ...call, step: step.name })))
}

/** The deployed and canary revisions, and those that they reach through pins. */
export function liveRevisions({ agents }: Pick<Catalog, 'agents'>): LiveRevision[] {
  const bySlug = new Map(agents.map((agent) => [agent.slug, agent]))
  const live = new Map<string, LiveRevision>()
  const add = (slug: string, revision: number | null | undefined, pinned: boolean) => {
    const found = bySlug.get(slug)?.revisions.find((one) => one.revision === revision)
    if (found && !live.has(`${slug}/${revision}`)) live.set(`${slug}/${revision}`, { slug, ...found, pinned })
  }
  for (const { slug, deployed, canary } of agents) for (const revision of [deployed, canary]) add(slug, revision, false)
  for (const { document } of live.values()) for (const call of callsIn(document)) add(call.agent, call.revision, true)
  return [...live.values()]
}

/**
 * The candidates' own problems, checked against each other in any order, and a `breaks-caller` for each error that they
 * would give to a live revision. A canary stays in place unless it is the candidate, and must go on suiting its callers.
 */
export function checkDeploy(catalog: Catalog, candidates: Candidate[], options?: DeployOptions): Problem[] {
  const checking = checkDeployGradually(catalog, candidates, options)
  for (;;) {
    const next = checking.next()
    if (next.done) return next.value
  }
}

/** `checkDeploy`, which yields after each agent that it has read or compiled. */
export function* checkDeployGradually(
  catalog: Catalog,
  candidates: Candidate[],
  { canary = false, limits = DEFAULT_LIMITS }: DeployOptions = {},
): Generator<void, Problem[]> {
  const reads = []
  for (const { document, revision, isNew = true } of candidates) {
    reads.push({ ...readDocument(document, limits), raw: document, isStored: !isNew, revision })
    yield
  }
  const agents = new Map(
    catalog.agents.map((agent): [string, CatalogAgent] => [agent.slug, { ...agent, draftOverride: undefined }]),
  )
  const before = { ...catalog, agents: [...agents.values()] }
  const problems = new Map<string, Problem>()
  const add = (problem: Problem) => problems.set(identify(problem), problem)

  const slugs = new Set<string>()
  for (const { document, revision } of reads) {
    const { slug } = document
    if (slug && slugs.has(slug))
      add({
        code: 'invalid-document',
        severity: 'error',
        agent: slug,
        field: 'slug',
        message: `${slug} is given twice`,
      })
    slugs.add(slug)
    const old = agents.get(slug) ?? { slug, deployed: null, revisions: [] }
    const revisions = [...old.revisions.filter((one) => one.revision !== revision), { revision, document }]
    const roles = canary
      ? { canary: revision }
      : { deployed: revision, canary: old.canary === revision ? null : old.canary }
    agents.set(slug, { ...old, ...roles, revisions })
  }
  const after = { ...catalog, agents: [...agents.values()] }
  const variants = compilersWithCanaries(after, limits)
  for (const { raw, isStored } of reads)
    for (const variant of variants) (yield* variant.checkGradually(raw, { isStored })).problems.forEach(add)
  // What is left of a misshapen document says nothing about what its callers would meet.
  if (reads.some((read) => read.problems.length > 0)) return [...problems.values()]

  const checked = new Set(reads.map(({ document }) => document))
  for (const problem of yield* brokenCallers({ before, after, variants, changed: slugs, checked }, limits)) add(problem)
  return [...problems.values()]
}

/** A `breaks-caller` for each error that a live revision would gain, were the variable given this value. */
export function* checkVariableChange(
  before: Catalog,
  name: string,
  value: Json,
  limits = DEFAULT_LIMITS,
): Generator<void, Problem[]> {
  const old = own(before.variables, name)
  if (old === undefined || isEqual(old, value)) return []
  const after = { ...before, variables: { ...before.variables, [name]: value } }
  const changed = new Set<string>()
  for (const { slug, document } of liveRevisions(before)) {
    if (variablesIn(document).includes(name)) changed.add(slug)
    yield
  }
  return yield* brokenCallers({ before, after, variants: compilersWithCanaries(after, limits), changed }, limits)
}

/**
 * A `breaks-caller` for each error that a live revision would gain, were the connection described anew like this. A
 * statement that would be sure to fail counts too, as does any that was written in another dialect.
 */
export function* checkConnectionChange(
  before: Catalog,
  name: string,
  connection: KnownConnection,
  limits = DEFAULT_LIMITS,
): Generator<void, Problem[]> {
  const [from, to] = [own(before.connections, name)?.database?.dialect, connection.database?.dialect]
  if (from && to && from !== to) {
    const message = `Its SQL is written for ${SQL_PRODUCTS[from]}, and ${name} would be ${SQL_PRODUCTS[to]}`
    return liveRevisions(before).flatMap(({ slug: agent, revision, document }) =>
      allSteps(document)
        .filter((step) => needsOf(step).some((need) => need.kind === 'connection' && need.name === name))
        .map((step) => breaksCaller({ severity: 'error', agent, revision, step: step.name, message })),
    )
  }
  const change = changeOfConnection(before, withConnection(before, name, connection), name, limits)
  return yield* brokenCallers({ ...change, alsoCounted: 'invalid-sql' }, limits)
}

/** The errors that live revisions have now because of how this connection is described. */
export function* errorsThroughConnection(
  catalog: Catalog,
  name: string,
  limits = DEFAULT_LIMITS,
): Generator<void, LiveProblem[]> {
  const known = own(catalog.connections, name)
  if (!known) return []
  // With no operation at hand, any input fits and any result may be read.
  const undescribed = withConnection(catalog, name, { ...known, operations: {}, lacks: {}, failure: undefined })
  return yield* newErrors(changeOfConnection(undescribed, catalog, name, limits), limits)
}

const withConnection = (catalog: Catalog, name: string, connection: KnownConnection): Catalog => ({
  ...catalog,
  connections: { ...catalog.connections, [name]: connection },
})

function changeOfConnection(before: Catalog, after: Catalog, name: string, limits: Limits): Change {
  const users = liveRevisions(before).filter(({ document }) =>
    connectionsIn(document).some((need) => need.name === name),
  )
  const changed = new Set(users.map(({ slug }) => slug))
  return { before, after, variants: compilersWithCanaries(after, limits), changed }
}

type Change = {
  before: Catalog
  after: Catalog
  /** The compilers of `after`. */
  variants: Compiler[]
  /** The agents that it touches. Their callers are checked with them. */
  changed: Set<string>
  /** Documents whose problems are reported as their own. */
  checked?: Set<AgentDocument>
  /** Warnings with this code count as errors. */
  alsoCounted?: ProblemCode
}

const breaksCaller = ({ revision, ...problem }: Omit<LiveProblem, 'code'>): Problem => ({
  ...problem,
  code: 'breaks-caller',
  severity: 'error',
  message: `This would break ${problem.agent} r${revision}: ${problem.message}`,
})

function* brokenCallers(change: Change, limits: Limits): Generator<void, Problem[]> {
  return (yield* newErrors(change, limits)).map(breaksCaller)
}

function* newErrors(change: Change, limits: Limits): Generator<void, LiveProblem[]> {
  const { before, after, variants, changed, checked, alsoCounted } = change
  const problems = new Map<string, LiveProblem>()
  const wasLive = new Set(liveRevisions(before).map(({ document }) => document))
  const oldWorlds = compilersWithCanaries(before, limits)
  function* errorsIn(compilers: Compiler[], { document }: LiveRevision): Generator<void, Problem[]> {
    // One that was live is compared with itself before, so that a change which unsettles its conditions is refused.
    const options = { asPinned: true, isStored: !wasLive.has(document) }
    const found: Problem[] = []
    for (const compiler of compilers) found.push(...(yield* compiler.checkGradually(document, options)).problems)
    return found.filter(({ severity, code }) => severity === 'error' || code === alsoCounted)
  }
  const live = liveRevisions(after)
  const reached = callersOf(changed, live)
  for (const caller of live) {
    if (checked?.has(caller.document)) continue
    if (wasLive.has(caller.document) && !reached.has(caller.slug)) continue
    // A new cycle runs through a candidate, which has reported it.
    const errors = (yield* errorsIn(variants, caller)).filter(({ code }) => code !== 'cycle')
    const known = new Set(
      errors.length > 0 && wasLive.has(caller.document) ? (yield* errorsIn(oldWorlds, caller)).map(identify) : [],
    )
    for (const { fix: _fix, ...error } of errors) {
      if (known.has(identify(error))) continue
      const step = error.step ?? callingStep(caller, error, reached)
      const problem = { ...error, ...(step && { step }), revision: caller.revision }
      problems.set(`${caller.revision} ${identify(problem)}`, problem)
    }
  }
  return [...problems.values()]
}

const identify = ({ code, agent, step, field, message }: Problem) => JSON.stringify([code, agent, step, field, message])

/** The organization as deployed, and as it is for a run that meets each canary. */
function compilersWithCanaries(catalog: Catalog, limits: Limits): Compiler[] {
  const withCanary = catalog.agents.flatMap((agent, i) =>
    agent.canary ? [{ ...catalog, agents: catalog.agents.with(i, { ...agent, deployed: agent.canary }) }] : [],
  )
  return [...(catalog.agents.some((agent) => agent.canary && !agent.deployed) ? [] : [catalog]), ...withCanary].map(
    (variant) => new Compiler(variant, limits),
  )
}

/** These agents, and those that call them at any distance. */
function callersOf(slugs: Set<string>, live: LiveRevision[]): Set<string> {
  const callers = new Map<string, Set<string>>()
  for (const { slug, document } of live) {
    for (const { agent } of callsIn(document)) callers.set(agent, (callers.get(agent) ?? new Set<string>()).add(slug))
  }
  const reached = new Set(slugs)
  for (const slug of reached) for (const caller of callers.get(slug) ?? []) reached.add(caller)
  return reached
}

/** An error in an output has no step of its own, so it is put on the call that it reads. */
function callingStep({ document }: LiveRevision, error: Problem, reached: Set<string>): string | undefined {
  const calls = callsIn(document)
  const read = /^step\.([^\s.[]+)/.exec(error.message)?.[1]
  return (calls.find(({ step }) => step === read) ?? calls.find(({ agent }) => reached.has(agent)))?.step
}
