import { createHash } from 'node:crypto'
import { type AgentLookup, type AgentVersion, finishInSlices, mapInSlices, pauseIfDue } from '@skein/engine'
import { type AgentDocument, Compiler, callsIn, errorsOf, type JsonObject, own, readDocument } from '@skein/flow'
import type { HeldDocument } from '@skein/store/agents'
import { compileError, notFound } from '../../platform/errors.ts'
import type { Org } from '../context.ts'
import { neededVariables, type VariableNeeds, variableNeedsOf } from '../variables/needs.ts'
import { catalogOf } from './catalog.ts'
import { findAgent } from './drafts.ts'
import { refreshToolsFor } from './refresh-tools.ts'
import { type RegisteredAgent, type Registry, registryOf } from './registry.ts'

export type CallTreeRoot = {
  agent: string
  /** Left out, the deployed revision. */
  revision?: number | 'draft'
  /** Sub-agents whose drafts stand in for their deployed revisions. Beside any draft, so do those never deployed. */
  drafts?: readonly string[]
  /** What stands in for the saved drafts of those agents: the documents of a deploy request. */
  documents?: readonly HeldDocument[]
  /** Agents whose deployed revisions give way to these. */
  revisions?: Readonly<Record<string, number>>
  sessionId?: string | null
  /** Whether canaries get their share. By default they do, unless a draft is being tried. */
  canaries?: boolean
}

/** `snapshot` is stored with the run. `restoreCallTree` makes the same tree of it, whatever has changed since. */
export type CallTree = { agent: AgentVersion; agents: AgentLookup; variables?: JsonObject; snapshot: string }

/** The revisions of a call tree, before the values of its variables are added. */
export type FixedTree = { tree: CallTree; needs: VariableNeeds }

type Snapshot = {
  root: string
  /** By `callKey`: the revision, or null for a draft, and the hash of its document. */
  calls: Record<string, [revision: number | null, hash: string]>
  /** The hash of the values of the variables that the tree reads, if it reads any. */
  variables?: string
}
type Member = AgentVersion & { hash?: string }
type Call = { agent: string; revision?: number }

const callKey = (agent: string, pin: number | undefined) => (pin === undefined ? agent : `${agent}/${pin}`)

/** Chooses the revision for every call that a root run could make, and takes the values of the variables in them. */
export async function fixCallTree(org: Org, root: CallTreeRoot): Promise<CallTree> {
  const registry = await registryOf(org)
  const { tree, needs } = await fixRevisions(org, registry, root)
  const variables = await neededVariables(org, needs, registry.variables)
  if (!variables) return tree
  const snapshot: Snapshot = {
    ...JSON.parse(tree.snapshot),
    variables: await org.app.variableSets.keep(org, variables),
  }
  return { ...tree, variables, snapshot: JSON.stringify(snapshot) }
}

async function fixRevisions(org: Org, registry: Registry, root: CallTreeRoot): Promise<FixedTree> {
  const call = { agent: root.agent, revision: root.revision === 'draft' ? undefined : root.revision }
  const rootKey = callKey(call.agent, call.revision)
  const draftSlugs = new Set([...(root.revision === 'draft' ? [root.agent] : []), ...(root.drafts ?? [])])
  const isPlain = draftSlugs.size === 0 && !root.revisions
  const known = isPlain && registry.fixedTrees.get(rootKey)
  if (known) return known

  const drafts = new Map<string, JsonObject>()
  const held = new Map(root.documents?.map(({ slug, document }) => [slug, document]))
  for (const slug of draftSlugs) drafts.set(slug, held.get(slug) ?? (await findAgent(org, slug)).draft)
  let metCanary = false
  const members = await collectMembers(call, async ({ agent: slug, revision: pin }) => {
    const agent = registry.agents.get(slug)
    const hasOnlyDraft = pin === undefined && agent?.deployed === null && slug !== root.agent
    if (drafts.size > 0 && hasOnlyDraft && !drafts.has(slug)) drafts.set(slug, (await findAgent(org, slug)).draft)
    const draft = pin === undefined && drafts.get(slug)
    if (draft) return { revision: null, document: readDocument(draft, org.app.settings.limits).document }
    if (!agent) return undefined
    metCanary ||= pin === undefined && agent.canary !== null
    const useCanary = (root.canaries ?? drafts.size === 0) && getsCanary(agent, root.sessionId)
    const revision = pin ?? own(root.revisions, slug) ?? (useCanary ? agent.canary : agent.deployed)
    const hash = revision && agent.hashes.get(revision)
    return hash ? { revision, hash, document: await org.app.documents.load(org, hash) } : undefined
  })
  if (!members.has(rootKey)) {
    const { slug } = registry.agent(call.agent)
    const wanted = call.revision ?? own(root.revisions, slug)
    throw notFound(wanted === undefined ? `${slug} is not deployed` : `${slug} has no revision ${wanted}`)
  }
  const needs = await variableNeedsOf([...members.values()].map(({ document }) => document))
  // A revision that is no longer live does not keep its variables from being deleted.
  const lacksVariable = needs.names.some((name) => !Object.hasOwn(registry.variables, name))
  if (drafts.size > 0 || lacksVariable) await refuseErrors(org, registry, members, drafts)

  const calls: Snapshot['calls'] = {}
  for (const [key, { revision, document, hash }] of members) {
    calls[key] = [revision, hash ?? (await org.app.documents.keep(org, document))]
    await pauseIfDue()
  }
  const tree = await restoreCallTree(org, JSON.stringify({ root: rootKey, calls } satisfies Snapshot))
  if (isPlain && !metCanary) registry.fixedTrees.set(rootKey, { tree, needs })
  return { tree, needs }
}

