import { type JsonObject, type KeptYaml, parseJson, stringifyJson } from '@skein/flow'
import { type OrgDb, Prisma } from '../index.ts'

export const MOST_SEEN_DRAFTS = 50

export type SeenDraft = { draft: JsonObject; yaml: KeptYaml | null; isWhole: boolean }

/** The states of a draft that the building tools have shown. They go with their agent. */
export class SeenDraftRepository {
  readonly #db: OrgDb

  constructor(db: OrgDb) {
    this.#db = db
  }

  async find(slug: string, version: string): Promise<SeenDraft | null> {
    const row = await this.#db.seenDraft.findFirst({ where: { slug, version } })
    return row && { ...parseJson<Omit<SeenDraft, 'isWhole'>>(row.content), isWhole: row.isWhole }
  }

  /** One that was shown whole stays so. Nothing is stored for an agent that has been deleted meanwhile. */
  async keep(slug: string, version: string, { isWhole, ...content }: SeenDraft): Promise<void> {
    const db = this.#db
    const ofAgent = Prisma.sql`"orgId" = ${db.orgId} AND "slug" = ${slug}`
    await db.execute(Prisma.sql`
      INSERT INTO "SeenDraft" ("orgId", "slug", "version", "content", "isWhole", "seenAt")
      SELECT "orgId", "slug", ${version}, ${stringifyJson(content)}, ${isWhole}, ${Date.now()} FROM "Agent" WHERE ${ofAgent}
      ON CONFLICT ("orgId", "slug", "version") DO UPDATE SET "content" = excluded."content",
        "isWhole" = "SeenDraft"."isWhole" OR excluded."isWhole", "seenAt" = excluded."seenAt"`)
    await db.execute(Prisma.sql`
      DELETE FROM "SeenDraft" WHERE ${ofAgent} AND "version" NOT IN (
        SELECT "version" FROM "SeenDraft" WHERE ${ofAgent} ORDER BY "seenAt" DESC LIMIT ${MOST_SEEN_DRAFTS})`)
  }
}
