import * as z from 'zod'
import type { AuthRequest } from '../auth/accounts.ts'
import { refuseOtherAddress } from '../auth/return-origin.ts'
import { emailSchema } from '../auth/schemas.ts'
import { newToken } from '../auth/tokens.ts'
import { noProvider } from './errors.ts'
import { orgWithProvider } from './offer.ts'
import { redirectUriOf } from './settings.ts'

/** It goes in a cookie, of which a browser keeps 4 kB. */
const LONGEST_PATH = 2000

export const startSchema = z.object({
  org: z.string().max(200),
  /** The page to open afterwards. Left out, the window closes itself. */
  returnTo: z.string().optional(),
  /** The token of an invitation to join by. */
  invitation: z.string().max(100).optional(),
  /** The address of the member to link. If the provider names anyone else, the browser keeps its session. */
  linking: emailSchema.optional(),
})

/** Always a path on this server, in the organization that is signed in to. */
function returnPath(wanted: string, slug: string): string {
  const base = 'http://skein.invalid'
  const url = URL.parse(wanted, base)
  // A browser reads a path that begins with two slashes as another host.
  if (url?.origin !== base || url.pathname.startsWith('//')) return `/?org=${slug}`
  url.searchParams.set('org', slug)
  const paths = [url.pathname + url.search + url.hash, `${url.pathname}?org=${slug}`]
  return paths.find((path) => JSON.stringify(path).length <= LONGEST_PATH) ?? `/?org=${slug}`
}

/** Gives the address to send the browser to. */
export async function startSignOn(
  visit: AuthRequest,
  { org: slug, returnTo, invitation, linking }: z.infer<typeof startSchema>,
) {
  const provider = (await orgWithProvider(visit.app, slug))?.provider
  if (!provider) throw noProvider()
  refuseOtherAddress(visit, 'sign in')
  const [openid, { keepAttempt }] = await Promise.all([import('./openid.ts'), import('./attempt.ts')])
  const metadata = await openid.discover(visit.app, provider.settings.issuer)
  const redirectUri = redirectUriOf(visit, slug)
  const challenge = { state: newToken(), nonce: newToken(), codeVerifier: newToken(), redirectUri }
  await keepAttempt(visit, {
    ...challenge,
    slug,
    version: provider.version,
    returnTo: returnTo === undefined ? undefined : returnPath(returnTo, slug),
    invitation,
    linking,
  })
  return { url: await openid.authorizationUrl(metadata, provider.settings, challenge) }
}