/** For a document that belongs to no agent and calls none. */
export async function treeOfDocument(org: Org, document: AgentDocument): Promise<CallTree> {
  const calls: Snapshot['calls'] = { [document.slug]: [null, await org.app.documents.keep(org, document)] }
  return restoreCallTree(org, JSON.stringify({ root: document.slug, calls } satisfies Snapshot))
}

export async function restoreCallTree(org: Org, snapshot: string): Promise<CallTree> {
  const { root, calls, variables: hashOfValues }: Snapshot = JSON.parse(snapshot)
  const versions = new Map<string, AgentVersion>()
  for (const [key, [revision, hash]] of Object.entries(calls)) {
    versions.set(key, { revision, document: await org.app.documents.load(org, hash) })
    await pauseIfDue()
  }
  const agent = versions.get(root)
  if (!agent) throw new Error(`A run's snapshot lacks its own agent, ${root}`)
  const variables = hashOfValues === undefined ? undefined : await org.app.variableSets.load(org, hashOfValues)
  return { agent, agents: (slug, pin) => versions.get(callKey(slug, pin)), variables, snapshot }
}

/** Each call is resolved once, so a canary's choice holds throughout the tree. */
async function collectMembers(
  root: Call,
  resolve: (call: Call) => Promise<Member | undefined>,
): Promise<Map<string, Member>> {
  const members = new Map<string, Member>()
  const calls = new Map([[callKey(root.agent, root.revision), root]])
  for (const [key, call] of calls) {
    const member = await resolve(call)
    if (!member) continue
    members.set(key, member)
    for (const next of callsIn(member.document)) calls.set(callKey(next.agent, next.revision), next)
    await pauseIfDue()
  }
  return members
}

/** A session has a fixed place from 0 to 100 for each canary, so raising the share only moves sessions onto it. */
function getsCanary({ slug, canary, canaryPercent }: RegisteredAgent, sessionId: string | null | undefined): boolean {
  if (canary === null) return false
  const digest = sessionId && createHash('sha256').update(`${slug}/${canary}/${sessionId}`).digest()
  return (digest ? digest.readUInt32BE() / 2 ** 32 : Math.random()) * 100 < (canaryPercent ?? 0)
}

/** Revisions are checked too, since a draft that stands in may no longer suit them. */
async function refuseErrors(
  org: Org,
  registry: Registry,
  members: Map<string, Member>,
  drafts: Map<string, JsonObject>,
) {
  const documents: AgentDocument[] = [...members.values()].map(({ document }) => document)
  await refreshToolsFor(org, () => documents)
  const compiler = new Compiler(
    await catalogOf(org, registry, { documents, draftOverrides: drafts }),
    org.app.settings.limits,
  )
  const checked = await mapInSlices(members, ([key, { document }]) => {
    const options = { asPinned: key !== document.slug, isStored: !drafts.has(key) }
    return finishInSlices(compiler.checkGradually(drafts.get(key) ?? document, options))
  })
  const problems = checked.flatMap(({ problems }) => problems)
  if (errorsOf(problems).length > 0) throw compileError(problems)
}
