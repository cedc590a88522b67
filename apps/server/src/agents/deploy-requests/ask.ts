import { errorsOf, type JsonObject } from '@skein/flow'
import { DeployRequestRepository } from '@skein/store/agents'
import { audit } from '../../access/audit/log.ts'
import { ApiError, compileError } from '../../platform/errors.ts'
import type { Scope } from '../context.ts'
import { type DeployRequest, planDeploy, refreshToolsOfDeploy } from '../deploy/deploy.ts'
import { refuseStaleReleases } from '../deploy/releases.ts'
import { yamlOfDrafts } from '../registry/yaml.ts'
import { closeIfOpen } from './close.ts'
import { releasesWithCallees } from './releases.ts'

/** `together` are other agents whose drafts go along. */
export type Ask = Pick<DeployRequest, 'versions' | 'releases' | 'note'> & { slug: string; together?: readonly string[] }

/** Keeps the saved drafts as they are now, in place of the agent's open request. Gates are asked when it is approved. */
export async function askForDeploy(scope: Scope, { slug, together = [], versions, releases, note }: Ask) {
  const slugs = [...new Set([slug, ...together])]
  await refreshToolsOfDeploy(scope, { slugs })
  // Under the lock, no agent is deleted meanwhile and no other request is made.
  return scope.app.registries.change(scope, async (registry) => {
    await refuseStaleReleases(scope, registry, releases)
    const { planned, problems } = await planDeploy(scope, registry, { slugs, versions })
    if (errorsOf(problems).length > 0) throw compileError(problems)
    if (planned.every((one) => one.revision === registry.agents.get(one.slug)?.deployed)) {
      throw new ApiError(409, 'nothing-to-deploy', 'Nothing has changed since the last deploy')
    }
    const texts = await yamlOfDrafts(scope, planned)
    const documents = planned.map((one, i) => ({
      slug: one.slug,
      document: one.document as JsonObject,
      yaml: texts[i] ?? null,
    }))
    const live = await releasesWithCallees(scope, registry, documents)
    return scope.db.transaction(async (db) => {
      const requests = new DeployRequestRepository(db)
      for (const older of await requests.open(slug)) await closeIfOpen({ ...scope, db }, older, { status: 'replaced' })
      const id = await requests.create({ agent: slug, documents, releases: live, note: note || null }, scope.actor)
      await audit({ ...scope, db }, 'deploy-request.made', slug, { agents: slugs, note })
      return { id }
    })
  })
}
