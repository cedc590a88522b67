import { mapInSlices } from '@skein/engine'
import { errorsOf, isEqual, own, readDocument } from '@skein/flow'
import { requirePermission } from '../../access/rights/permissions.ts'
import { compileError } from '../../platform/errors.ts'
import type { Scope } from '../context.ts'
import { planDeploy } from '../deploy/deploy.ts'
import { passGuards } from '../deploy/guards.ts'
import type { ImportRequest } from '../deploy/schemas.ts'
import { refuseStaleEdits } from '../registry/drafts.ts'
import { refreshToolsFor } from '../registry/refresh-tools.ts'
import type { Registry } from '../registry/registry.ts'
import { planConnections } from './connections/plan.ts'
import { Findings } from './findings.ts'
import { planImport } from './import-plan.ts'
import { withYamlOf } from './import-yaml.ts'
import type { PartPlan } from './part.ts'

const withServicesOf = (scope: Scope, plan: PartPlan): Scope => ({
  ...scope,
  app: { ...scope.app, ...plan.services?.(scope.app) },
})

/** What may take long, since it asks a server or reads a description, and so comes before the lock on deploys. */
export async function beginImport(scope: Scope, request: ImportRequest) {
  const findings = new Findings(request.partsOptional)
  await findings.check(scope, ({ actor }) => requirePermission(actor, 'drafts:write'))
  if (request.deploy) await findings.check(scope, ({ actor }) => requirePermission(actor, 'agents:deploy'))
  await refreshToolsFor(scope, () => [...request.agents, ...(request.pinned ?? []).map(({ document }) => document)])
  return { findings, connections: await planConnections(scope, request, findings) }
}

type Begun = Awaited<ReturnType<typeof beginImport>>

/**
 * Every check of an import, which a dry run makes too. Nothing changes. It gives nothing if the agents cannot even be
 * read, and whatever it gives may be written only if `findings` holds no refusal.
 */
export async function checkImport(given: Scope, current: Registry, request: ImportRequest, begun: Begun) {
  const { findings, connections } = begun
  const { deploy = false, note, override } = request
  let scope = withServicesOf(given, connections)
  const plan = await findings.check(scope, (checking) => planImport(checking, current, request))
  if (!plan) return undefined
  const { added, registry, catalog, unsound } = plan
  if (unsound.length > 0) findings.refusals.push(compileError(unsound))
  // A revision can be run by its number, so making one takes what a deploy takes.
  if (added.length > 0) await findings.check(scope, ({ actor }) => requirePermission(actor, 'agents:deploy'))

  const drafts = plan.drafts
    .map(withYamlOf(request))
    .map((edit) => ({ ...edit, version: own(request.versions, edit.slug) }))
  await findings.check(scope, (checking) => refuseStaleEdits(checking, drafts))
  const agents = new Map(
    await mapInSlices(
      drafts,
      ({ slug, draft }) => [slug, readDocument(draft, scope.app.settings.limits).document] as const,
    ),
  )
  const parts: PartPlan[] = [connections]
  for (const part of scope.app.bundleParts) {
    const partPlan = await part.plan(scope, { bundle: request, deploy, agents, catalog, findings })
    parts.push(partPlan)
    scope = withServicesOf(scope, partPlan)
  }

  // A document that is both pinned and deployed becomes one revision, not two.
  const draftOf = new Map(drafts.map(({ slug, draft }) => [slug, draft]))
  const live = added.filter(({ slug, document }) => deploy && isEqual(draftOf.get(slug), document))
  const liveSlugs = new Set(live.map(({ slug }) => slug))
  const onlyPinned = added.filter((one) => !live.includes(one)).map((one) => ({ ...one, isNew: true }))
  const release = { drafts: drafts.filter(({ slug }) => !liveSlugs.has(slug)), revisions: live, note, override }
  const { planned, problems } = deploy ? await planDeploy(scope, registry, release) : { ...plan, planned: [] }
  if (deploy && errorsOf(problems).length > 0) findings.refusals.push(compileError(problems))
  await connections.checkAgainst(registry, planned)

  const onRelease = []
  for (const some of [onlyPinned, planned].filter((one) => one.length > 0)) {
    onRelease.push(await findings.check(scope, (checking) => passGuards(checking, registry, some, override)))
    if (some === onlyPinned) for (const gate of findings.gates) gate.isOfPin = true
  }
  return {
    ...plan,
    ...{ drafts, agents, parts, live, onlyPinned, planned, onRelease },
    /** With the services as they would be afterwards. */
    scope,
    problems: [...problems, ...findings.warnings],
  }
}

export type CheckedImport = NonNullable<Awaited<ReturnType<typeof checkImport>>>
