import { addMember, Directory } from '@skein/store/auth'
import { addInvitation, deleteInvitation, invitationByHash, listInvitations, listMembers } from '@skein/store/team'
import * as z from 'zod'
import { orgById } from '../../platform/context.ts'
import { ApiError, notFound } from '../../platform/errors.ts'
import { requireUser } from '../api/callers.ts'
import { audit } from '../audit/log.ts'
import { type AuthRequest, createAccount } from '../auth/accounts.ts'
import { type accountSchema, emailSchema } from '../auth/schemas.ts'
import { sessionRefusal } from '../auth/tab.ts'
import { hashOf, newToken } from '../auth/tokens.ts'
import type { AccessServices, Org, Scope } from '../context.ts'
import { invitationLetter } from '../mail/letters.ts'
import { ROLES, type Role } from '../rights/permissions.ts'
import { refuseIfPasswordsOff, signOnOffer } from '../sso/offer.ts'

const DAY_MS = 86_400_000

export const invitationSchema = z.object({
  role: z.enum(ROLES),
  email: emailSchema.optional(),
  days: z.int().min(1).max(30).default(7),
})

type Row = Awaited<ReturnType<typeof addInvitation>>

const viewOf = ({ id, role, email, createdBy, expiresAt }: Row) => ({
  id,
  role: role as Role,
  email,
  createdBy,
  expiresAt: expiresAt.toISOString(),
})
const subjectOf = ({ email }: Row) => email ?? 'Anyone with the link'
export const invalidInvitation = () =>
  new ApiError(404, 'invalid-invitation', 'This link was used or revoked, or is incomplete. Ask for a new one.')
const alreadyMember = (email: string) => new ApiError(409, 'already-member', `${email} is a member already`)

export const openInvitations = async (org: Org) => (await listInvitations(org.db)).map(viewOf)

/** The only time that the token is shown. `mail` is null if there is no address, or no mail is set up. */
export async function invite(scope: Scope, wanted: z.infer<typeof invitationSchema>) {
  const invitation = await storeInvitation(scope, wanted)
  const { email: to, token } = invitation
  const origin = await scope.app.address.get()
  if (!to || !origin) return { ...invitation, mail: null }
  const { org } = await describeInvitation(scope.app, token)
  const letter = invitationLetter({ to, origin, token, orgName: org.name }, invitation)
  return { ...invitation, mail: (await scope.app.sendOwnMail(scope, letter)) ?? null }
}

function storeInvitation(scope: Scope, { role, email, days }: z.infer<typeof invitationSchema>) {
  const token = newToken()
  return scope.db.transaction(async (db) => {
    if (email && (await listMembers(db)).some(({ user }) => user.email === email)) throw alreadyMember(email)
    const row = await addInvitation(db, {
      hash: hashOf(token),
      role,
      email: email ?? null,
      createdById: scope.actor.id,
      createdBy: scope.actor.name,
      expiresAt: new Date(Date.now() + days * DAY_MS),
    })
    await audit({ ...scope, db }, 'invitation.created', subjectOf(row), { role, days })
    return { ...viewOf(row), token, publicUrl: scope.app.settings.publicUrl }
  })
}

/** Gives how many there were. */
export function revokeInvitations(
  scope: Scope,
  where: { id: string } | { createdById: string } | { email: string },
): Promise<number> {
  return scope.db.transaction(async (db) => {
    const rows = await listInvitations(db, where)
    for (const row of rows) {
      await deleteInvitation(db, row.id)
      await audit({ ...scope, db }, 'invitation.revoked', subjectOf(row), { role: row.role })
    }
    return rows.length
  })
}

export async function revokeInvitation(scope: Scope, id: string): Promise<void> {
  if ((await revokeInvitations(scope, { id })) === 0) throw notFound('This invitation was used or revoked already')
}

export async function validInvitation(app: AccessServices, token: string): Promise<Row> {
  const row = await invitationByHash(app.unbound, hashOf(token))
  if (!row) throw invalidInvitation()
  if (row.expiresAt > new Date()) return row
  throw new ApiError(404, 'invalid-invitation', `This link has expired. Ask ${row.createdBy} for a new one.`)
}

export async function describeInvitation(app: AccessServices, token: string) {
  const row = await validInvitation(app, token)
  const org = await new Directory(app.unbound).organization({ id: row.orgId })
  if (!org) throw invalidInvitation()
  return { ...viewOf(row), org: { slug: org.slug, name: org.name }, signOn: await signOnOffer(app, org.slug) }
}

/** Joins take turns, so that a link makes one account however many people open it at once. */
export async function acceptInvitation(visit: AuthRequest, token: string, account?: z.infer<typeof accountSchema>) {
  const { app } = visit
  await validInvitation(app, token)
  return app.peers.exclusive('invitations', async () => {
    const row = await validInvitation(app, token)
    await refuseIfPasswordsOff(app, row.orgId)
    const person = account ?? (await requireUser(visit))
    if ('ssoOrgId' in person && person.ssoOrgId) throw sessionRefusal(visit, 'other-organization')
    if (row.email && row.email !== person.email) {
      throw new ApiError(403, 'other-invitee', `This invitation is for ${row.email}`)
    }
    if ('removedFrom' in person && person.removedFrom.includes(row.orgId)) throw sessionRefusal(visit, 'removed')
    const user = 'id' in person ? person : await createAccount(visit, person)
    const org = await orgById(app, row.orgId)
    await org.db.transaction(async (db) => {
      if ((await listMembers(db)).some(({ userId }) => userId === user.id)) throw alreadyMember(user.email)
      if (!(await deleteInvitation(db, row.id))) throw invalidInvitation()
      await addMember(db, user.id, row.role)
      const details = { role: row.role, invitedBy: row.createdBy }
      await audit({ db, actor: { ...user, type: 'user' } }, 'member.joined', user.email, details)
    })
    return { user, org }
  })
}
