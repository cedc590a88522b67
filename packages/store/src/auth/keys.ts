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
  createdById?: string
}

export class KeyRepository {
  readonly #db: OrgDb

  constructor(db: OrgDb) {
    this.#db = db
  }

  /** Those that are not revoked. */
  list() {
    return this.#db.apiKey.findMany({ where: { revokedAt: null }, omit: { hash: true }, orderBy: { id: 'desc' } })
  }

  listWithRevoked() {
    return this.#db.apiKey.findMany({ omit: { hash: true }, orderBy: { id: 'desc' } })
  }

  create({ rights, agents, ...key }: NewKey) {
    const lists = { rights: rights && JSON.stringify(rights), agents: agents && JSON.stringify(agents) }
    const data = { ...key, ...lists, id: newId('key'), orgId: this.#db.orgId }
    return this.#db.apiKey.create({ data, omit: { hash: true } })
  }

  /** Makes `key` the only one that no person created, and gives those that it replaces. If it was revoked, it stays so. */
  replaceConfigured(key: NewKey, revokedBy: string) {
    return this.#db.transaction(async (tx) => {
      const replaced = await tx.apiKey.updateManyAndReturn({
        where: { createdBy: null, revokedAt: null, hash: { not: key.hash } },
        data: { revokedAt: new Date(), revokedBy },
      })
      // Its hash is set free, since the setting may be changed back.
      for (const { id } of replaced) await tx.apiKey.updateMany({ where: { id }, data: { hash: `replaced ${id}` } })
      if (!(await tx.apiKey.findUnique({ where: { hash: key.hash } }))) await new KeyRepository(tx).create(key)
      return replaced
    })
  }

  /** Gives the key, unless there was none to revoke. */
  async revoke(id: string, revokedBy: string) {
    const data = { revokedAt: new Date(), revokedBy }
    const [row] = await this.#db.apiKey.updateManyAndReturn({ where: { id, revokedAt: null }, data })
    return row
  }

  async limitTo(id: string, agents: readonly string[]): Promise<void> {
    await this.#db.apiKey.updateMany({ where: { id }, data: { agents: JSON.stringify(agents) } })
  }

  /** Another process may have stored a later use already. */
  async markUsed(id: string, at: Date): Promise<void> {
    const isEarlier = [{ lastUsedAt: null }, { lastUsedAt: { lt: at } }]
    await this.#db.apiKey.updateMany({ where: { id, OR: isEarlier }, data: { lastUsedAt: at } })
  }
}
