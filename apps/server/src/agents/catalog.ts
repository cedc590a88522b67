import { type Catalog, callsIn, type JsonObject, readDocument } from '@skein/flow'
import { AgentRepository } from '@skein/store/agents'
import type { Org } from '../base/app.ts'
import { type Pin, type Registry, registryOf } from './registry.ts'

type Extras = {
  pins?: readonly Pin[]
  /** Documents to be checked, which may hold errors. The revisions that they pin are included. */
  documents?: readonly unknown[]
  standIns?: ReadonlyMap<string, JsonObject>
}

export async function catalogOf(org: Org, registry: Registry, extras: Extras = {}): Promise<Catalog> {
  const { pins = [], documents = [], standIns } = extras
  const pinned = [...documents, ...(standIns?.values() ?? [])].flatMap((raw) =>
    callsIn(readDocument(raw, org.app.settings.limits).document),
  )
  const agents = await registry.catalogAgents([...pins, ...pinned])
  const catalog: Catalog = {
    agents: agents.map((agent) =>
      standIns?.has(agent.slug) ? { ...agent, standIn: standIns.get(agent.slug) } : agent,
    ),
    models: [],
    knowledge: [],
    mcpServers: [],
  }
  for (const feature of org.app.features) Object.assign(catalog, await feature.catalog?.(org))
  return catalog
}

/**
 * What the editor's compiler needs: it also holds every revision that a saved draft pins. An agent that was never
 * deployed has only its draft, which stands in unasked, as it does in a test run.
 */
export async function editorCatalog(org: Org, wanted: { standIns?: string[]; pins?: Pin[] }): Promise<Catalog> {
  const rows = await new AgentRepository(org.db).list()
  const registry = await registryOf(org)
  const standsIn = (slug: string) => wanted.standIns?.includes(slug) || !registry.agents.get(slug)?.deployed
  const standIns = new Map(rows.filter(({ slug }) => standsIn(slug)).map((row) => [row.slug, row.draft]))
  return catalogOf(org, registry, {
    pins: wanted.pins,
    documents: rows.map(({ draft }) => draft),
    standIns,
  })
}
