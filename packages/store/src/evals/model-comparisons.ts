import type { ModelComparison } from '../../generated/client.ts'
import type { OrgDb } from '../index.ts'

export type ComparedModel = { model: string; evaluation: string; simulated: boolean }

/** `places` are the settings that were changed, so that an undo changes no others. */
export type ModelChoice = { model: string; places: string[]; by: string; at: number }

export type StoredComparison = Pick<ModelComparison, 'id' | 'agent' | 'dataset' | 'startedAt'> & {
  present: ComparedModel
  candidates: ComparedModel[]
  choice: ModelChoice | null
}

function parse({ id, agent, dataset, startedAt, entries, choice }: ModelComparison): StoredComparison {
  const [present, ...candidates] = JSON.parse(entries)
  return { id, agent, dataset, startedAt, present, candidates, choice: JSON.parse(choice ?? 'null') }
}

export class ModelComparisonRepository {
  readonly #db: OrgDb

  constructor(db: OrgDb) {
    this.#db = db
  }

  async create(key: Pick<ModelComparison, 'id' | 'agent' | 'dataset'>, entries: ComparedModel[]): Promise<void> {
    const data = { ...key, orgId: this.#db.orgId, entries: JSON.stringify(entries), startedAt: Date.now() }
    await this.#db.modelComparison.create({ data })
  }

  async find(id: string): Promise<StoredComparison | null> {
    const row = await this.#db.modelComparison.findFirst({ where: { id } })
    return row && parse(row)
  }

  /** The newest first. */
  async list(agent: string, dataset: string, take: number): Promise<StoredComparison[]> {
    const orderBy = { startedAt: 'desc' } as const
    return (await this.#db.modelComparison.findMany({ where: { agent, dataset }, orderBy, take })).map(parse)
  }

  /** What the runs and the judges of all its evaluations have cost. */
  async spentUsd(id: string): Promise<number> {
    const found = await this.find(id)
    const ids = found ? [found.present, ...found.candidates].map(({ evaluation }) => evaluation) : []
    const select = { costUsd: true, judgeUsd: true }
    const rows = await this.#db.evaluation.findMany({ where: { id: { in: ids } }, select })
    return rows.reduce((sum, { costUsd, judgeUsd }) => sum + costUsd + judgeUsd, 0)
  }

  async setChoice(id: string, choice: ModelChoice | null): Promise<void> {
    await this.#db.modelComparison.updateMany({ where: { id }, data: { choice: choice && JSON.stringify(choice) } })
  }

  async deleteAll(agent: string): Promise<void> {
    await this.#db.modelComparison.deleteMany({ where: { agent } })
  }
}
