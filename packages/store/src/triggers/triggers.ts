import type { Trigger } from '../../generated/client.ts'
import { newId, type OrgDb, type UnboundDb } from '../index.ts'

export type TriggerRow = Trigger
export type TriggerKey = Pick<Trigger, 'agent' | 'name'>
export type TriggerSetup = Pick<Trigger, 'enabled' | 'settings' | 'sealedContext' | 'token' | 'sealedSecret' | 'nextAt'>
export type Firing = { runId: string } | { error: string }

const outcomeOf = (firing: Firing) => ({
  lastAt: Date.now(),
  lastRunId: 'runId' in firing ? firing.runId : null,
  lastError: 'error' in firing ? JSON.stringify(firing.error) : null,
})

export class TriggerRepository {
  readonly #db: OrgDb

  constructor(db: OrgDb) {
    this.#db = db
  }

  /** Without an agent, those of all. */
  list(agent?: string) {
    return this.#db.trigger.findMany({ where: { agent }, orderBy: { name: 'asc' } })
  }

  find(where: TriggerKey | { token: string }) {
    return this.#db.trigger.findFirst({ where })
  }

  put(key: TriggerKey, setup: TriggerSetup) {
    const owned = { orgId: this.#db.orgId, ...key }
    const create = { id: newId('trigger'), ...owned, ...setup }
    return this.#db.trigger.upsert({ where: { orgId_agent_name: owned }, create, update: setup })
  }

  async delete(where: TriggerKey | { agent: string }): Promise<void> {
    await this.#db.trigger.deleteMany({ where })
  }

  async record({ id }: Trigger, firing: Firing): Promise<void> {
    await this.#db.trigger.updateMany({ where: { id }, data: outcomeOf(firing) })
  }

  /** Does nothing if the schedule was moved on, changed or paused since it was read. */
  async advance({ id, nextAt }: Trigger, to: number | null, firing: Firing): Promise<void> {
    await this.#db.trigger.updateMany({ where: { id, nextAt }, data: { nextAt: to, ...outcomeOf(firing) } })
  }
}

export function dueSchedules(db: UnboundDb, take: number) {
  return db.trigger.findMany({ where: { nextAt: { lte: Date.now() } }, orderBy: { nextAt: 'asc' }, take })
}
