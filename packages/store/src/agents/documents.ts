import { createHash, type Hash } from 'node:crypto'
import { stringifyJson } from '@skein/flow'
import { selectRows } from '../base/select-rows.ts'
import { type OrgDb, Prisma } from '../index.ts'

export const shortDigest = (hash: Hash) => hash.digest('base64url').slice(0, 27)

export const hashOfText = (text: string) => shortDigest(createHash('sha256').update(text))

export type DocumentText = { hash: string; text: string }

export function documentText(document: unknown): DocumentText {
  const text = stringifyJson(document)
  return { hash: hashOfText(text), text }
}

/** The texts of documents, by their hash. One is never changed, and outlives its agent. */
export class DocumentRepository {
  readonly #db: OrgDb

  constructor(db: OrgDb) {
    this.#db = db
  }

  async put(documents: readonly DocumentText[]): Promise<void> {
    const db = this.#db
    const distinct = [...new Map(documents.map((one) => [one.hash, one])).values()]
    await db.execute(Prisma.sql`
      INSERT INTO "StoredDocument" ("orgId", "keptAt", "hash", "text")
      SELECT ${db.orgId}, ${Date.now()}, given.*
      FROM (${selectRows(db, distinct, { hash: 'TEXT', text: 'TEXT' })}) given WHERE true
      ON CONFLICT ("orgId", "hash") DO UPDATE SET "keptAt" = excluded."keptAt"`)
  }

  getAll(hashes: string[]): Promise<DocumentText[]> {
    return this.#db.storedDocument.findMany({ where: { hash: { in: hashes } }, select: { hash: true, text: true } })
  }

  async get(hash: string): Promise<string> {
    const where = { orgId_hash: { orgId: this.#db.orgId, hash } }
    return (await this.#db.storedDocument.findUniqueOrThrow({ where })).text
  }
}
