import { type Catalog, callsIn, type JsonObject, readDocument } from '@skein/flow'
import { reachable, reaches } from '../../access/rights/permissions.ts'
import { catalogOf } from '../../agents/registry/catalog.ts'
import { findAgent } from '../../agents/registry/drafts.ts'
import { registryOf } from '../../agents/registry/registry.ts'
import type { Workspace } from '../workspace.ts'

/**
 * The catalog for these drafts, with only the agents that the caller may see. As in the editor, a called agent that
 * was never deployed stands in by its draft, and so do those of `byDraft`.
 */
export async function catalogFor(
  workspace: Workspace,
  drafts: readonly unknown[],
  byDraft: readonly string[] = [],
): Promise<Catalog> {
  const { scope } = workspace
  const registry = await registryOf(scope)
  const draftOverrides = new Map<string, JsonObject>((await workspace.copies()).map((one) => [one.slug, one.document]))
  const callers = [...drafts, ...draftOverrides.values()]
  for (const caller of callers) {
    for (const { agent, revision } of callsIn(readDocument(caller, scope.app.settings.limits).document)) {
      const isByDraft = registry.agents.get(agent)?.deployed === null || byDraft.includes(agent)
      if (!isByDraft || revision !== undefined || draftOverrides.has(agent) || !reaches(scope.actor, agent)) continue
      const { draft } = await findAgent(scope, agent)
      draftOverrides.set(agent, draft)
      callers.push(draft)
    }
  }
  const catalog = await catalogOf(scope, registry, { documents: drafts, draftOverrides })
  return { ...catalog, agents: reachable(scope.actor, catalog.agents) }
}
