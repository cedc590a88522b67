// Who may come in through a provider, as which account, and with what role. docs/single-sign-on.md has the rules.
import type { UnboundDb } from '@skein/store'
import { addMember, addToTally, Directory, endSessionsIn, setSsoFacts, wasRemoved } from '@skein/store/auth'
import { deleteInvitation, deleteMember, listInvitations, listMembers, setMemberRole } from '@skein/store/team'
import { ApiError } from '../../platform/errors.ts'
import { audit } from '../audit/log.ts'
import { cutStreamsOf } from '../auth/streams.ts'
import type { Org, Scope } from '../context.ts'
import type { Actor } from '../rights/permissions.ts'
import { invalidInvitation, revokeInvitations, type validInvitation } from '../team/invitations.ts'
import { notAdmitted, settingsChanged } from './errors.ts'
import type { Identity } from './identity.ts'
import { describeRule, needsGroups, ruleFor } from './rules.ts'
import { type Provider, readProvider } from './settings.ts'

const SIGN_ON: Actor = { type: 'system', id: 'sso', name: 'Single sign-on', permissions: [] }

/** At a public provider anyone can be refused, as often as they like, and the audit log is never emptied. */
const AUDITED_REFUSALS_PER_HOUR = 20

type Member = Awaited<ReturnType<typeof listMembers>>[number]

type Arrival = {
  provider: Provider
  identity: Identity
  invitation?: Awaited<ReturnType<typeof validInvitation>>
  /** The account whose password this browser had signed in with. */
  passwordOf?: string
  /** The address of the member who set out to link their own account. */
  linking?: string
}

/** One transaction's view of an arrival. */
type Admission = Arrival & { tx: UnboundDb; scope: Scope; members: Member[]; rule: ReturnType<typeof ruleFor> }

/** `removed` is a refusal that must be stored. `closedToPassword` ends the streams that a password had opened. */
type Outcome = { userId: string; removed?: boolean; closedToPassword?: boolean }

/** A member keeps their name if the provider gives none. Someone new does not, since it is another organization's to know. */
const nameOf = ({ identity }: Arrival, member?: Member) =>
  identity.name ?? member?.ssoName ?? member?.user.name ?? identity.email

const actingAs = (admission: Admission, id: string, member?: Member) => ({
  db: admission.scope.db,
  actor: { type: 'user' as const, id, name: nameOf(admission, member) },
})

function noteOnGroups({ provider: { settings }, identity }: Arrival): string {
  const lacksGroups = !identity.groups && needsGroups(settings.rules)
  return lacksGroups ? ` The provider sent no groups in the claim "${settings.groupsClaim}".` : ''
}

const noRule = (arrival: Arrival) =>
  notAdmitted(
    `No rule of this organization lets ${arrival.identity.email} in.${noteOnGroups(arrival)} Ask an admin for an invitation.`,
  )

/**
 * Skein never verified the address of a password account, so it may be someone else's. Its password opens this
 * organization only once one browser has shown both that and the provider's word.
 */
async function link(admission: Admission, userId: string, member?: Member): Promise<boolean> {
  const { scope, identity, passwordOf } = admission
  const hasShownPassword = passwordOf === userId
  const isNew = !member?.ssoSubject
  const isNews = isNew || (hasShownPassword && member.providerOnlySince !== null)
  await setSsoFacts(scope.db, userId, {
    ssoSubject: identity.subject,
    ssoName: nameOf(admission, member),
    ...(isNews && { providerOnlySince: hasShownPassword ? null : new Date() }),
  })
  if (member && isNews) {
    const details = { passwordWorks: hasShownPassword }
    await audit(actingAs(admission, userId, member), 'sso.linked', member.user.email, details)
  }
  return isNew && !hasShownPassword
}

