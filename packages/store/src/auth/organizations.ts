import { newId, type OrgDb, type UnboundDb } from '../index.ts'

/** Who belongs where. It is asked before any organization is known, so it is unbound. */
export class Directory {
  readonly #db: UnboundDb

  constructor(db: UnboundDb) {
    this.#db = db
  }

  organization(where: { id: string } | { slug: string }) {
    return this.#db.organization.findUnique({ where })
  }

  organizations() {
    return this.#db.organization.findMany({ select: { id: true, slug: true } })
  }

  oldestOrganization() {
    return this.#db.organization.findFirst({ orderBy: { createdAt: 'asc' } })
  }

  unfinishedOrganizations() {
    return this.#db.organization.findMany({ where: { setUpAt: null } })
  }

  createOrganization(slug: string, name: string) {
    return this.#db.organization.create({ data: { id: newId('org'), slug, name } })
  }

  async markSetUp(id: string): Promise<void> {
    await this.#db.organization.update({ where: { id }, data: { setUpAt: new Date() } })
  }

  async hasMembers(): Promise<boolean> {
    return (await this.#db.membership.findFirst()) !== null
  }

  async deleteUsersWithoutMembership(): Promise<void> {
    await this.#db.user.deleteMany({ where: { memberships: { none: {} } } })
  }

  membershipsOf(userId: string) {
    return this.#db.membership.findMany({ where: { userId }, include: { org: true }, orderBy: { createdAt: 'asc' } })
  }

  async orgIdOfRun(id: string): Promise<string | undefined> {
    return (await this.#db.run.findUnique({ where: { id }, select: { orgId: true } }))?.orgId
  }

  userByEmail(email: string) {
    return this.#db.user.findUnique({ where: { email } })
  }

  /** Also ends the account's sessions. */
  async replacePassword(userId: string, hash: string): Promise<void> {
    await this.#db.account.updateMany({ where: { userId, providerId: 'credential' }, data: { password: hash } })
    await this.#db.session.deleteMany({ where: { userId } })
  }

  keyByHash(hash: string) {
    return this.#db.apiKey.findFirst({ where: { hash, revokedAt: null }, include: { org: true } })
  }
}

export async function addMember(db: OrgDb, userId: string, role: string): Promise<void> {
  await db.membership.create({ data: { orgId: db.orgId, userId, role } })
}
