import type { Secret } from '../../generated/client.ts'
import type { OrgDb } from '../index.ts'

export * from './consents.ts'

export type SecretRow = Secret
export type SecretContent = Pick<Secret, 'ciphertext' | 'sealedClient' | 'renewAt'>

export class SecretRepository {
  readonly #db: OrgDb

  constructor(db: OrgDb) {
    this.#db = db
  }

  list() {
    return this.#db.secret.findMany({ orderBy: { name: 'asc' } })
  }

  async names(): Promise<string[]> {
    return (await this.#db.secret.findMany({ select: { name: true }, orderBy: { name: 'asc' } })).map(
      ({ name }) => name,
    )
  }

  find(name: string) {
    return this.#db.secret.findFirst({ where: { name } })
  }

  async put(name: string, content: SecretContent, updatedBy: string): Promise<void> {
    const { orgId } = this.#db
    const update = { ...content, updatedBy }
    await this.#db.secret.upsert({ where: { orgId_name: { orgId, name } }, create: { orgId, name, ...update }, update })
  }

  /** Stores new tokens, unless the secret was replaced since it was read. It does not count as a change of it. */
  async renew({ name, sealedClient, updatedAt }: Secret, content: SecretContent): Promise<void> {
    await this.#db.secret.updateMany({ where: { name, sealedClient }, data: { ...content, updatedAt } })
  }

  async delete(name: string): Promise<boolean> {
    return (await this.#db.secret.deleteMany({ where: { name } })).count > 0
  }
}
