import { callsIn, errorsOf, liveRevisions } from '@skein/flow'
import type { Org } from '../context.ts'
import { registryOf } from '../registry/registry.ts'
import { type DeployRequest, planDeploy } from './deploy.ts'
import { releasesOf } from './releases.ts'

/** What `deploy` would do, and whom it would reach. Nothing changes. */
export async function previewDeploy(org: Org, request: DeployRequest) {
  const registry = await registryOf(org)
  const { planned, problems, catalog, versions } = await planDeploy(org, registry, request)
  const live = liveRevisions(catalog)
  const deployedOf = (slug: string) =>
    live.find((one) => one.slug === slug && one.revision === registry.agents.get(slug)?.deployed) ?? null

  // A pinned call does not follow the deploy itself, but the pinned revision's own calls may.
  const reached = new Set<string>()
  for (const { slug, revision } of planned) if (deployedOf(slug)?.revision !== revision) reached.add(slug)
  const callers: { slug: string; revision: number; step: string; calls: string; broken: boolean }[] = []
  const broken = new Set(problems.filter(({ code }) => code === 'breaks-caller').map(({ agent }) => agent))
  const calls = live.flatMap((caller) => callsIn(caller.document).map((call) => ({ caller, call })))
  for (const target of reached) {
    for (const { caller, call } of calls) {
      if (target !== (call.revision === undefined ? call.agent : `${call.agent}/${call.revision}`)) continue
      const { slug, revision, pinned } = caller
      reached.add(`${slug}/${revision}`)
      if (!pinned) reached.add(slug)
      if (!pinned && planned.some((one) => one.slug === slug)) continue
      callers.push({ slug, revision, step: call.step, calls: call.agent, broken: broken.has(slug) })
    }
  }

  return {
    ok: errorsOf(problems).length === 0,
    problems,
    /** To send with the deploy, so that nothing goes live unseen. */
    versions,
    releases: await releasesOf(org, registry, planned),
    agents: planned.map((one) => ({ ...one, deployed: deployedOf(one.slug) })),
    /** The live calls that would reach a new revision, at any distance, the nearest first. */
    callers,
  }
}
