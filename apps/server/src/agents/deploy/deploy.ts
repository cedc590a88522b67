import { checkDeploy, errorsOf, isEqual, own, type Problem, readDocument } from '@skein/flow'
import { AgentRepository, RevisionRepository } from '@skein/store/agents'
import { audit } from '../../access/audit/log.ts'
import { ApiError, compileError } from '../../platform/errors.ts'
import type { Org, Scope } from '../context.ts'
import { catalogOf } from '../registry/catalog.ts'
import { type DraftEdit, findAgent, ownDraft, writeDrafts } from '../registry/drafts.ts'
import type { Registry } from '../registry/registry.ts'
import type { Planned } from './guards.ts'
import { passGuards } from './guards.ts'
import { leftBehind } from './left-behind.ts'
import { type Releases, refuseStaleReleases } from './releases.ts'

/** What goes live together. */
export type DeployRequest = {
  /** Agents whose saved drafts are deployed. */
  slugs?: readonly string[]
  /** The versions of those drafts that the person saw. One that was saved again since is refused. */
  versions?: Readonly<Record<string, number>>
  /** What the person saw live. The deploy is refused if that has changed. */
  releases?: Releases
  /** Drafts that are saved and deployed, or neither. */
  drafts?: readonly DraftEdit[]
  /** Revisions that exist: a rollback, or a canary's promotion. */
  revisions?: readonly { slug: string; revision: number }[]
  note?: string
  /** An admin's reason to deploy although a guard refuses. */
  override?: string
  /** With this they become canaries, and the deployed revisions keep the other runs. */
  canaryPercent?: number
}

/** Every way to deploy comes through here. It is all or nothing. */
export function deploy(scope: Scope, request: DeployRequest) {
  return scope.app.registries.change(scope, (registry) => deployWithin(scope, registry, request))
}

/** For a caller that is in `Registries.change` already. `alsoWrite` joins the transaction, before anything is released. */
export async function deployWithin(
  scope: Scope,
  registry: Registry,
  request: DeployRequest,
  alsoWrite?: (scope: Scope) => Promise<void>,
) {
  await refuseStaleReleases(scope, registry, request.releases)
  const { planned, problems } = await planDeploy(scope, registry, request)
  if (errorsOf(problems).length > 0) throw compileError(problems)
  const onRelease = await passGuards(scope, registry, planned, request.override)
  const drafts = await scope.db.transaction(async (db) => {
    const saved = await writeDrafts({ ...scope, db }, request.drafts ?? [])
    await alsoWrite?.({ ...scope, db })
    for (const one of planned) {
      await release({ ...scope, db }, registry, one, request)
      await onRelease({ ...scope, db }, one)
    }
    return saved
  })
  return { agents: planned.map(({ slug, revision }) => ({ slug, revision })), warnings: problems, drafts }
}

/** For a request that names one agent. */
export async function deployOne(scope: Scope, request: DeployRequest) {
  const { agents, warnings } = await deploy(scope, request)
  const [released] = agents
  if (!released) throw new Error('The deploy named no agent')
  return { ...released, ...(warnings.length > 0 && { warnings }) }
}

export async function planDeploy(org: Org, registry: Registry, request: DeployRequest) {
  const canary = request.canaryPercent !== undefined
  const planned: Planned[] = []
  const versions: Record<string, number> = {}
  for (const edit of request.drafts ?? []) planned.push(await planDocument(registry, edit.slug, ownDraft(edit), canary))
  for (const slug of new Set(request.slugs)) {
    if (planned.some((one) => one.slug === slug)) continue
    const { draft, draftVersion, updatedBy } = await findAgent(org, slug)
    if ((own(request.versions, slug) ?? draftVersion) !== draftVersion) {
      throw new ApiError(
        409,
        'stale-draft',
        `${updatedBy} has changed the draft of ${slug}. Look at the changes again.`,
      )
    }
    versions[slug] = draftVersion
    planned.push(await planDocument(registry, slug, draft, canary))
  }
  for (const { slug, revision } of request.revisions ?? []) {
    planned.push({ slug, revision, document: await registry.document(slug, revision), isNew: false })
  }
  const catalog = await catalogOf(org, registry, { documents: planned.map(({ document }) => document) })
  const problems: Problem[] = checkDeploy(catalog, planned, { canary, limits: org.app.settings.limits })
  if (errorsOf(problems).length === 0) {
    const documents = planned.map(({ document }) => readDocument(document, org.app.settings.limits).document)
    problems.push(...(await leftBehind(org, catalog, documents)))
  }
  return { planned, problems, catalog, versions }
}

/** A document equal to the one that is live keeps that revision, so deploying a canary's draft promotes it. */
async function planDocument(registry: Registry, slug: string, document: unknown, canary: boolean): Promise<Planned> {
  const agent = registry.agents.get(slug)
  for (const revision of canary ? [agent?.canary] : [agent?.deployed, agent?.canary]) {
    if (revision && isEqual(document, await registry.document(slug, revision))) {
      return { slug, revision, document, isNew: false }
    }
  }
  return { slug, revision: (agent?.highest ?? 0) + 1, document, isNew: true }
}

async function release({ db, actor }: Scope, registry: Registry, planned: Planned, request: DeployRequest) {
  const { slug, revision, document } = planned
  const { note, canaryPercent } = request
  const agents = new AgentRepository(db)
  const revisions = new RevisionRepository(db)
  const before = registry.agents.get(slug)
  if (planned.isNew) await revisions.create({ slug, revision, document, author: actor.name, note: note || null })
  if (canaryPercent !== undefined) {
    await audit({ db, actor }, 'canary.started', slug, { revision, percent: canaryPercent, note })
    return agents.release(slug, { canary: revision, canaryPercent })
  }
  if (before?.deployed === revision) return
  await agents.release(slug, {
    deployed: revision,
    ...(before?.canary === revision && { canary: null, canaryPercent: null }),
  })
  // An older canary that was withdrawn has never been deployed, so there is no going back to it.
  const isRollback = revision < (before?.deployed ?? 0) && (await revisions.find(slug, revision))?.deployedAt
  await revisions.markDeployed(slug, revision)
  const moved = isRollback ? 'agent.rolled-back' : 'agent.deployed'
  const details = { revision, previous: before?.deployed, note }
  await audit({ db, actor }, before?.canary === revision ? 'canary.promoted' : moved, slug, details)
}
