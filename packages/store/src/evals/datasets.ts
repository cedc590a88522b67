import type { Dataset } from '../../generated/client.ts'
import { hashOfText } from '../agents/documents.ts'
import { newId, type OrgDb, Prisma } from '../index.ts'

export type DatasetRow = Dataset
export type StoredCase = { hash: string; body: string; sealedContext: string | null }
export type PlacedCase = StoredCase & { position: number }

/** With six values a row, under what SQLite and PostgreSQL each allow in one statement. */
const ROWS_AT_ONCE = 2_000
const CASE = { position: true, hash: true, body: true, sealedContext: true } as const

/** Change a dataset within one transaction, and end it with `touch`. */
export class DatasetRepository {
  readonly #db: OrgDb

  constructor(db: OrgDb) {
    this.#db = db
  }

  /** Without an agent, those of all. */
  list(agent?: string): Promise<DatasetRow[]> {
    return this.#db.dataset.findMany({ where: { agent }, orderBy: { name: 'asc' } })
  }

  /** The agents that have a dataset. */
  async agents(): Promise<string[]> {
    const rows = await this.#db.dataset.findMany({ select: { agent: true }, orderBy: { agent: 'asc' } })
    return [...new Set(rows.map(({ agent }) => agent))]
  }

  find(agent: string, name: string): Promise<DatasetRow | null> {
    return this.#db.dataset.findFirst({ where: { agent, name } })
  }

  create(agent: string, name: string): Promise<DatasetRow> {
    const empty = { scorers: '[]', casesHash: '', size: 0, modelLabelled: false, updatedAt: 0, updatedBy: '' }
    return this.#db.dataset.create({ data: { id: newId('dataset'), orgId: this.#db.orgId, agent, name, ...empty } })
  }

  /** Without a name, all of the agent's. */
  async delete(agent: string, name?: string): Promise<void> {
    await this.#db.dataset.deleteMany({ where: { agent, name } })
  }

  cases(datasetId: string, page: { skip?: number; take?: number } = {}): Promise<PlacedCase[]> {
    return this.#db.datasetCase.findMany({ where: { datasetId }, select: CASE, orderBy: { position: 'asc' }, ...page })
  }

  /** Without their context, a page at a time. */
  async *bodies(datasetId: string): AsyncGenerator<string> {
    for (let after: number | undefined = -1; after !== undefined; ) {
      const rows: { position: number; body: string }[] = await this.#db.datasetCase.findMany({
        where: { datasetId, position: { gt: after } },
        select: { position: true, body: true },
        orderBy: { position: 'asc' },
        take: ROWS_AT_ONCE,
      })
      for (const { body } of rows) yield body
      after = rows.at(-1)?.position
    }
  }

  at(datasetId: string, position: number): Promise<PlacedCase | null> {
    return this.#db.datasetCase.findFirst({ where: { datasetId, position }, select: CASE })
  }

  async append(datasetId: string, cases: readonly StoredCase[]): Promise<void> {
    const last = await this.#db.datasetCase.findFirst({ where: { datasetId }, orderBy: { position: 'desc' } })
    const first = last ? last.position + 1 : 0
    await this.insert(
      datasetId,
      cases.map((one, index) => ({ ...one, position: first + index })),
    )
  }

  /** Their positions must be free. */
  async insert(datasetId: string, cases: readonly PlacedCase[]): Promise<void> {
    const db = this.#db
    // Plain SQL, because `createMany` takes several times as long for each row.
    for (let from = 0; from < cases.length; from += ROWS_AT_ONCE) {
      const rows = cases
        .slice(from, from + ROWS_AT_ONCE)
        .map(
          ({ position, hash, body, sealedContext }) =>
            Prisma.sql`(${db.orgId}, ${datasetId}, ${position}, ${hash}, ${body}, ${sealedContext})`,
        )
      await db.execute(Prisma.sql`
        INSERT INTO "DatasetCase" ("orgId", "datasetId", "position", "hash", "body", "sealedContext")
        VALUES ${Prisma.join(rows)}`)
    }
  }

  /** `null` removes the case. */
  async change(datasetId: string, position: number, data: StoredCase | null): Promise<void> {
    const where = { datasetId, position }
    const { datasetCase } = this.#db
    await (data ? datasetCase.updateMany({ where, data }) : datasetCase.deleteMany({ where }))
  }

  async clear(datasetId: string): Promise<void> {
    await this.#db.datasetCase.deleteMany({ where: { datasetId } })
  }

  /** Brings the size and the hash in line with the cases. */
  async touch(
    id: string,
    data: Pick<Dataset, 'updatedBy'> & Partial<Pick<Dataset, 'scorers' | 'modelLabelled'>>,
  ): Promise<DatasetRow> {
    const rows = await this.#db.datasetCase.findMany({ where: { datasetId: id }, select: { hash: true } })
    const hashes = rows.map(({ hash }) => hash).sort()
    return this.#db.dataset.update({
      where: { id },
      data: { ...data, size: hashes.length, casesHash: hashOfText(hashes.join()), updatedAt: Date.now() },
    })
  }
}
