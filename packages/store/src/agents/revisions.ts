import { selectRows } from '../base/select-rows.ts'
import { type OrgDb, Prisma } from '../index.ts'

export type RevisionKey = { slug: string; revision: number }
/** `hash` names a stored document. */
export type NewRevision = RevisionKey & { hash: string }

export const REVISION_KEY = { slug: 'TEXT', revision: 'INTEGER' } as const

/** A revision's document, author and note never change. */
export class RevisionRepository {
  readonly #db: OrgDb

  constructor(db: OrgDb) {
    this.#db = db
  }

  list(slug: string) {
    return this.#db.revision.findMany({ where: { slug }, orderBy: { revision: 'desc' } })
  }

  find(slug: string, revision: number) {
    return this.#db.revision.findFirst({ where: { slug, revision } })
  }

  async create(
    revisions: readonly NewRevision[],
    author: string,
    note: string | null,
    askedBy: string | null = null,
  ): Promise<void> {
    if (revisions.length === 0) return
    const db = this.#db
    await db.execute(Prisma.sql`
      INSERT INTO "Revision" ("orgId", "author", "askedBy", "note", "createdAt", "slug", "revision", "document")
      SELECT ${db.orgId}, ${author}, ${askedBy}, ${note}, ${new Date()}, given.*
      FROM (${selectRows(db, revisions, { ...REVISION_KEY, hash: 'TEXT' })}) given`)
  }

  async markDeployed(revisions: readonly RevisionKey[]): Promise<void> {
    if (revisions.length === 0) return
    const db = this.#db
    await db.execute(Prisma.sql`
      UPDATE "Revision" SET "deployedAt" = ${new Date()}
      WHERE "orgId" = ${db.orgId} AND ("slug", "revision") IN (${selectRows(db, revisions, REVISION_KEY)})`)
  }
}
