import * as z from 'zod'
import { labelSchema } from '../auth/schemas.ts'
import type { AccessServices } from '../context.ts'
import { notAdmitted } from './errors.ts'
import { type Challenge, discover, readUserInfo, sendCode, tokensIn, verifyIdToken } from './openid.ts'
import { needsGroups } from './rules.ts'
import type { Provider } from './settings.ts'

type Claims = Record<string, unknown>

/** Who the provider says that someone is. It has verified `email`. `name` and `groups` are absent if their claims were. */
export type Identity = { subject: string; email: string; name?: string; groups?: string[] }

/** A claim's name may hold dots, as an address does. Failing that, dots lead into nested claims. */
function groupsIn(claims: Claims, name: string): string[] | undefined {
  const nested = name.split('.').reduce<unknown>((value, key) => (value as Claims | undefined)?.[key], claims)
  const value = claims[name] ?? nested
  if (typeof value === 'string') return [value]
  return Array.isArray(value) ? value.filter((group) => typeof group === 'string') : undefined
}

function verifiedEmailIn({ email: given, email_verified: verified }: Claims): string {
  // Checked before it is put in lower case, which turns some other letters into ASCII ones.
  const email = z.email().max(254).safeParse(given).data?.toLowerCase()
  if (!email) throw notAdmitted('The provider gave no usable email address for you. Skein needs the claim "email".')
  if (verified === true || verified === 'true') return email
  throw notAdmitted(
    verified === undefined
      ? `The provider did not say that it has verified ${email}. Ask its admin to send the claim "email_verified".`
      : `The provider has not verified your address, ${email}. Verify it there, and sign in again.`,
  )
}

/** Trades the code that the browser brought back for the person's claims. */
export async function identify(app: AccessServices, provider: Provider, challenge: Challenge, code: string) {
  const { settings } = provider
  const metadata = await discover(app, settings.issuer)
  const secret = app.cipher.decrypt(provider.sealedSecret)
  const tokens = tokensIn(await sendCode(app, metadata, settings, secret, { ...challenge, code }))
  const token = await verifyIdToken(app, metadata, tokens.id_token, { ...settings, nonce: challenge.nonce })

  const hasEmail = token.email !== undefined && token.email_verified !== undefined
  const lacksGroups = needsGroups(settings.rules) && !groupsIn(token, settings.groupsClaim)
  const profile: Claims =
    (!hasEmail || lacksGroups) && metadata.userinfo_endpoint && tokens.access_token
      ? await readUserInfo(app, metadata.userinfo_endpoint, tokens.access_token, token.sub)
      : {}
  // An address and the word that it is verified must come from the same place.
  const email = verifiedEmailIn(hasEmail || profile.email === undefined ? token : profile)
  return {
    subject: token.sub,
    email,
    name: labelSchema('').safeParse(token.name ?? profile.name).data,
    groups: groupsIn(token, settings.groupsClaim) ?? groupsIn(profile, settings.groupsClaim),
  } satisfies Identity
}
