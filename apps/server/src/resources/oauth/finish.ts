import { type ConsentKey, claimConsent, endConsent, findConsent } from '@skein/store/secrets'
import { ApiError, faultOf } from '../../platform/errors.ts'
import { refusalIn } from '../../platform/provider-requests.ts'
import type { Org, Scope } from '../context.ts'
import { requestToken } from '../secrets/oauth.ts'
import { storeSecret } from '../secrets/service.ts'
import { sealGrant } from '../secrets/values.ts'
import type { ConsentClient } from './client-settings.ts'
import { isSameIssuer } from './discovery.ts'
import { oauthError, throwAsOAuthError } from './errors.ts'
import { sendSecretTo } from './mcp-header.ts'
import { CONSENT_MINUTES, type ConsentRequest, consentDeadline } from './start.ts'

/** The query that the provider sent the browser back with. */
type Answer = Record<string, string | undefined>

/** RFC 9207. A code that another provider gave must not be sent to this one's token URL. */
function refuseOtherIssuer({ consent, tokenUrl }: ConsentClient, iss: string | undefined): void {
  if (iss === undefined) {
    if (consent.discovered?.sendsIssuer)
      throw oauthError(`The answer does not name its issuer, as ${consent.issuer} would`)
  } else if (consent.issuer) {
    if (!isSameIssuer(iss, consent.issuer)) throw oauthError(`The answer came from ${iss}, not from ${consent.issuer}`)
  } else if (![consent.authorizationUrl, tokenUrl].some((url) => new URL(url).origin === URL.parse(iss)?.origin)) {
    throw oauthError(`The answer came from ${iss}. If that is the provider, enter it as the issuer.`)
  }
}

function codeIn(answer: Answer, client: ConsentClient): string {
  refuseOtherIssuer(client, answer.iss)
  const { hostname } = new URL(client.consent.authorizationUrl)
  const refusal = refusalIn(answer)
  if (refusal) throw oauthError(`${hostname} gave no access: ${refusal.reason}`)
  if (!answer.code) throw oauthError(`${hostname} sent you back without a code`)
  return answer.code
}

async function exchangeAndStore(scope: Scope, request: ConsentRequest, answer: Answer): Promise<void> {
  const { name, basedOn, client, mcpServer } = request
  const code = { code: codeIn(answer, client), code_verifier: request.verifier, redirect_uri: request.redirectUri }
  const grant = await requestToken(scope.app.connectors.http, name, client, code).catch(throwAsOAuthError)
  const content = sealGrant(scope.app.cipher, { ...client, refreshToken: grant.refreshToken }, grant)
  const details = { host: new URL(client.tokenUrl).host, scope: client.consent.scope }
  await storeSecret(scope, { name, content, basedOn }, { action: 'secret.connected', details })
  if (mcpServer) await sendSecretTo(scope, mcpServer, name)
}

/** Gives the name of the secret. The outcome is stored for the studio, which cannot hear from the provider's window. */
export async function finishConsent(scope: Scope, key: ConsentKey, answer: Answer): Promise<string> {
  const sealedRequest = (await findConsent(scope.db, key))?.sealedRequest
  if (!sealedRequest || !(await claimConsent(scope.db, key, consentDeadline()))) {
    const causes = `was used or cancelled, is over ${CONSENT_MINUTES} minutes old, or was begun in another browser`
    throw new ApiError(400, 'unknown-consent', `This sign-in ${causes}.`)
  }
  try {
    const request: ConsentRequest = JSON.parse(scope.app.cipher.decrypt(sealedRequest))
    await exchangeAndStore(scope, request, answer)
    await endConsent(scope.db, key, null)
    return request.name
  } catch (error) {
    // PostgreSQL stores no NUL, and the text is partly the provider's.
    await endConsent(scope.db, key, (error instanceof ApiError ? error : faultOf(error)).inWords.replaceAll('\0', ''))
    throw error
  }
}

export async function consentStatus(org: Org, key: ConsentKey) {
  const row = await findConsent(org.db, key)
  if (row) return { status: row.status, failure: row.failure }
  return { status: 'failed' as const, failure: `No answer came from the provider in ${CONSENT_MINUTES} minutes` }
}
