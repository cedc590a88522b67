import { pauseIfDue } from '@skein/engine'
import { type AgentDocument, type CatalogAgent, callsIn, type JsonObject } from '@skein/flow'
import { AgentRepository, type Release } from '@skein/store/agents'
import { VariableRepository } from '@skein/store/variables'
import type { Platform } from '../../platform/context.ts'
import { notFound } from '../../platform/errors.ts'
import { OrgCache } from '../../platform/org-cache.ts'
import type { OrgHandle } from '../../platform/org-handles.ts'
import type { Org } from '../context.ts'
import type { FixedTree } from './call-tree.ts'
import type { Documents } from './documents.ts'

/** `hashes` are of its revisions' documents, by number. */
export type RegisteredAgent = Release & { slug: string; hashes: Map<number, string>; highest: number }
export type Pin = { agent: string; revision?: number | null }

export const noSuchAgent = (slug: string) => notFound(`There is no agent ${slug}`)

/**
 * An organization's agents, what is deployed, and the variables that all this was checked against, at one moment. It
 * never changes: a deploy or a change to a variable makes a new one.
 */
export class Registry {
  readonly agents: ReadonlyMap<string, RegisteredAgent>
  readonly variables: JsonObject
  /** By root, the call trees that are the same for every run: no draft, and no canary to choose. */
  readonly fixedTrees = new Map<string, FixedTree>()
  readonly #documents: Documents
  readonly #org: OrgHandle

  constructor(
    documents: Documents,
    org: OrgHandle,
    agents: ReadonlyMap<string, RegisteredAgent>,
    variables: JsonObject,
  ) {
    this.#documents = documents
    this.#org = org
    this.agents = agents
    this.variables = variables
  }

  agent(slug: string): RegisteredAgent {
    const agent = this.agents.get(slug)
    if (!agent) throw noSuchAgent(slug)
    return agent
  }

  async document(slug: string, revision: number): Promise<AgentDocument> {
    const hash = this.agent(slug).hashes.get(revision)
    if (!hash) throw notFound(`${slug} has no revision ${revision}`)
    return this.#documents.load(this.#org, hash)
  }

  /** Every agent, with its deployed and canary revisions, `pins`, and all that those reach by pins. */
  async catalogAgents(pins: readonly Pin[] = []): Promise<CatalogAgent[]> {
    const found = new Map<string, CatalogAgent>()
    const wanted = [...pins]
    for (const { slug, deployed, canary } of this.agents.values()) {
      found.set(slug, { slug, deployed, canary, revisions: [] })
      wanted.push({ agent: slug, revision: deployed }, { agent: slug, revision: canary })
    }
    const hashes = wanted.flatMap(
      ({ agent, revision }) => (revision && this.agents.get(agent)?.hashes.get(revision)) || [],
    )
    await this.#documents.preload(this.#org, hashes)
    for (const { agent, revision } of wanted) {
      const revisions = found.get(agent)?.revisions
      if (!revisions || !revision || !this.agent(agent).hashes.has(revision)) continue
      if (revisions.some((one) => one.revision === revision)) continue
      const document = await this.document(agent, revision)
      revisions.push({ revision, document })
      wanted.push(...callsIn(document))
      await pauseIfDue()
    }
    return [...found.values()]
  }
}

async function readRegistry(documents: Documents, org: OrgHandle): Promise<Registry> {
  const agents = new Map<string, RegisteredAgent>()
  for (const agent of await new AgentRepository(org.db).releases()) {
    agents.set(agent.slug, { ...agent, highest: [...agent.hashes.keys()].reduce((a, b) => Math.max(a, b), 0) })
  }
  return new Registry(documents, org, agents, await new VariableRepository(org.db).values())
}

/** Each organization's current registry. */
export class Registries {
  private readonly cache: OrgCache<Registry>

  constructor(
    private readonly app: Pick<Platform, 'peers' | 'orgs'>,
    private readonly documents: Documents,
  ) {
    this.cache = new OrgCache(app, 'agents', (org) => readRegistry(documents, org))
  }

  of(org: OrgHandle): Promise<Registry> {
    return this.cache.get(org)
  }

  /**
   * For all that adds, deletes or deploys an agent, or changes a variable. Changes hold a lock, so what `work` has
   * checked against the registry still holds when it writes.
   */
  change<T>(org: OrgHandle, work: (registry: Registry) => Promise<T>): Promise<T> {
    const { peers } = this.app
    return peers.exclusive(`agents ${org.id}`, async () => {
      // The last change may have come from a process that died before it could tell of it.
      const registry = await (peers.alone ? this.of(org) : readRegistry(this.documents, org))
      await peers.catchUp()
      return work(registry).finally(() => this.cache.forget(org))
    })
  }
}

/** Nearly everything that is done with an agent begins here. */
export const registryOf = (org: Org) => org.app.registries.of(org)
