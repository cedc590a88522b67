import { type JsonObject, type KeptYaml, parseJson, stringifyJson } from '@skein/flow'
import { newId, type OrgDb, type Prisma } from '../index.ts'
import type { RevisionKey } from './revisions.ts'

/** With the documents that each holds, an agent's requests would otherwise grow without end. The audit log keeps all. */
export const REQUESTS_KEPT = 20

/** `cancelled`: one of its agents was deleted. */
export type ClosedStatus = 'approved' | 'rejected' | 'withdrawn' | 'replaced' | 'cancelled'
export type HeldDocument = { slug: string; document: JsonObject; yaml: KeptYaml | null }

type NewRequest = { agent: string; documents: readonly HeldDocument[]; releases: object; note: string | null }
type Person = { id: string; name: string }
export type Closing = { status: ClosedStatus; comment?: string; released?: readonly RevisionKey[] }

const SUMMARY = { orgId: true, documents: true, releases: true } as const
const NEWEST_FIRST: Prisma.DeployRequestOrderByWithRelationInput[] = [{ askedAt: 'desc' }, { id: 'desc' }]

function summaryOf(row: Prisma.DeployRequestGetPayload<{ omit: typeof SUMMARY }>) {
  return {
    ...row,
    status: row.status as 'open' | ClosedStatus,
    slugs: JSON.parse(row.slugs) as string[],
    released: JSON.parse(row.released) as RevisionKey[],
  }
}

export type RequestSummary = ReturnType<typeof summaryOf>

export class DeployRequestRepository {
  readonly #db: OrgDb

  constructor(db: OrgDb) {
    this.#db = db
  }

  /** It also deletes the agent's oldest, past `REQUESTS_KEPT`. */
  async create({ agent, documents, releases, note }: NewRequest, asker: Person): Promise<string> {
    const { deployRequest, orgId } = this.#db
    const earlier = await deployRequest.findMany({
      where: { agent },
      orderBy: NEWEST_FIRST,
      select: { id: true, askedAt: true },
    })
    await deployRequest.deleteMany({ where: { id: { in: earlier.slice(REQUESTS_KEPT - 1).map(({ id }) => id) } } })
    const id = newId('req')
    await deployRequest.createMany({
      data: {
        ...{ id, orgId, agent, note, status: 'open', askerId: asker.id, askedBy: asker.name },
        askedAt: Math.max(Date.now(), (earlier[0]?.askedAt ?? 0) + 1),
        slugs: JSON.stringify(documents.map(({ slug }) => slug)),
        documents: stringifyJson(documents),
        releases: JSON.stringify(releases),
      },
    })
    return id
  }

  async find(id: string): Promise<RequestSummary | null> {
    const row = await this.#db.deployRequest.findFirst({ where: { id }, omit: SUMMARY })
    return row && summaryOf(row)
  }

  /** What it holds, which never changes. */
  async contentOf<Releases>(id: string): Promise<{ documents: HeldDocument[]; releases: Releases } | null> {
    const row = await this.#db.deployRequest.findFirst({ where: { id }, select: { documents: true, releases: true } })
    return row && { documents: parseJson<HeldDocument[]>(row.documents), releases: JSON.parse(row.releases) }
  }

  open(agent?: string) {
    return this.#list({ status: 'open', agent })
  }

  unreadBy(askerId: string) {
    return this.#list({ unread: true, askerId })
  }

  closed(take: number) {
    return this.#list({ status: { not: 'open' } }, take)
  }

  /** False if it was closed already. Of two that race, one gets true. */
  async close(
    { id, askerId }: RequestSummary,
    { status, comment, released = [] }: Closing,
    by: Person,
  ): Promise<boolean> {
    const { count } = await this.#db.deployRequest.updateMany({
      where: { id, status: 'open' },
      data: {
        ...{ status, comment, released: JSON.stringify(released) },
        ...{ closedBy: by.name, closedAt: Date.now(), unread: by.id !== askerId },
      },
    })
    return count > 0
  }

  async markRead(id: string, askerId: string): Promise<void> {
    await this.#db.deployRequest.updateMany({ where: { id, askerId }, data: { unread: false } })
  }

  async deleteAll(agent: string): Promise<number> {
    return (await this.#db.deployRequest.deleteMany({ where: { agent } })).count
  }

  async #list(where: Prisma.DeployRequestWhereInput, take?: number): Promise<RequestSummary[]> {
    return (await this.#db.deployRequest.findMany({ where, take, orderBy: NEWEST_FIRST, omit: SUMMARY })).map(summaryOf)
  }
}
