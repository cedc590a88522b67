import { type AgentDocument, callsIn, type LiveRevision, liveRevisions, readDocument } from '@skein/flow'
import { AgentRepository } from '@skein/store/agents'
import type { Org } from '../context.ts'
import { registryOf } from '../registry/registry.ts'

/** A live revision, or a draft (`revision: null`) without the parts that cannot be read. */
export type DependentDocument = { slug: string; revision: number | null; document: AgentDocument }

export async function liveOf(org: Org): Promise<LiveRevision[]> {
  return liveRevisions({ agents: await (await registryOf(org)).catalogAgents() })
}

export async function deployedAgents(org: Org): Promise<LiveRevision[]> {
  const { agents } = await registryOf(org)
  return (await liveOf(org)).filter(({ slug, revision }) => agents.get(slug)?.deployed === revision)
}

export async function sourcesOf(org: Org): Promise<DependentDocument[]> {
  const drafts = (await new AgentRepository(org.db).list()).map(({ slug, draft }) => ({
    slug,
    revision: null,
    document: readDocument(draft, org.app.settings.limits).document,
  }))
  return [...(await liveOf(org)), ...drafts]
}

export function callsOf(sources: readonly DependentDocument[]) {
  return sources.flatMap(({ slug, revision, document }) =>
    callsIn(document).map((call) => ({
      from: slug,
      /** The caller's revision, or null for its draft. */
      revision,
      step: call.step,
      via: call.via,
      to: call.agent,
      pin: call.revision ?? null,
    })),
  )
}
