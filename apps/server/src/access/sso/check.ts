import { ApiError } from '../../platform/errors.ts'
import { newToken } from '../auth/tokens.ts'
import type { AccessServices } from '../context.ts'
import { discover, readKeys, sendCode } from './openid.ts'
import type { Client } from './settings.ts'

export type Finding = { outcome: 'passed' | 'failed' | 'unchecked'; text: string }

/** What can be learned of a provider while nobody signs in. It stops at the first failure. */
export async function checkProvider(app: AccessServices, client: Client, secret: string, redirectUri: string) {
  const findings: Finding[] = []
  const found = (outcome: Finding['outcome'], text: string) => findings.push({ outcome, text })
  try {
    const metadata = await discover(app, client.issuer)
    found('passed', 'The issuer answers with its OpenID Connect settings.')
    await readKeys(app, metadata)
    found('passed', 'It gives the keys that sign its tokens.')
    if (!metadata.code_challenge_methods_supported?.includes('S256')) {
      found('unchecked', 'It does not say that it supports PKCE with S256, which Skein sends.')
    }
    const madeUp = { code: newToken(), codeVerifier: newToken(), redirectUri }
    const { status, refusal } = await sendCode(app, metadata, client, secret, madeUp)
    // No proof that they are right, since a provider may look at the code first.
    if (refusal?.error === 'invalid_grant') {
      found('unchecked', 'It refused a made-up code, and did not object to the client ID or secret.')
    } else
      found('failed', `It answered a made-up code with ${refusal?.reason ?? status}, where invalid_grant is usual.`)
    found('unchecked', 'Only a sign-in checks the secret, the redirect address, the scopes, the claims and the rules.')
  } catch (error) {
    if (!(error instanceof ApiError)) throw error
    found('failed', error.message)
  }
  return findings
}
