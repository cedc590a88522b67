import { callsIn, readDocument } from '@skein/flow'
import type { HeldDocument } from '@skein/store/agents'
import type { Org } from '../context.ts'
import { releasesOf } from '../deploy/releases.ts'
import type { Registry } from '../registry/registry.ts'

/** What is live of these agents, and of those whose deployed revisions they would run. */
export async function releasesWithCallees(org: Org, registry: Registry, documents: readonly HeldDocument[]) {
  const reached = new Map(
    documents.map(({ slug, document }) => [slug, readDocument(document, org.app.settings.limits).document]),
  )
  for (const document of reached.values()) {
    for (const { agent, revision } of callsIn(document)) {
      const deployed = registry.agents.get(agent)?.deployed
      if (revision === undefined && deployed && !reached.has(agent)) {
        reached.set(agent, await registry.document(agent, deployed))
      }
    }
  }
  const agents = [...reached.keys()].map((slug) => ({ slug }))
  return releasesOf(org, registry, agents)
}
