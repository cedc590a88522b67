import { newId, type OrgDb } from '../index.ts'

export type NewKey = {
  name: string
  hash: string
  prefix: string
  /** Null grants every right. */
  rights: readonly string[] | null
  /** Null reaches every agent. */
  agents: readonly string[] | null
  perMinute: number | null
  expiresAt: Date | null
  /** Null for the key that a setting names. */
  createdBy: string | null
}

export class KeyRepository {
  readonly #db: OrgDb

  constructor(db: OrgDb) {
    this.#db = db
  }

  list() {
    return this.#db.apiKey.findMany({ where: { revokedAt: null }, omit: { hash: true }, orderBy: { id: 'desc' } })
  }

  create({ rights, agents, ...key }: NewKey) {
    const lists = { rights: rights && JSON.stringify(rights), agents: agents && JSON.stringify(agents) }
    const data = { ...key, ...lists, id: newId('key'), orgId: this.#db.orgId }
    return this.#db.apiKey.create({ data, omit: { hash: true } })
  }

  /** Makes `key` the only one that no person created. If it was revoked, it stays so. */
  replaceConfigured(key: NewKey): Promise<void> {
    return this.#db.transaction(async (tx) => {
      await tx.apiKey.deleteMany({ where: { createdBy: null, hash: { not: key.hash } } })
      if (!(await tx.apiKey.findUnique({ where: { hash: key.hash } }))) await new KeyRepository(tx).create(key)
    })
  }

  /** Gives the key, unless there was none to revoke. */
  async revoke(id: string) {
    const data = { revokedAt: new Date() }
    const [row] = await this.#db.apiKey.updateManyAndReturn({ where: { id, revokedAt: null }, data })
    return row
  }

  async limitTo(id: string, agents: readonly string[]): Promise<void> {
    await this.#db.apiKey.updateMany({ where: { id }, data: { agents: JSON.stringify(agents) } })
  }

  async markUsed(id: string): Promise<void> {
    await this.#db.apiKey.updateMany({ where: { id }, data: { lastUsedAt: new Date() } })
  }
}