async function join(admission: Admission): Promise<Outcome> {
  const { tx, scope, identity, rule } = admission
  const { email, subject } = identity
  // The provider has verified the address, which shows as much as the link would.
  const addressed = await listInvitations(scope.db, { email })
  const invitation = admission.invitation ?? addressed.find(({ expiresAt }) => expiresAt > new Date())
  const directory = new Directory(tx)
  const known = await directory.userByEmail(email)
  if (invitation) {
    if (invitation.email && invitation.email !== email) {
      throw notAdmitted(`This invitation is for ${invitation.email}, and the provider knows you as ${email}.`)
    }
    // The bound handle finds no invitation of another organization.
    if (!(await deleteInvitation(scope.db, invitation.id))) throw invalidInvitation()
  } else if (await wasRemoved(scope.db, known?.id ?? '', subject)) {
    throw notAdmitted(`An admin removed ${email} from this organization. Ask for an invitation.`)
  }
  const role = (invitation ?? rule)?.role
  if (!role) throw noRule(admission)

  const { id: userId } = known ?? (await directory.createUserWithoutPassword({ name: nameOf(admission), email }))
  await addMember(scope.db, userId, role)
  await setSsoFacts(scope.db, userId, { ruleRole: rule?.role })
  await link(admission, userId)
  const cause = invitation ? { invitedBy: invitation.createdBy } : { rule: rule && describeRule(rule) }
  await audit(actingAs(admission, userId), 'member.joined', email, { role, singleSignOn: true, ...cause })
  return { userId }
}

/** A role that is not the one that the rules gave last time was chosen by an admin, and stays. */
async function applyRules(admission: Admission, member: Member): Promise<{ removed?: boolean }> {
  const { tx, scope, members, rule } = admission
  const { userId, role, ruleRole, user } = member
  const isRemoved = ruleRole !== null && !rule
  const changesRole = rule && role === ruleRole && role !== rule.role
  if (isRemoved || changesRole) {
    // `ruleRole` stays as it is, so that the change is made once there is another admin.
    if (role === 'admin' && !members.some((other) => other !== member && other.role === 'admin')) return {}
    await revokeInvitations(scope, { createdById: userId })
  }
  if (isRemoved) {
    await revokeInvitations(scope, { email: user.email })
    await deleteMember(scope.db, userId)
    await endSessionsIn(tx, scope.id, userId)
    const reason = `No rule matches any longer.${noteOnGroups(admission)}`
    await audit(scope, 'member.removed', user.email, { role, reason })
    return { removed: true }
  }
  if (changesRole) {
    await setMemberRole(scope.db, userId, rule.role)
    await audit(scope, 'member.role-changed', user.email, { from: role, to: rule.role, rule: describeRule(rule) })
  }
  await setSsoFacts(scope.db, userId, { ruleRole: rule?.role })
  return {}
}

async function decide(admission: Admission): Promise<Outcome> {
  const { members, identity, invitation, linking } = admission
  const member =
    members.find(({ ssoSubject }) => ssoSubject === identity.subject) ??
    members.find(({ user }) => user.email === identity.email)
  if (linking && linking !== member?.user.email) {
    throw notAdmitted(
      `The provider knows you as ${identity.email}, and your account here is ${linking}. Sign in there with that address, or invite ${identity.email} as an admin.`,
    )
  }
  if (!member) return join(admission)
  if (invitation) throw notAdmitted(`${member.user.email} is a member already. Sign in without the invitation.`)
  // An address can be given to a new person, who must not inherit the former one's role.
  if (member.ssoSubject !== null && member.ssoSubject !== identity.subject) {
    throw notAdmitted(
      `The member ${identity.email} is linked to another account at the provider. An admin can remove that member, and invite you.`,
    )
  }
  const closedToPassword = await link(admission, member.userId, member)
  return { userId: member.userId, closedToPassword, ...(await applyRules(admission, member)) }
}

async function auditRefusal({ app, id, db }: Org, { email }: Identity, reason: string): Promise<void> {
  const { count } = await addToTally(app.unbound, `sso refusals ${id}`, 3_600_000)
  if (count <= AUDITED_REFUSALS_PER_HOUR) await audit({ db, actor: SIGN_ON }, 'sso.refused', email, { reason })
}

/** Gives the account to sign in as. */
export async function admit(org: Org, arrival: Arrival): Promise<string> {
  // It waits for all organizations, since they share accounts and sessions.
  const deciding = org.app.unbound.transaction(async (tx) => {
    const scope = { ...org, db: tx.forOrg(org.id), actor: SIGN_ON }
    if ((await readProvider(scope.db))?.version !== arrival.provider.version) throw settingsChanged()
    const rule = ruleFor(arrival.provider.settings.rules, arrival.identity)
    return decide({ ...arrival, tx, scope, rule, members: await listMembers(scope.db) })
  })
  const { userId, removed, closedToPassword } = await deciding.catch(async (error) => {
    if (error instanceof ApiError && error.code === 'sso-refused')
      await auditRefusal(org, arrival.identity, error.message)
    throw error
  })
  if (removed || closedToPassword) await cutStreamsOf(org.app, userId)
  if (removed) throw noRule(arrival)
  return userId
}
