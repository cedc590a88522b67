import type { UnboundDb } from '@skein/store'
import { Directory, deleteTallies, passwordOpens } from '@skein/store/auth'
import {
  addPasswordReset,
  deleteExpiredPasswordResets,
  deletePasswordResets,
  passwordResetByHash,
} from '@skein/store/team'
import { orgById } from '../../platform/context.ts'
import { ApiError } from '../../platform/errors.ts'
import { audit } from '../audit/log.ts'
import type { AuthRequest } from '../auth/accounts.ts'
import { accountTally, limitResetRequests } from '../auth/rate-limits.ts'
import { cutStreamsOf } from '../auth/streams.ts'
import { hashOf, newToken } from '../auth/tokens.ts'
import type { AccessServices } from '../context.ts'
import { resetLetter } from './letters.ts'
import { ownMailOf } from './own-mail.ts'

export const RESET_MINUTES = 30

const VISITOR = { type: 'system', id: 'sign-in-page', name: 'The sign-in page' } as const

/**
 * The admins of an organization can read its mail, and with a link they have the account. That gives them nothing new
 * only if its password opens that organization, and could open no other. This is asked when a link is sent, and again
 * when it is used.
 */
async function resettable(unbound: UnboundDb, where: { id: string } | { email: string }) {
  const directory = new Directory(unbound)
  const user = await directory.userWithPassword(where)
  const memberships = user ? await directory.membershipsOf(user.id) : []
  // Any provider can claim an address, which must not stop its mail. One with passwords off counts, as they may come back on.
  const [only, ...others] = memberships.filter(({ providerOnlySince }) => providerOnlySince === null)
  if (!user || !only || others.length > 0 || !passwordOpens(only)) return undefined
  const mail = await ownMailOf(unbound.forOrg(only.orgId))
  return mail && !mail.whyStopped ? { user, orgId: only.orgId, orgName: only.org.name } : undefined
}

/** Nothing that depends on the account happens before the answer, so neither it nor its time tells of one. */
export async function askForReset(visit: AuthRequest, email: string) {
  await limitResetRequests(visit, email)
  visit.app.afterAnswer.run('Mailing a link for a forgotten password', () => mailLink(visit.app, email))
  return { minutes: RESET_MINUTES }
}

async function mailLink(app: AccessServices, email: string): Promise<void> {
  await deleteExpiredPasswordResets(app.unbound)
  const found = await resettable(app.unbound, { email })
  const origin = await app.address.get()
  if (!found || !origin) return
  const { user, orgName } = found
  const org = await orgById(app, found.orgId)
  const token = newToken()
  const expiresAt = new Date(Date.now() + RESET_MINUTES * 60_000)
  await addPasswordReset(org.db, { hash: hashOf(token), userId: user.id, replaces: hashOf(user.password), expiresAt })
  const outcome = await app.sendOwnMail(org, resetLetter({ to: email, origin, token, orgName }, RESET_MINUTES))
  if (!outcome) return
  // The visitor is told nothing, so this is where an admin learns that mail fails.
  const mail = outcome.status === 'taken' ? 'The mail server took it' : outcome.reason
  await audit({ db: org.db, actor: VISITOR }, 'member.password-link-requested', email, { mail })
}

async function openLink(unbound: UnboundDb, token: string) {
  const row = await passwordResetByHash(unbound, hashOf(token))
  const found = row && (await resettable(unbound, { id: row.userId }))
  if (row && found && found.orgId === row.orgId && hashOf(found.user.password) === row.replaces) return found
  throw new ApiError(404, 'invalid-reset', 'This link was used, has expired or is incomplete. Ask for a new one.')
}

export async function describeReset(app: AccessServices, token: string) {
  return { email: (await openLink(app.unbound, token)).user.email }
}

/** Ends every session of the account, and begins none: the person signs in as anyone does. */
export async function resetByLink(app: AccessServices, token: string, password: string): Promise<void> {
  // Before the hash, which is slow.
  await openLink(app.unbound, token)
  const hash = await (await import('better-auth/crypto')).hashPassword(password)
  const userId = await app.unbound.transaction(async (tx) => {
    const { user, orgId } = await openLink(tx, token)
    const db = tx.forOrg(orgId)
    await deletePasswordResets(db, user.id)
    await new Directory(tx).replacePassword(user.id, hash)
    await deleteTallies(tx, accountTally(user.email))
    const actor = { type: 'user', id: user.id, name: user.name } as const
    await audit({ db, actor }, 'member.password-reset', user.email, { by: 'a mailed link' })
    return user.id
  })
  await cutStreamsOf(app, userId)
}
