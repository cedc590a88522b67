import { mapInSlices } from '@skein/engine'
import { type AgentDocument, callsIn, type LiveRevision, liveRevisions } from '@skein/flow'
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
  const drafts = (await org.app.drafts.all(org)).map(({ slug, document }) => ({ slug, revision: null, document }))
  return [...(await liveOf(org)), ...drafts]
}

/** Who calls whom, in live revisions and in drafts. */
export async function callsOf(org: Org) {
  const calls = await mapInSlices(await sourcesOf(org), ({ slug, revision, document }) =>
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
  return calls.flat()
}
