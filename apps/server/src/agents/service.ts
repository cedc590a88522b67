import { mapInSlices } from '@skein/engine'
import { callsIn, type JsonObject, liveRevisions, newAgent } from '@skein/flow'
import { AgentRepository, type AgentRow, RevisionRepository, YamlRepository } from '@skein/store/agents'
import { auditDeletion, type Deletion } from '../access/audit/deletions.ts'
import { ApiError } from '../platform/errors.ts'
import { groupBy } from '../platform/group-by.ts'
import type { Org, Scope } from './context.ts'
import { callsOf } from './dependents/sources.ts'
import { type Releases, refuseStaleReleases } from './deploy/releases.ts'
import {
  agentId,
  type DraftEdit,
  differsBeyondLayout,
  findAgent,
  prepareEdits,
  refuseIfReplaced,
  writeDrafts,
} from './registry/drafts.ts'
import { type Registry, registryOf } from './registry/registry.ts'
import { yamlOfDrafts } from './registry/yaml.ts'

const textOr = (value: unknown) => (typeof value === 'string' && value ? value : null)

async function summaryOf(registry: Registry, row: AgentRow) {
  const { slug, draft, updatedAt, updatedBy } = row
  const { deployed = null, canary, canaryPercent } = registry.agents.get(slug) ?? {}
  return {
    id: agentId(row),
    slug,
    name: textOr(draft.name),
    description: textOr(draft.description),
    deployed,
    canary: canary ? { revision: canary, percent: canaryPercent ?? 0 } : null,
    /** The draft has something to deploy. */
    changed: deployed === null || differsBeyondLayout(draft, await registry.document(slug, deployed)),
    updatedAt: updatedAt.toISOString(),
    updatedBy,
  }
}

export async function listAgents(org: Org) {
  const registry = await registryOf(org)
  const calls = (await callsOf(org)).filter(({ from, to }) => from !== to && registry.agents.has(to))
  const [byCaller, byCallee] = [groupBy(calls, ({ from }) => from), groupBy(calls, ({ to }) => to)]
  return mapInSlices(await org.app.drafts.all(org), async (row) => ({
    ...(await summaryOf(registry, row)),
    calls: [...new Set(byCaller.get(row.slug)?.map(({ to }) => to))],
    usedBy: [...new Set(byCallee.get(row.slug)?.map(({ from }) => from))],
  }))
}

export async function getAgent(org: Org, slug: string) {
  const row = await findAgent(org, slug)
  const draft: unknown = row.draft
  return { ...(await summaryOf(await registryOf(org), row)), draft, version: row.draftVersion }
}

/** The text is read last, so it is never older than the version, and a save that began from an older one is refused. */
export async function draftWithYaml(org: Org, slug: string) {
  const row = await findAgent(org, slug)
  const [yaml] = await yamlOfDrafts(org, [{ slug, document: row.draft }])
  return { id: agentId(row), draft: row.draft as unknown, version: row.draftVersion, yaml, updatedBy: row.updatedBy }
}

/** An open editor asks this every second, so it is one small row, and no stream takes up a browser's connection. */
export async function draftVersion({ db }: Org, slug: string) {
  const row = await new AgentRepository(db).draftVersion(slug)
  return row && { id: agentId({ ...row, orgId: db.orgId }), version: row.draftVersion }
}

export async function saveDrafts(scope: Scope, edits: readonly DraftEdit[]) {
  const mayAdd = edits.some(({ version }) => typeof version !== 'number')
  const prepared = await prepareEdits(edits)
  return mayAdd ? scope.app.registries.change(scope, () => writeDrafts(scope, prepared)) : writeDrafts(scope, prepared)
}

export async function saveDraft(scope: Scope, edit: DraftEdit): Promise<{ slug: string; version: number }> {
  const [saved] = await saveDrafts(scope, [edit])
  if (!saved) throw new Error('A draft was saved without a version')
  return saved
}

export function createAgent(
  scope: Scope,
  { slug, name, description }: { slug: string; name?: string; description?: string },
) {
  const draft = { ...newAgent(slug, name), ...(description && { description }) } as JsonObject
  return saveDraft(scope, { slug, draft, version: null })
}

export async function duplicateAgent(scope: Scope, from: string, { slug, name }: { slug: string; name?: string }) {
  const { draft } = await findAgent(scope, from)
  const [yaml] = await yamlOfDrafts(scope, [{ slug: from, document: draft }])
  return saveDraft(scope, { slug, draft: { ...draft, ...(name && { name }) }, yaml, version: null })
}

/** Its runs stay, and those in flight go on. */
export async function deleteAgent(scope: Scope, slug: string, seen?: Releases): Promise<void> {
  await scope.app.registries.change(scope, async (registry) => {
    refuseIfReplaced(await findAgent(scope, slug), seen?.[slug]?.id ?? undefined)
    await refuseStaleReleases(scope, registry, seen)
    // A revision that only this agent pins stops being live with it, so its calls do not count.
    const others = (await registry.catalogAgents()).filter((agent) => agent.slug !== slug)
    const problems = liveRevisions({ agents: others }).flatMap((caller) =>
      callsIn(caller.document)
        .filter((call) => call.agent === slug)
        .map(({ step }) => ({
          code: 'breaks-caller' as const,
          severity: 'error' as const,
          agent: caller.slug,
          step,
          message: `${caller.slug} r${caller.revision} calls ${slug} in its step ${step}`,
        })),
    )
    if (problems.length > 0) {
      const callers = [...new Set(problems.map(({ agent }) => agent))].join(', ')
      throw new ApiError(409, 'breaks-caller', `${slug} cannot be deleted while it is called by ${callers}`, {
        problems,
      })
    }
    await scope.db.transaction(async (db) => {
      const parts: Deletion[] = [{ deletedWith: await new AgentRepository(db).delete(slug) }]
      for (const { deleteAgent } of scope.app.dependentSources)
        if (deleteAgent) parts.push(await deleteAgent({ ...scope, db }, slug))
      await auditDeletion({ ...scope, db }, 'agent.deleted', slug, ...parts)
    })
    for (const source of scope.app.dependentSources) await source.agentDeleted?.(scope)
  })
  for (const source of scope.app.dependentSources) await source.deleteRemains?.(scope)
}

export async function listRevisions(org: Org, slug: string) {
  const { deployed, canary } = (await registryOf(org)).agent(slug)
  return (await new RevisionRepository(org.db).list(slug)).map((row) => ({
    revision: row.revision,
    author: row.author,
    askedBy: row.askedBy,
    note: row.note,
    createdAt: row.createdAt.toISOString(),
    /** When it last became the deployed revision. Null if it never was. */
    deployedAt: row.deployedAt?.toISOString() ?? null,
    status: row.revision === deployed ? ('deployed' as const) : row.revision === canary ? ('canary' as const) : null,
  }))
}

export async function revisionDocument(org: Org, slug: string, revision: number) {
  return (await registryOf(org)).document(slug, revision)
}

export async function restoreRevision(scope: Scope, slug: string, revision: number, version?: number) {
  const draft = (await revisionDocument(scope, slug, revision)) as JsonObject
  const yaml = (await new YamlRepository(scope.db).find(slug, revision)) ?? undefined
  return saveDraft(scope, { slug, draft, yaml, version })
}
