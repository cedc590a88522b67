import type { Gate } from '../../generated/client.ts'
import { newId, type OrgDb } from '../index.ts'

export type GateRules = Omit<Gate, 'orgId' | 'agent'>
export type Override = { revision: number; reason: string; refusals: string[]; by: string }

export class GateRepository {
  readonly #db: OrgDb

  constructor(db: OrgDb) {
    this.#db = db
  }

  list(): Promise<Gate[]> {
    return this.#db.gate.findMany({ orderBy: { agent: 'asc' } })
  }

  find(agent: string): Promise<GateRules | null> {
    return this.#db.gate.findFirst({ where: { agent }, omit: { orgId: true, agent: true } })
  }

  async put(agent: string, rules: GateRules): Promise<void> {
    const key = { orgId: this.#db.orgId, agent }
    await this.#db.gate.upsert({ where: { orgId_agent: key }, create: { ...key, ...rules }, update: rules })
  }

  async delete(agent: string): Promise<void> {
    await this.#db.gate.deleteMany({ where: { agent } })
  }

  async addOverride(agent: string, { revision, by, reason, refusals }: Override): Promise<void> {
    const texts = { reason: JSON.stringify(reason), refusals: JSON.stringify(refusals) }
    await this.#db.gateOverride.create({
      data: { id: newId('override'), orgId: this.#db.orgId, agent, revision, by, at: Date.now(), ...texts },
    })
  }

  async overrides(agent: string): Promise<(Override & { at: number })[]> {
    const rows = await this.#db.gateOverride.findMany({ where: { agent }, orderBy: { at: 'desc' } })
    return rows.map(({ revision, by, at, reason, refusals }) => ({
      ...{ revision, by, at },
      reason: JSON.parse(reason),
      refusals: JSON.parse(refusals),
    }))
  }

  async deleteOverrides(agent: string): Promise<void> {
    await this.#db.gateOverride.deleteMany({ where: { agent } })
  }
}
