// An organization's own mail holds links that let their reader in, so whoever can read it must be an admin already.
import type { OrgDb } from '@skein/store'
import { findOwnMail, roleOf } from '@skein/store/team'
import type { OrgHandle } from '../../platform/org-handles.ts'
import { permissionsOf } from '../rights/permissions.ts'

export type Letter = { to: string; subject: string; text: string; token: string }

/** `taken` says that the mail server took it, and no more. `reason` never holds the token. */
export type MailOutcome = { status: 'taken' } | { status: 'failed' | 'unknown'; reason: string }

/** One try, through the chosen connection. Gives nothing if none is chosen. */
export type SendOwnMail = (org: OrgHandle, letter: Letter) => Promise<MailOutcome | undefined>

/** A former admin may have pointed the connection at a server of their own, so `whyStopped` is set until another looks. */
export async function ownMailOf(db: OrgDb) {
  const row = await findOwnMail(db)
  if (!row) return null
  const { connection, chosenBy, chosenById } = row
  const isAdmin = permissionsOf((await roleOf(db, chosenById)) ?? '').includes('members:manage')
  const whyStopped = isAdmin
    ? null
    : `${chosenBy}, who set up ${connection}, is no longer an admin. Check where it sends mail, and choose it again.`
  return { connection, chosenBy, whyStopped }
}
