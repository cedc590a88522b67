import { type JsonObject, parseJson } from '@skein/flow'
import type { Agent } from '../../generated/client.ts'
import { selectRows } from '../base/select-rows.ts'
import { type OrgDb, Prisma } from '../index.ts'
import { REVISION_KEY, type RevisionKey } from './revisions.ts'

export type Release = Pick<Agent, 'deployed' | 'canary' | 'canaryPercent'>
/** Its draft is JSON text. */
export type StoredAgent = Omit<Agent, keyof Release>
export type AgentRow = Omit<StoredAgent, 'draft'> & { draft: JsonObject }
export type DraftVersion = Pick<Agent, 'slug' | 'draftVersion' | 'createdAt'>
export type NewDraft = Pick<Agent, 'slug' | 'draft' | 'draftVersion'>

export const parseAgent = (row: StoredAgent): AgentRow => ({ ...row, draft: parseJson(row.draft) })

/** A write of many agents is one statement, since all else waits for its transaction. */
export class AgentRepository {
  readonly #db: OrgDb

  constructor(db: OrgDb) {
    this.#db = db
  }

  /** Which draft each agent has, in the order of their slugs. */
  draftVersions(): Promise<DraftVersion[]> {
    const select = { slug: true, draftVersion: true, createdAt: true }
    return this.#db.agent.findMany({ select, orderBy: { slug: 'asc' } })
  }

  /** Null if there is no such agent. It does not read the draft. */
  draftVersion(slug: string): Promise<DraftVersion | null> {
    return this.#db.agent.findFirst({ where: { slug }, select: { slug: true, draftVersion: true, createdAt: true } })
  }

  /** At one moment, what each agent has live, and the hashes of its revisions' documents by number. */
  async releases(): Promise<(Release & { slug: string; hashes: Map<number, string> })[]> {
    const rows = await this.#db.query<Release & { slug: string; revisions: string | null }>(Prisma.sql`
      SELECT "slug", "deployed", "canary", "canaryPercent", (
        SELECT string_agg('[' || "revision" || ',"' || "document" || '"]', ',') FROM "Revision"
        WHERE "Revision"."orgId" = "Agent"."orgId" AND "Revision"."slug" = "Agent"."slug"
      ) AS "revisions"
      FROM "Agent" WHERE "orgId" = ${this.#db.orgId} ORDER BY "slug"`)
    return rows.map(({ revisions, ...release }) => ({
      ...release,
      hashes: new Map(JSON.parse(`[${revisions ?? ''}]`)),
    }))
  }

  async find(slug: string): Promise<AgentRow | null> {
    const row = await this.#db.agent.findFirst({ where: { slug } })
    return row && parseAgent(row)
  }

  /** Those that exist, in no order. */
  findAll(agents: readonly { slug: string }[]): Promise<StoredAgent[]> {
    const db = this.#db
    return db.query(Prisma.sql`
      SELECT "orgId", "slug", "draft", "draftVersion", "createdAt", "updatedAt", "updatedBy" FROM "Agent"
      WHERE "orgId" = ${db.orgId} AND "slug" IN (${selectRows(db, agents, { slug: 'TEXT' })})`)
  }

  /** Adds the agents that are new. Call it in the transaction that has checked the versions. */
  async saveDrafts(drafts: readonly NewDraft[], updatedBy: string): Promise<void> {
    if (drafts.length === 0) return
    const [db, now] = [this.#db, new Date()]
    // Without a WHERE, SQLite takes the ON for that of a join.
    await db.execute(Prisma.sql`
      INSERT INTO "Agent" ("orgId", "createdAt", "updatedAt", "updatedBy", "slug", "draft", "draftVersion")
      SELECT ${db.orgId}, ${now}, ${now}, ${updatedBy}, given.*
      FROM (${selectRows(db, drafts, { slug: 'TEXT', draft: 'TEXT', draftVersion: 'INTEGER' })}) given WHERE true
      ON CONFLICT ("orgId", "slug") DO UPDATE SET "draft" = excluded."draft", "draftVersion" = excluded."draftVersion",
        "updatedAt" = excluded."updatedAt", "updatedBy" = excluded."updatedBy"`)
  }

  /** A canary that is deployed is a canary no longer. */
  deploy(revisions: readonly RevisionKey[]): Promise<void> {
    return this.#release(
      revisions,
      Prisma.sql`"deployed" = given."revision", "canary" = NULLIF("canary", given."revision"),
        "canaryPercent" = CASE WHEN "canary" = given."revision" THEN NULL ELSE "canaryPercent" END`,
    )
  }

  startCanaries(revisions: readonly RevisionKey[], percent: number): Promise<void> {
    return this.#release(revisions, Prisma.sql`"canary" = given."revision", "canaryPercent" = ${percent}`)
  }

  /** 0 withdraws the canary. */
  async setCanaryShare(slug: string, percent: number): Promise<void> {
    const data = percent === 0 ? { canary: null, canaryPercent: null } : { canaryPercent: percent }
    await this.#db.agent.updateMany({ where: { slug }, data })
  }

  async delete(slug: string): Promise<{ revisions: number }> {
    const { count } = await this.#db.revision.deleteMany({ where: { slug } })
    await this.#db.agent.deleteMany({ where: { slug } })
    return { revisions: count }
  }

  async #release(revisions: readonly RevisionKey[], assignments: Prisma.Sql): Promise<void> {
    if (revisions.length === 0) return
    const db = this.#db
    await db.execute(Prisma.sql`
      WITH given AS MATERIALIZED (${selectRows(db, revisions, REVISION_KEY)})
      UPDATE "Agent" SET ${assignments} FROM given
      WHERE "Agent"."orgId" = ${db.orgId} AND "Agent"."slug" = given."slug"`)
  }
}
