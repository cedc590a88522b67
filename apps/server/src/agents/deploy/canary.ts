import type { Problem } from '@skein/flow'
import { AgentRepository } from '@skein/store/agents'
import * as z from 'zod'
import { audit } from '../../access/audit/log.ts'
import { notFound } from '../../platform/errors.ts'
import type { Scope } from '../context.ts'
import { registryOf } from '../registry/registry.ts'
import { deployOne } from './deploy.ts'
import { passGuards } from './guards.ts'
import { type Releases, refuseStaleReleases } from './releases.ts'
import type { Confirmation } from './schemas.ts'

export const percentSchema = z.number().min(0).max(100)

/** The draft becomes a revision with this share of the runs. 0 withdraws the canary that there is. */
export async function startCanary(
  scope: Scope,
  slug: string,
  percent: number,
  remarks: Confirmation = {},
): Promise<{ slug: string; revision: number | null; warnings?: Problem[] }> {
  if (percent === 0) return setCanaryShare(scope, slug, 0, remarks.releases)
  if ((await registryOf(scope)).agent(slug).deployed === null) {
    throw notFound(`${slug} is not deployed, so a canary has nothing to share the runs with. Deploy it first.`)
  }
  return deployOne(scope, { slugs: [slug], canaryPercent: percent, ...remarks })
}

/** Leaves the draft alone. Both revisions suit every caller already, so only a guard can refuse a larger share. */
export function setCanaryShare(scope: Scope, slug: string, percent: number, seen?: Releases) {
  return scope.app.registries.change(scope, async (registry) => {
    await refuseStaleReleases(scope, registry, seen)
    const { canary, canaryPercent } = registry.agent(slug)
    if (canary === null && percent > 0) throw notFound(`${slug} has no canary`)
    const grows = canary !== null && percent > (canaryPercent ?? 0)
    const planned = grows
      ? [{ slug, revision: canary, document: await registry.document(slug, canary), isNew: false }]
      : []
    const onRelease = await passGuards(scope, registry, planned)
    await scope.db.transaction(async (db) => {
      await new AgentRepository(db).setCanaryShare(slug, percent)
      await onRelease({ ...scope, db })
      const action = percent === 0 ? 'canary.withdrawn' : 'canary.changed'
      if (canary !== null) await audit({ ...scope, db }, action, slug, { revision: canary, percent })
    })
    return { slug, revision: canary }
  })
}
