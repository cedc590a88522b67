import type { Dataset } from '../../generated/client.ts'
import { selectRows } from '../base/select-rows.ts'
import { newId, type OrgDb, Prisma } from '../index.ts'
import { CASE_COLUMNS, type CasePages, eachPage, inStatements, type PlacedCase, UNLISTED } from './case-lists.ts'
import { CasesHash } from './cases-hash.ts'

export type DatasetRow = Dataset
export type CasesSummary = Pick<Dataset, 'size' | 'casesHash' | 'modelCases' | 'personCases'>
export type DatasetSettings = Pick<Dataset, 'updatedBy'> &
  Partial<Pick<Dataset, 'scorers' | 'modelLabelled' | 'modelScorers'>>

const CASE = { position: true, hash: true, body: true, sealedContext: true, labelledBy: true } as const
const COLUMNS = Prisma.sql`"position", "hash", "body", "sealedContext", "labelledBy"`
const WRITTEN = { ...CASE_COLUMNS, labelledBy: 'TEXT' } as const
const LISTED = { not: UNLISTED }

export class DatasetRepository {
  readonly #db: OrgDb

  constructor(db: OrgDb) {
    this.#db = db
  }

  /** Without an agent, those of all. */
  list(agent?: string): Promise<DatasetRow[]> {
    return this.#db.dataset.findMany({ where: { agent: { ...LISTED, equals: agent } }, orderBy: { name: 'asc' } })
  }

  /** The agents that have a dataset. */
  async agents(): Promise<string[]> {
    const query = { where: { agent: LISTED }, select: { agent: true }, orderBy: { agent: 'asc' } } as const
    return [...new Set((await this.#db.dataset.findMany(query)).map(({ agent }) => agent))]
  }

  find(agent: string, name: string): Promise<DatasetRow | null> {
    return this.#db.dataset.findFirst({ where: { agent: { ...LISTED, equals: agent }, name } })
  }

  /** Gives its id. Fill it, then `publish` it. */
  async createUnlisted(): Promise<string> {
    const id = newId('dataset')
    const empty = { scorers: '[]', casesHash: '', size: 0, modelLabelled: false, updatedAt: Date.now(), updatedBy: '' }
    await this.#db.dataset.create({ data: { id, orgId: this.#db.orgId, agent: UNLISTED, name: id, ...empty } })
    return id
  }

  /** Takes the place of the dataset of that name, which is left to `deleteUnlisted`. Call it in a transaction. */
  async publish(
    id: string,
    data: Pick<Dataset, 'agent' | 'name'> & CasesSummary & DatasetSettings,
  ): Promise<DatasetRow> {
    const replaced = await this.find(data.agent, data.name)
    await this.unlist(data.agent, data.name)
    const kept = replaced && { firstId: replaced.firstId ?? replaced.id, scorers: data.scorers ?? replaced.scorers }
    return this.#db.dataset.update({
      where: { id, updatedAt: { gt: 0 } },
      data: { ...data, ...kept, updatedAt: Date.now() },
    })
  }

  /** Without a name, all of the agent's. Their cases are left to `deleteUnlisted`. */
  async unlist(agent: string, name?: string): Promise<void> {
    await this.#db.execute(Prisma.sql`
      UPDATE "Dataset" SET "agent" = ${UNLISTED}, "name" = "id", "updatedAt" = 0
      WHERE "orgId" = ${this.#db.orgId} AND "agent" = ${agent} AND "name" = COALESCE(${name ?? null}, "name")`)
  }

  /** Call it in the transaction that changes its cases, with their `summary`. */
  update(id: string, data: DatasetSettings & Partial<CasesSummary>): Promise<DatasetRow> {
    return this.#db.dataset.update({ where: { id }, data: { ...data, updatedAt: Date.now() } })
  }

  cases(datasetId: string, { skip, take }: { skip: number; take: number }): Promise<PlacedCase[]> {
    // The inner query passes over the index alone, however large the cases are.
    return this.#db.query(Prisma.sql`
      SELECT ${COLUMNS} FROM "DatasetCase"
      WHERE "orgId" = ${this.#db.orgId} AND "datasetId" = ${datasetId} AND "position" >= (
        SELECT "position" FROM "DatasetCase" WHERE "datasetId" = ${datasetId} ORDER BY "position" LIMIT 1 OFFSET ${skip}
      )
      ORDER BY "position" LIMIT ${take}`)
  }

  pages(datasetId: string): AsyncGenerator<PlacedCase[]> {
    return eachPage(this.#db, { datasetId }, (page) => Prisma.sql`SELECT ${COLUMNS} ${page}`)
  }

  at(datasetId: string, position: number): Promise<PlacedCase | null> {
    return this.#db.datasetCase.findFirst({
      where: { datasetId, position },
      select: CASE,
    }) as Promise<PlacedCase | null>
  }

  /** Those of `hashes` that a case of the dataset has. */
  async heldOf(datasetId: string, hashes: string[]): Promise<Set<string>> {
    const query = { where: { datasetId, hash: { in: hashes } }, select: { hash: true } }
    const rows = await this.#db.scan('search', (reader) => reader.datasetCase.findMany(query))
    return new Set(rows.map(({ hash }) => hash))
  }

  /** The cases whose hashes begin with one of these. */
  async startingWith(datasetId: string, starts: string[]): Promise<PlacedCase[]> {
    const query = { where: { datasetId, OR: starts.map((startsWith) => ({ hash: { startsWith } })) }, select: CASE }
    const rows = (await this.#db.scan('search', (reader) => reader.datasetCase.findMany(query))) as PlacedCase[]
    // The database reads `_` as any character, and SQLite ignores the letter case.
    return rows.filter(({ hash }) => starts.some((start) => hash.startsWith(start)))
  }

  async nextPosition(datasetId: string): Promise<number> {
    const last = await this.#db.datasetCase.findFirst({ where: { datasetId }, orderBy: { position: 'desc' } })
    return last ? last.position + 1 : 0
  }

  /** As it would be with `added`, and without the cases at the positions `removed`. */
  async summary(
    datasetId: string,
    added: readonly PlacedCase[],
    removed: readonly number[] = [],
  ): Promise<CasesSummary> {
    const hash = new CasesHash()
    hash.add(added)
    const select = (page: Prisma.Sql) => Prisma.sql`SELECT "position", "hash", "labelledBy" ${page}`
    for await (const rows of eachPage<Pick<PlacedCase, 'position' | 'hash' | 'labelledBy'>>(
      this.#db,
      { datasetId },
      select,
    )) {
      hash.add(rows.filter(({ position }) => !removed.includes(position)))
    }
    return hash.result()
  }

  /** For an unlisted dataset, outside any transaction. */
  async fill(datasetId: string, pages: CasePages): Promise<CasesSummary> {
    const hash = new CasesHash()
    for await (const cases of inStatements(pages)) {
      await this.insert(datasetId, cases)
      hash.add(cases)
    }
    return hash.result()
  }

  /** Their positions must be free. */
  async insert(datasetId: string, cases: readonly PlacedCase[]): Promise<void> {
    if (cases.length === 0) return
    const db = this.#db
    await db.execute(Prisma.sql`
      INSERT INTO "DatasetCase" ("orgId", "datasetId", "position", "hash", "body", "sealedContext", "labelledBy")
      SELECT ${db.orgId}, ${datasetId}, given.* FROM (${selectRows(db, cases, WRITTEN)}) given`)
  }

  async remove(datasetId: string, positions: number[]): Promise<void> {
    await this.#db.datasetCase.deleteMany({ where: { datasetId, position: { in: positions } } })
  }
}
