import type { UnboundDb } from '@skein/store'
import {
  Directory,
  deleteSsoProvider,
  hasPasswordsOff,
  putSsoProvider,
  setPasswordsOff,
  unlinkSsoMembers,
} from '@skein/store/auth'
import { listMembers } from '@skein/store/team'
import { ApiError, invalidInput } from '../../platform/errors.ts'
import { type BasedOn, refuseIfStale } from '../../platform/stale.ts'
import { audit } from '../audit/log.ts'
import type { SignedIn } from '../auth/accounts.ts'
import { cutStreamsOf } from '../auth/streams.ts'
import type { Scope } from '../context.ts'
import { noProvider } from './errors.ts'
import { describeRule } from './rules.ts'
import { bareIssuer, type Client, isSameClient, type Provider, readProvider, type SsoSettings } from './settings.ts'

const SUBJECT = 'the set-up of single sign-on'

async function stateOf(unbound: UnboundDb, orgId: string, user: SignedIn) {
  const db = unbound.forOrg(orgId)
  const org = await new Directory(unbound).organization({ id: orgId })
  const members = await listMembers(db)
  const own = members.find(({ userId }) => userId === user.id)
  return {
    provider: await readProvider(db),
    passwordsOff: org !== null && hasPasswordsOff(org),
    members,
    /** An admin keeps their session when they change the provider, but not their link. */
    cameByProvider: user.ssoOrgId === orgId && Boolean(own?.ssoSubject),
    needsProvider: Boolean(own?.providerOnlySince),
  }
}

type State = Awaited<ReturnType<typeof stateOf>>

/** `work` gives true if it has ended anyone's access, and every member's streams must then connect again. */
async function change(
  scope: Scope,
  user: SignedIn,
  work: (within: Scope, state: State, tx: UnboundDb) => Promise<boolean>,
) {
  const toCut = await scope.app.unbound.transaction(
    async (tx) => {
      const state = await stateOf(tx, scope.id, user)
      return (await work({ ...scope, db: tx.forOrg(scope.id) }, state, tx)) ? state.members : []
    },
    { orgId: scope.id },
  )
  for (const { userId } of toCut) await cutStreamsOf(scope.app, userId)
}

export async function describeSignOn(scope: Scope, user: SignedIn) {
  const { provider, members, ...state } = await stateOf(scope.app.unbound, scope.id, user)
  return {
    ...state,
    settings: provider?.settings ?? null,
    version: provider?.version ?? null,
    members: members.map(({ userId, user, role, ruleRole, ssoSubject, providerOnlySince }) => ({
      id: userId,
      email: user.email,
      role,
      followsRules: role === ruleRole,
      isLinked: ssoSubject !== null,
      needsProvider: providerOnlySince !== null,
    })),
  }
}

/** A stored secret goes to no other issuer, where an admin could read it. */
export function storedSecretFor(client: Client, stored: Provider | undefined): string {
  if (stored && bareIssuer(stored.settings.issuer) === bareIssuer(client.issuer)) return stored.sealedSecret
  const message = stored ? 'Enter it again, since the issuer has changed' : 'Enter the client secret'
  throw invalidInput([{ field: 'clientSecret', message }])
}

function refuseWhilePasswordsOff({ passwordsOff }: State, action: string): void {
  if (!passwordsOff) return
  throw new ApiError(409, 'passwords-off', `Turn passwords on before you ${action}, or nobody might get in.`)
}

type Saving = SsoSettings & { clientSecret?: string; basedOn?: BasedOn }

export function saveProvider(scope: Scope, user: SignedIn, { clientSecret, basedOn, ...settings }: Saving) {
  return change(scope, user, async (within, state, tx) => {
    const { provider } = state
    refuseIfStale(SUBJECT, basedOn, provider?.version ?? null)
    const isReplaced = provider !== undefined && !isSameClient(provider.settings, settings)
    if (isReplaced) {
      refuseWhilePasswordsOff(state, 'change the issuer or the client ID')
      // This admin may have no other way in to mend a mistake.
      await unlinkSsoMembers(tx, scope.id, user.sessionId)
    }
    const sealedSecret = clientSecret ? scope.app.cipher.encrypt(clientSecret) : storedSecretFor(settings, provider)
    await putSsoProvider(within.db, { settings: JSON.stringify(settings), sealedSecret })
    const { issuer, clientId, groupsClaim, rules } = settings
    const details = { clientId, newSecret: Boolean(clientSecret), groupsClaim, rules: rules.map(describeRule) }
    await audit(within, 'sso.saved', issuer, details)
    return isReplaced
  })
}

export function removeProvider(scope: Scope, user: SignedIn, basedOn: BasedOn) {
  return change(scope, user, async (within, state, tx) => {
    if (!state.provider) throw noProvider()
    refuseIfStale(SUBJECT, basedOn, state.provider.version)
    refuseWhilePasswordsOff(state, 'remove the provider')
    if (state.needsProvider) {
      const message = 'No password opens this organization for you, so without the provider you could not get in.'
      throw new ApiError(409, 'password-needed', message)
    }
    await unlinkSsoMembers(tx, scope.id)
    await deleteSsoProvider(within.db)
    await audit(within, 'sso.removed', state.provider.settings.issuer)
    return true
  })
}

export function allowPasswords(scope: Scope, user: SignedIn, allowed: boolean) {
  return change(scope, user, async (within, state, tx) => {
    if (allowed !== state.passwordsOff) return false
    if (!allowed && !state.cameByProvider) {
      throw new ApiError(
        409,
        'provider-untried',
        'Sign in through the provider yourself before you turn passwords off.',
      )
    }
    await setPasswordsOff(tx, scope.id, !allowed)
    await audit(within, allowed ? 'sso.passwords-turned-on' : 'sso.passwords-turned-off', scope.slug)
    return !allowed
  })
}
