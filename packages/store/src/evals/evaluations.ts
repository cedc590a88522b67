import type { Evaluation, EvaluationCase } from '../../generated/client.ts'
import { newId, type OrgDb, Prisma } from '../index.ts'
import type { DatasetRow } from './datasets.ts'

export type EvaluationRow = Evaluation
export type EvaluationCaseRow = EvaluationCase
export type Verdict = 'pending' | 'passed' | 'failed' | 'error'
/** Why a case's verdict says less than it seems to. */
export type Gap = 'unchecked' | 'unevaluated' | 'unknown-output'

/** All that a result depends on. */
export type Subject = Pick<Evaluation, 'agent' | 'treeHash' | 'casesHash' | 'scorersHash'>
type NewEvaluation = Pick<
  Evaluation,
  'revision' | 'tree' | 'treeHash' | 'scorersHash' | 'options' | 'startedBy' | 'gaps'
>

const CASES_AT_ONCE = 200
const NEWEST_FIRST = [{ startedAt: 'desc' }, { id: 'desc' }] satisfies Prisma.EvaluationOrderByWithRelationInput[]

export class EvaluationRepository {
  readonly #db: OrgDb

  constructor(db: OrgDb) {
    this.#db = db
  }

  /** Call it in the transaction that read `dataset`, so that the cases it copies are the ones that were hashed. */
  async create(dataset: DatasetRow, data: NewEvaluation): Promise<EvaluationRow> {
    const db = this.#db
    const { agent, name, casesHash, scorers, size } = dataset
    const row = await db.evaluation.create({
      data: {
        ...{ ...data, id: newId('eval'), orgId: db.orgId, agent, dataset: name, casesHash, scorers },
        ...{ total: size, status: 'running', startedAt: Date.now() },
      },
    })
    await db.execute(Prisma.sql`
      INSERT INTO "EvaluationCase"
        ("orgId", "evaluationId", "position", "hash", "body", "sealedContext", "verdict", "trials")
      SELECT "orgId", ${row.id}, "position", "hash", "body", "sealedContext", 'pending', '[]'
      FROM "DatasetCase" WHERE "orgId" = ${db.orgId} AND "datasetId" = ${dataset.id}`)
    return row
  }

  /** For one that has just been created. The cases keep their hashes, by which comparisons match them. */
  async rewriteCases(evaluationId: string, rewrite: (body: string) => string): Promise<void> {
    let rows: Prisma.Sql[] = []
    const store = async () => {
      if (rows.length === 0) return
      await this.#db.execute(Prisma.sql`
        INSERT INTO "EvaluationCase" ("orgId", "evaluationId", "position", "hash", "body", "verdict", "trials")
        VALUES ${Prisma.join(rows)}
        ON CONFLICT ("evaluationId", "position") DO UPDATE SET "body" = excluded."body"`)
      rows = []
    }
    for await (const { orgId, position, hash, body } of this.eachCase(evaluationId, ['pending'])) {
      rows.push(Prisma.sql`(${orgId}, ${evaluationId}, ${position}, ${hash}, ${rewrite(body)}, 'pending', '[]')`)
      if (rows.length === CASES_AT_ONCE) await store()
    }
    await store()
  }

  find(id: string): Promise<EvaluationRow | null> {
    return this.#db.evaluation.findFirst({ where: { id } })
  }

  list(agent: string, dataset: string | undefined, take: number): Promise<EvaluationRow[]> {
    return this.#db.evaluation.findMany({ where: { agent, dataset }, orderBy: NEWEST_FIRST, take })
  }

  latest(subject: Subject, status?: 'running' | 'succeeded'): Promise<EvaluationRow | null> {
    return this.#db.evaluation.findFirst({ where: { ...subject, status }, orderBy: NEWEST_FIRST })
  }

  cases(
    evaluationId: string,
    only: { verdicts?: Verdict[]; gap?: Gap; positions?: number[]; after?: number },
    page: { skip?: number; take?: number } = {},
  ): Promise<EvaluationCaseRow[]> {
    const { verdicts, gap, positions, after } = only
    const where = { evaluationId, gap, verdict: { in: verdicts }, position: { in: positions, gt: after } }
    return this.#db.evaluationCase.findMany({ where, orderBy: { position: 'asc' }, ...page })
  }

  /** Reads a page at a time, so cases may change their verdicts meanwhile. */
  async *eachCase(evaluationId: string, verdicts: Verdict[]): AsyncGenerator<EvaluationCaseRow> {
    for (let after: number | undefined = -1; after !== undefined; ) {
      const rows = await this.cases(evaluationId, { verdicts, after }, { take: CASES_AT_ONCE })
      yield* rows
      after = rows.at(-1)?.position
    }
  }

  /** For an evaluation that was stored without them. Of two processes that count, the first one's count stays. */
  storeGaps(id: string, gaps: string, positions: ReadonlyMap<Gap, number[]>): Promise<void> {
    return this.#db.transaction(async (tx) => {
      if ((await tx.evaluation.updateMany({ where: { id, gaps: null }, data: { gaps } })).count === 0) return
      for (const [gap, all] of positions) {
        for (let from = 0; from < all.length; from += CASES_AT_ONCE) {
          const where = { evaluationId: id, position: { in: all.slice(from, from + CASES_AT_ONCE) } }
          await tx.evaluationCase.updateMany({ where, data: { gap } })
        }
      }
    })
  }

  verdicts(evaluationId: string): Promise<Pick<EvaluationCase, 'position' | 'hash' | 'verdict' | 'gap'>[]> {
    const select = { position: true, hash: true, verdict: true, gap: true }
    return this.#db.evaluationCase.findMany({ where: { evaluationId }, select, orderBy: { position: 'asc' } })
  }

  async deleteAll(agent: string): Promise<void> {
    await this.#db.evaluation.deleteMany({ where: { agent } })
  }
}
