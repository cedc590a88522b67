// A sign-in that is under way lives in an encrypted cookie. That binds it to the browser, lets any server finish it,
// and leaves a stranger nothing to fill the database with.
import { parseCookies } from 'better-auth/cookies'
import { EncryptJWT, jwtDecrypt } from 'jose'
import { isOverHttps } from '../../platform/http/security-headers.ts'
import type { AuthRequest } from '../auth/accounts.ts'
import { hashOf } from '../auth/tokens.ts'
import type { Challenge } from './openid.ts'
import { callbackPathOf } from './settings.ts'

export const ATTEMPT_MINUTES = 15

export type Attempt = Challenge & {
  slug: string
  /** Of the provider's settings. */
  version: string
  /** A path on this server. Without it the sign-in is in a window of its own. */
  returnTo?: string
  invitation?: string
  linking?: string
}

/** One cookie for each, so that two tabs can sign in at once. */
const nameOf = (state: string) => `skein.sso.${hashOf(state).slice(0, 12)}`
const keyOf = ({ app }: AuthRequest) => app.cipher.derive('sign-on attempts')

/** The provider's redirect carries no `Origin` to tell by. */
export const needsSecureCookies = ({ request }: AuthRequest, { redirectUri }: Attempt) =>
  isOverHttps(request) || redirectUri.startsWith('https:')

function setCookie(visit: AuthRequest, attempt: Attempt, value: string, seconds: number): void {
  const attributes = `Max-Age=${seconds}; Path=${callbackPathOf(attempt.slug)}; HttpOnly; SameSite=Lax`
  const secure = needsSecureCookies(visit, attempt) ? '; Secure' : ''
  visit.reply.header('set-cookie', `${nameOf(attempt.state)}=${value}; ${attributes}${secure}`)
}

export async function keepAttempt(visit: AuthRequest, attempt: Attempt): Promise<void> {
  const sealed = await new EncryptJWT(attempt)
    .setProtectedHeader({ alg: 'dir', enc: 'A256GCM' })
    .setExpirationTime(`${ATTEMPT_MINUTES}m`)
    .encrypt(keyOf(visit))
  setCookie(visit, attempt, sealed, ATTEMPT_MINUTES * 60)
}

/** Nothing unless this browser began it, for this organization, and in time. */
export async function takeAttempt(visit: AuthRequest, slug: string, state: string): Promise<Attempt | undefined> {
  const sealed = parseCookies(visit.request.headers.cookie ?? '').get(nameOf(state)) ?? ''
  const attempt = (await jwtDecrypt<Attempt>(sealed, keyOf(visit)).catch(() => undefined))?.payload
  if (attempt?.state !== state || attempt.slug !== slug) return undefined
  setCookie(visit, attempt, '', 0)
  return attempt
}
