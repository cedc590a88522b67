import { finishInSlices, mapInSlices, pauseIfDue } from '@skein/engine'
import { checkDeployGradually, errorsOf, isEqual, own, readDocument } from '@skein/flow'
import type { HeldDocument, RevisionKey } from '@skein/store/agents'
import { ApiError, compileError } from '../../platform/errors.ts'
import type { Org, Scope } from '../context.ts'
import { catalogOf } from '../registry/catalog.ts'
import { type DraftEdit, findAgent, ownDraft, prepareEdits, writeDrafts } from '../registry/drafts.ts'
import { refreshToolsFor } from '../registry/refresh-tools.ts'
import { type Registry, registryOf } from '../registry/registry.ts'
import type { Planned } from './guards.ts'
import { passGuards } from './guards.ts'
import { leftBehind } from './left-behind.ts'
import { prepareRelease } from './prepare-release.ts'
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
  /** Documents that were kept for review. The drafts stay as they are. */
  documents?: readonly HeldDocument[]
  /** Who asked for the deploy of those. */
  askedBy?: string
  /** Revisions that exist: a rollback, or a canary's promotion. */
  revisions?: readonly { slug: string; revision: number }[]
  note?: string
  /** An admin's reason to deploy although a guard refuses. */
  override?: string
  /** With this they become canaries, and the deployed revisions keep the other runs. */
  canaryPercent?: number
}

/**
 * Every way to deploy comes through here but an import, which takes the same steps with more to write. It is checked in
 * slices, under the lock that keeps other deploys out, and then written in one short transaction.
 */
export async function deploy(scope: Scope, request: DeployRequest) {
  await refreshToolsOfDeploy(scope, request)
  return scope.app.registries.change(scope, (registry) => deployWithin(scope, registry, request))
}

export function refreshToolsOfDeploy(
  org: Org,
  { drafts = [], documents = [], slugs = [], revisions = [] }: DeployRequest,
) {
  return refreshToolsFor(org, async () => {
    const registry = await registryOf(org)
    const unedited = slugs.filter((slug) => !drafts.some((edit) => edit.slug === slug))
    return [
      ...drafts.map(({ draft }) => draft),
      ...documents.map(({ document }) => document),
      ...(await mapInSlices(unedited, async (slug) => (await findAgent(org, slug)).draft)),
      ...(await mapInSlices(revisions, ({ slug, revision }) => registry.document(slug, revision))),
    ]
  })
}

/** For a caller that is in `Registries.change` already. `alsoWrite` joins the transaction, before anything is released. */
export async function deployWithin(
  scope: Scope,
  registry: Registry,
  request: DeployRequest,
  alsoWrite?: (scope: Scope, released: readonly RevisionKey[]) => Promise<void>,
) {
  await refuseStaleReleases(scope, registry, request.releases)
  const { planned, problems } = await planDeploy(scope, registry, request)
  if (errorsOf(problems).length > 0) throw compileError(problems)
  const onRelease = await passGuards(scope, registry, planned, request.override)
  const edits = await prepareEdits(request.drafts ?? [])
  const release = await prepareRelease(scope, registry, planned, request)
  const agents = planned.map(({ slug, revision }) => ({ slug, revision }))
  const drafts = await scope.db.transaction(async (db) => {
    const saved = await writeDrafts({ ...scope, db }, edits)
    await alsoWrite?.({ ...scope, db }, agents)
    await release({ ...scope, db })
    await onRelease({ ...scope, db })
    return saved
  })
  return { agents, warnings: problems, drafts }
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
  const planned = await mapInSlices(request.drafts ?? [], (edit) =>
    planDocument(registry, edit.slug, ownDraft(edit), canary),
  )
  planned.push(
    ...(await mapInSlices(request.documents ?? [], ({ slug, document }) =>
      planDocument(registry, slug, document, canary),
    )),
  )
  const versions: Record<string, number> = {}
  const edited = new Set(planned.map(({ slug }) => slug))
  for (const slug of new Set(request.slugs)) {
    if (edited.has(slug)) continue
    await pauseIfDue()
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
    await pauseIfDue()
  }
  const { limits } = org.app.settings
  const catalog = await catalogOf(org, registry, { documents: planned.map(({ document }) => document) })
  const problems = await finishInSlices(checkDeployGradually(catalog, planned, { canary, limits }))
  if (errorsOf(problems).length === 0) {
    const documents = await mapInSlices(planned, ({ document }) => readDocument(document, limits).document)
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
