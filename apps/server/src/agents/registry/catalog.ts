import { mapInSlices } from '@skein/engine'
import { type Catalog, callsIn, connectionsIn, type JsonObject, readDocument } from '@skein/flow'
import type { Org } from '../context.ts'
import { type Pin, type Registry, registryOf } from './registry.ts'
import { resourceCatalog } from './resource-catalog.ts'

type Extras = {
  pins?: readonly Pin[]
  /** Documents to be checked, which may hold errors. The revisions that they pin are included. */
  documents?: readonly unknown[]
  draftOverrides?: ReadonlyMap<string, JsonObject>
  /** Whether it holds the types of the operations that all these documents call. */
  withOperations?: boolean
}

export async function catalogOf(org: Org, registry: Registry, extras: Extras = {}): Promise<Catalog> {
  const { pins = [], documents = [], draftOverrides, withOperations = true } = extras
  const read = await mapInSlices(
    [...documents, ...(draftOverrides?.values() ?? [])],
    (raw) => readDocument(raw, org.app.settings.limits).document,
  )
  const agents = await registry.catalogAgents([...pins, ...(await mapInSlices(read, callsIn)).flat()])
  const all = [...read, ...agents.flatMap(({ revisions }) => revisions.map(({ document }) => document))]
  const wanted = withOperations ? (await mapInSlices(all, connectionsIn)).flat() : []
  return {
    agents: agents.map((agent) =>
      draftOverrides?.has(agent.slug) ? { ...agent, draftOverride: draftOverrides.get(agent.slug) } : agent,
    ),
    variables: registry.variables,
    ...(await resourceCatalog(org, wanted)),
  }
}

/**
 * What the editor's compiler needs: it also holds every revision that a saved draft pins. An agent that was never
 * deployed has only its draft, which stands in unasked, as it does in a test run. The editor asks for operations apart.
 */
export async function editorCatalog(org: Org, wanted: { draftOverrides?: string[]; pins?: Pin[] }): Promise<Catalog> {
  const rows = await org.app.drafts.all(org)
  const registry = await registryOf(org)
  const isOverridden = (slug: string) => wanted.draftOverrides?.includes(slug) || !registry.agents.get(slug)?.deployed
  const draftOverrides = new Map(rows.filter(({ slug }) => isOverridden(slug)).map((row) => [row.slug, row.draft]))
  return catalogOf(org, registry, {
    pins: wanted.pins,
    documents: rows.map(({ draft }) => draft),
    draftOverrides,
    withOperations: false,
  })
}
