// Which reads a run that a model started may really make. A GET can carry data out, and a query can disguise a secret.
import { documentsInTree, pauseIfDue } from '@skein/engine'
import {
  type AgentDocument,
  allSteps,
  callsIn,
  canonicalText,
  fillUrl,
  hasFixedHost,
  type JsonObject,
  needsOf,
  pathsReadBy,
  readDocument,
  toolsOf,
  urlParts,
  ValueError,
  WRITTEN_HOST,
} from '@skein/flow'
import type { CallTree } from '../agents/registry/call-tree.ts'
import { type Registry, registryOf } from '../agents/registry/registry.ts'
import { fingerprintOfCall } from '../runs/records/call-guard.ts'
import type { GuardedCalls } from '../runs/records/effect-stubs.ts'
import { requestsOf } from './runs/requests.ts'
import type { Workspace } from './workspace.ts'

/** It only keeps the stored list short. The engine knows which calls do name one. */
const MAY_NAME_HIDDEN = /secret|context/

/** Give it as `guard` in a run's `supplied`, or in an evaluation's options. */
export async function guardedCalls(workspace: Workspace, tree: CallTree): Promise<GuardedCalls> {
  const registry = await registryOf(workspace.scope)
  const trusted: GuardedCalls['trusted'] = {}
  const hosts = new Set<string>()
  const barredServers = new Set((await workspace.scope.app.mcpServers.byName.get(workspace.scope)).keys())
  for (const document of await documentsOfPeople(workspace, registry, tree)) {
    const allowedHosts = document.limits?.allowedHosts ?? []
    for (const host of allowedHosts) hosts.add(host)
    const steps = allSteps(document)
    for (const { kind, name } of steps.flatMap(needsOf))
      if (kind === 'mcpServer' || kind === 'connection') barredServers.delete(name)
    const urls = new Map<object, string>(steps.flatMap(requestsOf).map((request) => [request, request.url]))
    for (const settings of steps.flatMap((step) => [step, ...toolsOf(step)])) {
      const url = urls.get(settings)
      const host = url && writtenHostOf(url, registry.variables)
      if (host) hosts.add(host)
      if (!MAY_NAME_HIDDEN.test(canonicalText(settings))) continue
      // Only the document's list keeps such a call's secret from going anywhere, and a draft can change that list.
      trusted[fingerprintOfCall(document.slug, settings)] = url && !hasFixedHost(url) ? { hosts: allowedHosts } : {}
    }
    await pauseIfDue()
  }
  return { trusted, ...(workspace.proposal && { hosts: [...hosts], barredServers: [...barredServers] }) }
}

/** The revisions in the tree, the deployed revision of each draft in it, and the draft that a proposal began with. */
async function documentsOfPeople({ scope, proposal }: Workspace, registry: Registry, tree: CallTree) {
  const read = (raw: unknown, slug: string) => ({ ...readDocument(raw, scope.app.settings.limits).document, slug })
  const callees = documentsInTree(tree)
    .flatMap(callsIn)
    .flatMap(({ agent, revision }) => tree.agents(agent, revision) ?? [])
  const documents: AgentDocument[] = []
  for (const { revision, document } of new Set([tree.agent, ...callees])) {
    const { slug } = document
    const deployed = registry.agents.get(slug)?.deployed
    if (revision !== null) documents.push(document)
    else if (deployed) documents.push(read(await registry.document(slug, deployed), slug))
  }
  return proposal ? [...documents, read(proposal.before, proposal.agent)] : documents
}

/** A variable counts as written out, since only an admin sets one. */
function writtenHostOf(url: string, variables: JsonObject): string | undefined {
  const { base, rest } = urlParts(url)
  if (!base) return URL.parse(WRITTEN_HOST.exec(url.trim())?.[0] ?? '')?.hostname
  if (pathsReadBy(base).some(({ root }) => root !== 'var')) return undefined
  try {
    const start = fillUrl({ base, rest: rest.slice(0, 1) }, { input: {}, steps: new Map(), var: variables })
    return URL.parse(start)?.hostname
  } catch (error) {
    if (error instanceof ValueError) return undefined
    throw error
  }
}
