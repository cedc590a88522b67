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

  /** With the hash of its password, if it has one. */
  async userWithPassword(where: { id: string } | { email: string }) {
    const accounts = { where: { providerId: 'credential' }, select: { password: true } }
    const user = await this.#db.user.findUnique({ where, include: { accounts } })
    const password = user?.accounts[0]?.password
    return user && password ? { id: user.id, name: user.name, email: user.email, password } : undefined
  }

  /** Also ends the account's sessions. */
  async replacePassword(userId: string, hash: string): Promise<void> {
    const where = { userId, providerId: 'credential' }
    const { count } = await this.#db.account.updateMany({ where, data: { password: hash } })
    if (count === 0) await this.addPassword(userId, hash)
    await this.#db.session.deleteMany({ where: { userId } })
  }

  /** An account that a sign-on provider made has none. */
  async hasPassword(userId: string): Promise<boolean> {
    return (await this.#db.account.count({ where: { userId, providerId: 'credential' } })) > 0
  }

  async addPassword(userId: string, hash: string): Promise<void> {
    const data = { id: newId('acc'), userId, accountId: userId, providerId: 'credential', password: hash }
    await this.#db.account.create({ data })
  }

  async renameUser(id: string, name: string): Promise<void> {
    await this.#db.user.update({ where: { id }, data: { name } })
  }

  createUserWithoutPassword(person: { name: string; email: string }) {
    return this.#db.user.create({ data: { ...person, id: newId('usr') } })
  }

  keyByHash(hash: string) {
    return this.#db.apiKey.findFirst({ where: { hash, revokedAt: null }, include: { org: true } })
  }
}

export async function addMember(db: OrgDb, userId: string, role: string): Promise<void> {
  await db.membership.create({ data: { orgId: db.orgId, userId, role } })
  await db.removedMember.deleteMany({ where: { userId } })
}
