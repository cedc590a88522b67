import { passwordOpens } from '@skein/store/auth'
import { ApiError } from '../../platform/errors.ts'
import type { SignedIn } from './accounts.ts'

type Session = Partial<Pick<SignedIn, 'removedFrom' | 'ssoOrgId'>>
type Membership = Parameters<typeof passwordOpens>[0] & { orgId: string }

/** Any admin can name any provider, and a provider can claim any address. So its word holds in its own organization only. */
export function sessionOpens({ removedFrom, ssoOrgId }: Session, membership: Membership): boolean {
  if (removedFrom?.includes(membership.orgId)) return false
  return ssoOrgId ? ssoOrgId === membership.orgId : passwordOpens(membership)
}

/** For what concerns the account beyond one organization. */
export function requirePasswordSession({ ssoOrgId }: Session, action: string): void {
  if (!ssoOrgId) return
  const message = `Single sign-on holds for one organization only. To ${action}, sign in with a password.`
  throw new ApiError(403, 'password-needed', message)
}
