import { inBatches, pauseIfDue } from '@skein/engine'
import type { Evaluation, EvaluationCase } from '../../generated/client.ts'
import { selectRows } from '../base/select-rows.ts'
import { newId, type OrgDb, Prisma } from '../index.ts'
import { CASE_COLUMNS, type CasePages, eachPage, inStatements, UNLISTED } from './case-lists.ts'
import type { DatasetRow } from './datasets.ts'

export type EvaluationRow = Evaluation
export type EvaluationCaseRow = EvaluationCase
export type CaseVerdict = Pick<EvaluationCase, 'position' | 'hash' | 'verdict' | 'gap'>
export type Verdict = 'pending' | 'passed' | 'failed' | 'error'
/** Why a case's verdict says less than it seems to. */
export type Gap = 'unchecked' | 'unevaluated' | 'unknown-output'

/** All that a result depends on. */
export type Subject = Pick<Evaluation, 'agent' | 'treeHash' | 'casesHash' | 'scorersHash'>
type NewEvaluation = Pick<
  Evaluation,
  'revision' | 'tree' | 'treeHash' | 'scorersHash' | 'options' | 'startedBy' | 'gaps'
> &
  Partial<Pick<Evaluation, 'actorType' | 'actorId' | 'proposalId'>>

const OFF_THE_LIST = { agent: UNLISTED, status: 'unlisted' }
const CASES_AT_ONCE = 200
const NEWEST_FIRST = [{ startedAt: 'desc' }, { id: 'desc' }] satisfies Prisma.EvaluationOrderByWithRelationInput[]

export class EvaluationRepository {
  readonly #db: OrgDb

  constructor(db: OrgDb) {
    this.#db = db
  }

  /** Gives its id. Fill it, then `publish` it. */
  async createUnlisted(
    { name, casesHash, scorers, size }: Pick<DatasetRow, 'name' | 'casesHash' | 'scorers' | 'size'>,
    data: NewEvaluation,
  ): Promise<string> {
    const id = newId('eval')
    await this.#db.evaluation.create({
      data: {
        ...{ ...data, id, orgId: this.#db.orgId, dataset: name, casesHash, scorers },
        ...{ total: size, ...OFF_THE_LIST, startedAt: Date.now() },
      },
    })
    return id
  }

  /** For an unlisted evaluation, outside any transaction. Comparisons match cases by their hashes in the dataset. */
  async fill(id: string, pages: CasePages): Promise<void> {
    const db = this.#db
    for await (const cases of inStatements(pages)) {
      await db.execute(Prisma.sql`
        INSERT INTO "EvaluationCase"
          ("orgId", "evaluationId", "verdict", "trials", "position", "hash", "body", "sealedContext")
        SELECT ${db.orgId}, ${id}, 'pending', '[]', given.* FROM (${selectRows(db, cases, CASE_COLUMNS)}) given`)
    }
  }

  /** Call it in a transaction that finds the dataset unchanged, so that the cases are the ones that were hashed. */
  publish(id: string, agent: string): Promise<EvaluationRow> {
    const data = { agent, status: 'running', startedAt: Date.now() }
    return this.#db.evaluation.update({ where: { id, startedAt: { gt: 0 } }, data })
  }

  find(id: string): Promise<EvaluationRow | null> {
    return this.#db.evaluation.findFirst({ where: { id, agent: { not: UNLISTED } } })
  }

  list(agent: string, dataset: string | undefined, take: number): Promise<EvaluationRow[]> {
    return this.#db.evaluation.findMany({ where: { agent, dataset, proposalId: null }, orderBy: NEWEST_FIRST, take })
  }

  /** Among the agent's own, or else among those of a proposal. */
  latest(
    subject: Subject,
    status?: 'running' | 'succeeded',
    proposalId: string | null = null,
  ): Promise<EvaluationRow | null> {
    return this.#db.evaluation.findFirst({ where: { ...subject, status, proposalId }, orderBy: NEWEST_FIRST })
  }

  ofProposal(proposalId: string): Promise<EvaluationRow[]> {
    return this.#db.evaluation.findMany({ where: { proposalId, agent: { not: UNLISTED } }, orderBy: NEWEST_FIRST })
  }

  cases(
    evaluationId: string,
    only: { verdicts?: Verdict[]; gap?: Gap; positions?: number[] },
    page: { skip?: number; take?: number } = {},
  ): Promise<EvaluationCaseRow[]> {
    const { verdicts, gap, positions } = only
    const where = { evaluationId, gap, verdict: { in: verdicts }, position: { in: positions } }
    return this.#db.evaluationCase.findMany({ where, orderBy: { position: 'asc' }, ...page })
  }

  /** Reads a page at a time, so cases may change their verdicts meanwhile. */
  async *eachCase(evaluationId: string, verdicts: Verdict[]): AsyncGenerator<EvaluationCaseRow> {
    const select = (page: Prisma.Sql) => Prisma.sql`SELECT * ${page} AND "verdict" IN (${Prisma.join(verdicts)})`
    for await (const rows of eachPage<EvaluationCaseRow>(this.#db, { evaluationId }, select)) {
      for (const row of rows) {
        yield row
        await pauseIfDue()
      }
    }
  }

  /** For an evaluation that was stored without them. Of two processes that count, the first one's count stays. */
  async storeGaps(id: string, gaps: string, positions: ReadonlyMap<Gap, number[]>): Promise<void> {
    // The count comes last, so that whoever finds it finds every case marked.
    for (const [gap, all] of positions) {
      for await (const some of inBatches(all, CASES_AT_ONCE)) {
        await this.#db.evaluationCase.updateMany({ where: { evaluationId: id, position: { in: some } }, data: { gap } })
      }
    }
    await this.#db.evaluation.updateMany({ where: { id, gaps: null }, data: { gaps } })
  }

  /** Of the cases that have one, a page at a time. */
  verdicts(evaluationId: string): AsyncGenerator<CaseVerdict[]> {
    const columns = Prisma.sql`"position", "hash", "verdict", "gap"`
    return eachPage(
      this.#db,
      { evaluationId },
      (page) => Prisma.sql`SELECT ${columns} ${page} AND "verdict" <> 'pending'`,
    )
  }

  /** Their cases are left to `deleteUnlisted`. Gives how many there were. */
  async unlistAll(agent: string): Promise<number> {
    return (await this.#db.evaluation.updateMany({ where: { agent }, data: { ...OFF_THE_LIST, startedAt: 0 } })).count
  }
}
