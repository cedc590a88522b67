import type { DraftedDataset, ProposalCases } from '../../generated/client.ts'
import type { OrgDb } from '../index.ts'

export type ProposalCasesRow = Omit<ProposalCases, 'proposalId' | 'orgId'>
export type DraftedDatasetRow = Pick<DraftedDataset, 'name' | 'sealedCases' | 'scorers'>

const BLANK: ProposalCasesRow = { dataset: null, heldBack: '[]', favoured: '[]', hasRead: false, measurement: null }

/** What one proposal has to do with its agent's datasets. All of it is deleted with the proposal. */
export class ProposalCasesRepository {
  readonly #db: OrgDb
  readonly #proposalId: string

  constructor(db: OrgDb, proposalId: string) {
    this.#db = db
    this.#proposalId = proposalId
  }

  async read(): Promise<ProposalCasesRow> {
    return (await this.#db.proposalCases.findFirst({ where: { proposalId: this.#proposalId } })) ?? BLANK
  }

  /** When the person last asked for something. */
  async askedAt(): Promise<number> {
    const query = { where: { id: this.#proposalId }, select: { askedAt: true } }
    return (await this.#db.proposal.findFirst(query))?.askedAt ?? 0
  }

  /** Without the held-back inputs, which may be many. */
  async measurement(): Promise<string | null> {
    const query = { where: { proposalId: this.#proposalId }, select: { measurement: true } }
    return (await this.#db.proposalCases.findFirst(query))?.measurement ?? null
  }

  async update(data: Partial<ProposalCasesRow>): Promise<void> {
    const where = { proposalId: this.#proposalId }
    const create = { ...where, orgId: this.#db.orgId, ...BLANK, ...data }
    await this.#db.proposalCases.upsert({ where, create, update: data, select: { proposalId: true } })
  }

  drafted(name?: string): Promise<DraftedDatasetRow[]> {
    return this.#db.draftedDataset.findMany({ where: { proposalId: this.#proposalId, name }, orderBy: { name: 'asc' } })
  }

  async putDrafted(row: DraftedDatasetRow): Promise<void> {
    const key = { proposalId: this.#proposalId, name: row.name }
    const create = { ...row, ...key, orgId: this.#db.orgId }
    await this.#db.draftedDataset.upsert({ where: { proposalId_name: key }, create, update: row })
  }

  async deleteDrafted(name: string): Promise<void> {
    await this.#db.draftedDataset.deleteMany({ where: { proposalId: this.#proposalId, name } })
  }
}
