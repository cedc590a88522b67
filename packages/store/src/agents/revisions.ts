import { stringifyJson } from '@skein/flow'
import type { OrgDb } from '../index.ts'
import { DocumentRepository } from './documents.ts'

export type NewRevision = { slug: string; revision: number; document: unknown; author: string; note: string | null }

/** A revision's document, author and note never change. */
export class RevisionRepository {
  readonly #db: OrgDb

  constructor(db: OrgDb) {
    this.#db = db
  }

  /** Every revision of the organization, each with the hash of its document. */
  index() {
    return this.#db.revision.findMany({ select: { slug: true, revision: true, document: true } })
  }

  list(slug: string) {
    return this.#db.revision.findMany({ where: { slug }, orderBy: { revision: 'desc' } })
  }

  find(slug: string, revision: number) {
    return this.#db.revision.findFirst({ where: { slug, revision } })
  }

  async create({ document, ...row }: NewRevision): Promise<void> {
    const hash = await new DocumentRepository(this.#db).put(stringifyJson(document))
    await this.#db.revision.create({ data: { ...row, orgId: this.#db.orgId, document: hash } })
  }

  async markDeployed(slug: string, revision: number): Promise<void> {
    await this.#db.revision.updateMany({ where: { slug, revision }, data: { deployedAt: new Date() } })
  }
}
