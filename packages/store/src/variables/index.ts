import { type JsonObject, parseJson } from '@skein/flow'
import type { Variable } from '../../generated/client.ts'
import type { OrgDb } from '../index.ts'

export type VariableRow = Variable

export class VariableRepository {
  readonly #db: OrgDb

  constructor(db: OrgDb) {
    this.#db = db
  }

  list() {
    return this.#db.variable.findMany({ orderBy: { name: 'asc' } })
  }

  /** By name: of all variables, or of those among `names` that exist. */
  async values(names?: string[]): Promise<JsonObject> {
    const where = names && { name: { in: names } }
    const rows = await this.#db.variable.findMany({ where, orderBy: { name: 'asc' } })
    return Object.fromEntries(rows.map(({ name, value }) => [name, parseJson(value)]))
  }

  /** `value` is JSON. */
  async put(name: string, value: string, updatedBy: string): Promise<void> {
    const { orgId } = this.#db
    const update = { value, updatedBy }
    await this.#db.variable.upsert({
      where: { orgId_name: { orgId, name } },
      create: { orgId, name, ...update },
      update,
    })
  }

  async delete(name: string): Promise<void> {
    await this.#db.variable.deleteMany({ where: { name } })
  }
}
