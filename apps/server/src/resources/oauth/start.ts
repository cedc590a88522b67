import { createHash } from 'node:crypto'
import { addConsent, SecretRepository } from '@skein/store/secrets'
import { hashOf, newToken } from '../../access/auth/tokens.ts'
import { checkNewName } from '../../platform/errors.ts'
import type { BasedOn } from '../../platform/stale.ts'
import type { Scope } from '../context.ts'
import { refuseStaleSecret, secretNameSchema } from '../secrets/service.ts'
import type { ConsentClient } from './client-settings.ts'

export const CONSENT_MINUTES = 15
export const consentDeadline = () => Date.now() + CONSENT_MINUTES * 60_000

/** The secret that a consent will make or replace. */
type Target = { name: string; basedOn?: BasedOn }
type Prepared = { client: ConsentClient; mcpServer?: { name: string; url: string } }
export type ConsentRequest = Target & Prepared & { redirectUri: string; verifier: string }

/** The callback's address is the same for all organizations, so `state` names one. */
export const orgOfState = (state: string) => state.split('.', 1)[0] ?? ''

function authorizationUrlOf({ client, redirectUri, verifier }: ConsentRequest, state: string): string {
  const { authorizationUrl, scope, parameters } = client.consent
  const url = new URL(authorizationUrl)
  const query = {
    // OpenID Connect ignores `offline_access` without it.
    ...(scope?.split(' ').includes('offline_access') && !url.searchParams.has('prompt') && { prompt: 'consent' }),
    ...parameters,
    ...(scope && { scope }),
    response_type: 'code',
    client_id: client.clientId,
    redirect_uri: redirectUri,
    state,
    code_challenge: createHash('sha256').update(verifier).digest('base64url'),
    code_challenge_method: 'S256',
  }
  for (const [name, value] of Object.entries(query)) url.searchParams.set(name, value)
  return url.href
}

/** Gives the address to send the person to. No secret changes until the provider has given a token. */
export async function startConsent(
  { scope, sessionId, redirectUri }: { scope: Scope; sessionId: string; redirectUri: string },
  { name, basedOn }: Target,
  prepare: () => Promise<Prepared>,
): Promise<{ id: string; url: string }> {
  checkNewName(secretNameSchema, name)
  await refuseStaleSecret(new SecretRepository(scope.db), name, basedOn)
  const request: ConsentRequest = { name, basedOn, ...(await prepare()), redirectUri, verifier: newToken() }
  const state = `${scope.slug}.${newToken()}`
  const id = hashOf(state)
  const sealedRequest = scope.app.cipher.encrypt(JSON.stringify(request))
  await addConsent(scope.db, { id, sessionId, sealedRequest, expiresAt: consentDeadline() })
  return { id, url: authorizationUrlOf(request, state) }
}
