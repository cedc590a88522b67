import { inBatches, pauseIfDue } from '@skein/engine'
import { type AgentDocument, type Limits, readDocument } from '@skein/flow'
import { AgentRepository, type AgentRow, type DraftVersion, parseAgent } from '@skein/store/agents'
import { LRUCache } from 'lru-cache'
import type { OrgHandle } from '../../platform/org-handles.ts'

const CACHED_CHARACTERS = 16_000_000
const READ_AT_ONCE = 100

/** `document` is the part of the draft that can be read. */
export type ReadAgent = AgentRow & { document: AgentDocument }

/** Drafts by their version, for whatever needs them all. Each call asks for the versions, so it misses no save. */
export class DraftCache {
  private readonly recent = new LRUCache<string, ReadAgent>({ maxSize: CACHED_CHARACTERS })

  constructor(private readonly limits: Limits) {}

  /** In the order of their slugs. Never call it in a transaction, whose drafts may be rolled back. */
  async all(org: OrgHandle): Promise<ReadAgent[]> {
    const keyOf = ({ slug, createdAt, draftVersion }: DraftVersion) =>
      `${org.id}/${slug}/${createdAt.getTime()}/${draftVersion}`
    const agents = new AgentRepository(org.db)
    const versions = await agents.draftVersions()
    const found = new Map(versions.map((one) => [one.slug, this.recent.get(keyOf(one))]))
    const missing = versions.filter(({ slug }) => !found.get(slug))
    for await (const some of inBatches(missing, READ_AT_ONCE)) {
      for (const stored of await agents.findAll(some)) {
        const row = parseAgent(stored)
        const agent = { ...row, document: readDocument(row.draft, this.limits).document }
        this.recent.set(keyOf(row), agent, { size: stored.draft.length })
        found.set(row.slug, agent)
        await pauseIfDue()
      }
    }
    return [...found.values()].filter((agent) => agent !== undefined)
  }
}
