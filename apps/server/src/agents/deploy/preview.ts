import { callsIn, errorsOf, liveRevisions } from '@skein/flow'
import { groupBy } from '../../platform/group-by.ts'
import type { Org } from '../context.ts'
import { registryOf } from '../registry/registry.ts'
import { type DeployRequest, planDeploy, refreshToolsOfDeploy } from './deploy.ts'
import { releasesOf } from './releases.ts'

/** What `deploy` would do, and whom it would reach. Nothing changes. */
export async function previewDeploy(org: Org, request: DeployRequest) {
  await refreshToolsOfDeploy(org, request)
  const registry = await registryOf(org)
  const { planned, problems, catalog, versions } = await planDeploy(org, registry, request)
  const live = liveRevisions(catalog)
  const deployed = new Map(
    live.filter(({ slug, revision }) => revision === registry.agents.get(slug)?.deployed).map((one) => [one.slug, one]),
  )
  const plannedSlugs = new Set(planned.map(({ slug }) => slug))

  // A pinned call does not follow the deploy itself, but the pinned revision's own calls may.
  const reached = new Set<string>()
  for (const { slug, revision } of planned) if (deployed.get(slug)?.revision !== revision) reached.add(slug)
  const callers: { slug: string; revision: number; step: string; calls: string; broken: boolean }[] = []
  const broken = new Set(problems.filter(({ code }) => code === 'breaks-caller').map(({ agent }) => agent))
  const calls = live.flatMap((caller) => callsIn(caller.document).map((call) => ({ caller, call })))
  const callsTo = groupBy(calls, ({ call }) =>
    call.revision === undefined ? call.agent : `${call.agent}/${call.revision}`,
  )
  for (const target of reached) {
    for (const { caller, call } of callsTo.get(target) ?? []) {
      const { slug, revision, pinned } = caller
      reached.add(`${slug}/${revision}`)
      if (!pinned) reached.add(slug)
      if (!pinned && plannedSlugs.has(slug)) continue
      callers.push({ slug, revision, step: call.step, calls: call.agent, broken: broken.has(slug) })
    }
  }

  return {
    ok: errorsOf(problems).length === 0,
    problems,
    /** To send with the deploy, so that nothing goes live unseen. */
    versions,
    releases: await releasesOf(org, registry, planned),
    agents: planned.map((one) => ({ ...one, deployed: deployed.get(one.slug) ?? null })),
    /** The live calls that would reach a new revision, at any distance, the nearest first. */
    callers,
  }
}
