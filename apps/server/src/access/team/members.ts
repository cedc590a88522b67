import { endSessionsIn, noteRemoval } from '@skein/store/auth'
import { deleteMember, listMembers, setMemberRole } from '@skein/store/team'
import { ApiError, notFound } from '../../platform/errors.ts'
import { type BasedOn, refuseIfStale } from '../../platform/stale.ts'
import { audit } from '../audit/log.ts'
import { cutStreamsOf } from '../auth/streams.ts'
import type { Org, Scope } from '../context.ts'
import type { Role } from '../rights/permissions.ts'
import { revokeInvitations } from './invitations.ts'

export async function membersOf(org: Org) {
  return (await listMembers(org.db)).map(({ userId, user, ssoName, role, createdAt }) => ({
    id: userId,
    ...user,
    name: ssoName ?? user.name,
    role: role as Role,
    joinedAt: createdAt.toISOString(),
  }))
}

/**
 * `null` removes the member, and `basedOn` is the role that they were seen in. An organization's transactions take
 * turns, so two admins cannot both step down.
 */
export async function changeMember(scope: Scope, id: string, role: Role | null, basedOn?: BasedOn): Promise<void> {
  // A removal waits for all organizations, since two of them may change one session.
  const options = role === null ? {} : { orgId: scope.id }
  // Unbound, since sessions belong to no organization and must end with the membership or not at all.
  await scope.app.unbound.transaction(async (tx) => {
    const db = tx.forOrg(scope.id)
    const within = { ...scope, db }
    const members = await membersOf(within)
    const member = members.find((each) => each.id === id)
    if (!member) throw notFound('There is no such member')
    if (member.role === role) return
    refuseIfStale(`the role of ${member.name}`, basedOn, member.role, `Now it is ${member.role}.`)
    if (!members.some((each) => each !== member && each.role === 'admin') && member.role === 'admin') {
      throw new ApiError(409, 'last-admin', `${member.name} is the last admin. Make someone else an admin first.`)
    }
    // Or a link that they kept would let them back in.
    await revokeInvitations(within, { createdById: id })
    if (role === null) {
      await revokeInvitations(within, { email: member.email })
      await noteRemoval(db, id)
    }
    await (role ? setMemberRole(db, id, role) : deleteMember(db, id))
    if (role === null) await endSessionsIn(tx, scope.id, id)
    await (role
      ? audit(within, 'member.role-changed', member.email, { from: member.role, to: role })
      : audit(within, 'member.removed', member.email, { role: member.role }))
  }, options)
  if (role === null) await cutStreamsOf(scope.app, id)
}
