import { pauseIfDue } from '@skein/engine'
import { AgentRepository } from '@skein/store/agents'
import * as z from 'zod'
import { refuseIfStale, versionOf } from '../../platform/stale.ts'
import type { Org } from '../context.ts'
import { agentId } from '../registry/drafts.ts'
import type { Registry } from '../registry/registry.ts'

const releaseSchema = z.object({
  /** Another agent may have taken the slug, and have the same revision numbers. */
  id: z.string().nullable(),
  deployed: z.int().nullable(),
  canary: z.object({ revision: z.int(), percent: z.number() }).nullable(),
})

/** By agent, what was live when the person looked. */
export const releasesSchema = z.record(z.string(), releaseSchema)
export type Releases = z.infer<typeof releasesSchema>

async function releaseOf(org: Org, registry: Registry, slug: string): Promise<Releases[string]> {
  await pauseIfDue()
  const row = await new AgentRepository(org.db).find(slug)
  const { deployed = null, canary, canaryPercent } = registry.agents.get(slug) ?? {}
  return {
    id: row && agentId(row),
    deployed,
    canary: canary ? { revision: canary, percent: canaryPercent ?? 0 } : null,
  }
}

export async function releasesOf(org: Org, registry: Registry, agents: readonly { slug: string }[]): Promise<Releases> {
  const releases: Releases = {}
  for (const { slug } of agents) releases[slug] = await releaseOf(org, registry, slug)
  return releases
}

/** Call it inside `Registries.change`. */
export async function refuseStaleReleases(org: Org, registry: Registry, seen: Releases = {}): Promise<void> {
  for (const [slug, release] of Object.entries(seen)) {
    const now = await releaseOf(org, registry, slug)
    const deployed = now.deployed ? `r${now.deployed} is deployed` : 'nothing is deployed'
    const canary = now.canary ? `the canary r${now.canary.revision} has ${now.canary.percent}%` : 'there is no canary'
    refuseIfStale(`the release of ${slug}`, versionOf(release), versionOf(now), `Now ${deployed}, and ${canary}.`)
  }
}
