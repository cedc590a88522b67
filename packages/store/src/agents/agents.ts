import { type JsonObject, parseJson, stringifyJson } from '@skein/flow'
import type { Agent } from '../../generated/client.ts'
import type { OrgDb } from '../index.ts'

export type AgentRow = Omit<Agent, 'draft'> & { draft: JsonObject }
export type Release = Pick<Agent, 'deployed' | 'canary' | 'canaryPercent'>

const parsed = (row: Agent): AgentRow => ({ ...row, draft: parseJson(row.draft) })

export class AgentRepository {
  readonly #db: OrgDb

  constructor(db: OrgDb) {
    this.#db = db
  }

  async list(): Promise<AgentRow[]> {
    return (await this.#db.agent.findMany({ orderBy: { slug: 'asc' } })).map(parsed)
  }

  releases(): Promise<(Release & { slug: string })[]> {
    const select = { slug: true, deployed: true, canary: true, canaryPercent: true }
    return this.#db.agent.findMany({ select, orderBy: { slug: 'asc' } })
  }

  async find(slug: string): Promise<AgentRow | null> {
    const row = await this.#db.agent.findFirst({ where: { slug } })
    return row && parsed(row)
  }

  async create(slug: string, draft: JsonObject, updatedBy: string): Promise<void> {
    await this.#db.agent.create({ data: { orgId: this.#db.orgId, slug, draft: stringifyJson(draft), updatedBy } })
  }

  /** False if the draft is no longer at `version`. Otherwise it is now one above. */
  async saveDraft(slug: string, draft: JsonObject, version: number, updatedBy: string): Promise<boolean> {
    const data = { draft: stringifyJson(draft), draftVersion: version + 1, updatedBy, updatedAt: new Date() }
    return (await this.#db.agent.updateMany({ where: { slug, draftVersion: version }, data })).count > 0
  }

  async release(slug: string, data: Partial<Release>): Promise<void> {
    await this.#db.agent.updateMany({ where: { slug }, data })
  }

  async delete(slug: string): Promise<void> {
    await this.#db.agent.deleteMany({ where: { slug } })
  }
}
