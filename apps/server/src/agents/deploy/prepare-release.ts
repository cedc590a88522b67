import { inBatches, mapInSlices } from '@skein/engine'
import {
  AgentRepository,
  DocumentRepository,
  documentText,
  type HeldDocument,
  type NewRevision,
  RevisionRepository,
  YamlRepository,
} from '@skein/store/agents'
import type { AuditEvent } from '@skein/store/team'
import { auditAll } from '../../access/audit/log.ts'
import type { Org, Scope } from '../context.ts'
import type { DraftEdit } from '../registry/drafts.ts'
import type { Registry } from '../registry/registry.ts'
import { yamlOfRevisions } from '../registry/yaml.ts'
import type { Planned } from './guards.ts'

type Options = {
  note?: string
  askedBy?: string
  canaryPercent?: number
  drafts?: readonly DraftEdit[]
  documents?: readonly HeldDocument[]
  revisions?: readonly { slug: string }[]
}

const STORED_AT_ONCE = 100

/** Stores their documents ahead of the transaction. Nothing reaches a document until a revision names it. */
export async function prepareRevisions(
  { db }: Org,
  revisions: readonly Omit<Planned, 'isNew'>[],
): Promise<NewRevision[]> {
  const prepared = await mapInSlices(revisions, ({ slug, revision, document }) => ({
    slug,
    revision,
    ...documentText(document),
  }))
  for await (const some of inBatches(prepared, STORED_AT_ONCE)) await new DocumentRepository(db).put(some)
  return prepared
}

/** Works out all that a plan writes. The function that it gives takes the same few statements for any number of agents. */
export async function prepareRelease(org: Org, registry: Registry, planned: readonly Planned[], options: Options) {
  const { note, askedBy, canaryPercent } = options
  const added = await prepareRevisions(
    org,
    planned.filter(({ isNew }) => isNew),
  )
  // A rollback or a promotion takes a revision as it is, with its own comments.
  const existing = new Set(options.revisions?.map(({ slug }) => slug))
  const yaml = await yamlOfRevisions(
    org,
    planned.filter(({ slug }) => !existing.has(slug)),
    [...(options.drafts ?? []), ...(options.documents ?? [])],
  )
  const moving = planned.filter(
    ({ slug, revision }) => canaryPercent !== undefined || registry.agents.get(slug)?.deployed !== revision,
  )
  const events = await mapInSlices(moving, (one) => eventOf(org, registry, one, options))
  return async (writing: Scope) => {
    const [agents, revisions] = [new AgentRepository(writing.db), new RevisionRepository(writing.db)]
    await revisions.create(added, writing.actor.name, note || null, askedBy)
    await new YamlRepository(writing.db).save(yaml)
    if (canaryPercent === undefined) {
      await agents.deploy(moving)
      await revisions.markDeployed(moving)
    } else await agents.startCanaries(moving, canaryPercent)
    await auditAll(writing, events)
  }
}

async function eventOf(
  { db }: Org,
  registry: Registry,
  { slug, revision }: Planned,
  { note, askedBy, canaryPercent: percent }: Options,
): Promise<AuditEvent> {
  if (percent !== undefined) return { action: 'canary.started', subject: slug, details: { revision, percent, note } }
  const before = registry.agents.get(slug)
  // An older canary that was withdrawn has never been deployed, so there is no going back to it.
  const isRollback =
    revision < (before?.deployed ?? 0) && (await new RevisionRepository(db).find(slug, revision))?.deployedAt
  const moved = isRollback ? 'agent.rolled-back' : 'agent.deployed'
  const action = before?.canary === revision ? 'canary.promoted' : moved
  return { action, subject: slug, details: { revision, previous: before?.deployed, note, askedBy } }
}
