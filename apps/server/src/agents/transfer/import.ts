import { mapInSlices } from '@skein/engine'
import { errorsOf, IMPORTED_FOR_PIN, isEqual, leftBehindIn, own } from '@skein/flow'
import { RevisionRepository } from '@skein/store/agents'
import { auditAll } from '../../access/audit/log.ts'
import { requirePermission } from '../../access/rights/permissions.ts'
import type { Named } from '../../platform/dependency.ts'
import { groupBy } from '../../platform/group-by.ts'
import type { Scope } from '../context.ts'
import { dependencyIndex } from '../dependents/dependency-index.ts'
import { deployWithin, planDeploy } from '../deploy/deploy.ts'
import { passGuards } from '../deploy/guards.ts'
import { prepareRevisions } from '../deploy/prepare-release.ts'
import type { Remarks } from '../deploy/schemas.ts'
import { type DraftEdit, prepareEdits, writeDrafts } from '../registry/drafts.ts'
import { refreshToolsFor } from '../registry/refresh-tools.ts'
import { registryOf } from '../registry/registry.ts'
import { type Bundle, planImport } from './import-plan.ts'

export type Import = Remarks &
  Bundle & {
    deploy?: boolean
    /** The versions of the drafts that the preview showed, or null for none. One that has changed since is refused. */
    versions?: Record<string, number | null>
  }

const documentsIn = ({ agents, pinned = [] }: Bundle) => [...agents, ...pinned.map(({ document }) => document)]

export async function importAgents(scope: Scope, request: Import) {
  const { note, override } = request
  if (request.deploy) requirePermission(scope.actor, 'agents:deploy')
  await refreshToolsFor(scope, () => documentsIn(request))
  return scope.app.registries.change(scope, async (current) => {
    const { added, registry, problems, ...plan } = await planImport(scope, current, request)
    const drafts = plan.drafts.map((edit) => ({ ...edit, version: own(request.versions, edit.slug) }))
    // A revision can be run by its number, so making one takes what a deploy takes.
    if (added.length > 0) requirePermission(scope.actor, 'agents:deploy')

    // A document that is both pinned and deployed becomes one revision, not two.
    const draftOf = new Map(drafts.map(({ slug, draft }) => [slug, draft]))
    const live = added.filter(({ slug, document }) => request.deploy && isEqual(draftOf.get(slug), document))
    const liveSlugs = new Set(live.map(({ slug }) => slug))
    const onlyPinned = added.filter((one) => !live.includes(one)).map((one) => ({ ...one, isNew: true }))
    const onRelease = onlyPinned.length > 0 ? await passGuards(scope, registry, onlyPinned, override) : undefined

    // The deploy saves the other drafts.
    const edits = await prepareEdits(drafts.filter(({ slug }) => !request.deploy || liveSlugs.has(slug)))
    const [liveRevisions, pinnedRevisions] = [
      await prepareRevisions(scope, live),
      await prepareRevisions(scope, onlyPinned),
    ]
    async function write(writing: Scope) {
      await writeDrafts(writing, edits)
      const revisions = new RevisionRepository(writing.db)
      await revisions.create(liveRevisions, scope.actor.name, note || null)
      await revisions.create(pinnedRevisions, scope.actor.name, IMPORTED_FOR_PIN)
      const action = 'agent.revision-imported'
      await auditAll(
        writing,
        onlyPinned.map(({ slug, revision }) => ({ action, subject: slug, details: { revision } })),
      )
      await onRelease?.(writing)
    }

    if (request.deploy) {
      const deploy = { drafts: drafts.filter(({ slug }) => !liveSlugs.has(slug)), revisions: live, note, override }
      const { agents, warnings } = await deployWithin(scope, registry, deploy, write)
      const released = groupBy(agents, ({ slug }) => slug)
      return { agents: drafts.flatMap(({ slug }) => released.get(slug) ?? []), warnings }
    }
    await scope.db.transaction((db) => write({ ...scope, db }))
    const errors = errorsOf(problems)
    return {
      agents: drafts.map(({ slug }) => ({ slug, revision: null })),
      warnings: problems.filter(({ severity }) => severity === 'warning'),
      ...(errors.length > 0 && { errors }),
    }
  })
}

type Effect = 'new' | 'same' | 'replaces' | 'kept'

/** What an import would replace, what becomes of its pins, and what the organization lacks for it. Nothing changes. */
export async function previewImport(org: Scope, bundle: Bundle) {
  await refreshToolsFor(org, () => documentsIn(bundle))
  const plan = await planImport(org, await registryOf(org), bundle)
  const { drafts, kept, pins, problems, catalog, documents, registry } = plan
  const rows = new Map((await org.app.drafts.all(org)).map((row) => [row.slug, row]))
  const effectOf = ({ slug, draft }: DraftEdit): Effect =>
    rows.has(slug) ? (isEqual(rows.get(slug)?.draft, draft) ? 'same' : 'replaces') : 'new'
  const index = await dependencyIndex(org)
  const needed = (await mapInSlices(documents, (document) => index.neededBy(document))).flat()
  const lacking = (kind: Named['kind'], known: string[] = []) => [
    ...new Set(needed.flatMap((one) => (one.kind === kind && one.name && !known.includes(one.name) ? one.name : []))),
  ]
  const slugs = catalog.agents.map(({ slug }) => slug)
  const canLeaveBehind =
    errorsOf(problems).length === 0 && drafts.some(({ slug }) => registry.agents.get(slug)?.deployed)
  return {
    agents: [
      ...(await mapInSlices(drafts, (edit) => ({ slug: edit.slug, effect: effectOf(edit) }))),
      ...kept.map((slug) => ({ slug, effect: 'kept' as Effect })),
    ],
    versions: Object.fromEntries(drafts.map(({ slug }) => [slug, rows.get(slug)?.draftVersion ?? null])),
    pins,
    problems,
    /** Were they deployed too. */
    leftBehind: canLeaveBehind ? leftBehindIn((await planDeploy(org, registry, { drafts })).problems) : [],
    missing: {
      agents: lacking('agent', slugs),
      models: lacking('model', catalog.models),
      knowledge: lacking('knowledge', catalog.knowledge),
      mcpServers: lacking('mcpServer', catalog.mcpServers),
      connections: lacking('connection', Object.keys(catalog.connections ?? {})),
      secrets: lacking('secret', catalog.secrets),
      variables: lacking('variable', Object.keys(registry.variables)),
    },
  }
}
