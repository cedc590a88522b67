import type { KeptYaml } from '@skein/flow'
import { selectRows } from '../base/select-rows.ts'
import { type OrgDb, Prisma } from '../index.ts'
import { REVISION_KEY, type RevisionKey } from './revisions.ts'

/** The `revision` under which a draft's text is kept. */
export const DRAFT = 0

export type YamlRow = RevisionKey & { kept: KeptYaml | null }

/** The YAML texts of drafts and revisions, which go with their agent. */
export class YamlRepository {
  readonly #db: OrgDb

  constructor(db: OrgDb) {
    this.#db = db
  }

  /** In the order of `keys`. */
  async findAll(keys: readonly RevisionKey[]): Promise<(KeptYaml | null)[]> {
    if (keys.length === 0) return []
    const db = this.#db
    // With IN, SQLite would pass over every text of each agent. CROSS JOIN has it look up each key.
    const rows = await db.query<RevisionKey & { kept: string }>(Prisma.sql`
      SELECT y."slug", y."revision", y."kept" FROM (${selectRows(db, keys, REVISION_KEY)}) given CROSS JOIN "AgentYaml" y
      WHERE y."orgId" = ${db.orgId} AND y."slug" = given."slug" AND y."revision" = given."revision"`)
    const found = new Map(rows.map(({ slug, revision, kept }) => [`${slug}/${revision}`, JSON.parse(kept)]))
    return keys.map(({ slug, revision }) => found.get(`${slug}/${revision}`) ?? null)
  }

  async find(slug: string, revision: number): Promise<KeptYaml | null> {
    return (await this.findAll([{ slug, revision }]))[0] ?? null
  }

  /** `null` removes a text. */
  async save(rows: readonly YamlRow[]): Promise<void> {
    const db = this.#db
    const removed = rows.filter(({ kept }) => !kept)
    const written = rows.flatMap((row) => (row.kept ? { ...row, kept: JSON.stringify(row.kept) } : []))
    if (removed.length > 0)
      await db.execute(Prisma.sql`
        DELETE FROM "AgentYaml"
        WHERE "orgId" = ${db.orgId} AND ("slug", "revision") IN (${selectRows(db, removed, REVISION_KEY)})`)
    // Without a WHERE, SQLite takes the ON for that of a join.
    if (written.length > 0)
      await db.execute(Prisma.sql`
        INSERT INTO "AgentYaml" ("orgId", "slug", "revision", "kept")
        SELECT ${db.orgId}, given.* FROM (${selectRows(db, written, { ...REVISION_KEY, kept: 'TEXT' })}) given WHERE true
        ON CONFLICT ("orgId", "slug", "revision") DO UPDATE SET "kept" = excluded."kept"`)
  }
}
