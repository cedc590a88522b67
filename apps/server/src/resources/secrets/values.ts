import type { HttpClient } from '@skein/connectors/http'
import { CallError } from '@skein/engine'
import { type SecretContent, SecretRepository, type SecretRow } from '@skein/store/secrets'
import type { Cipher } from '../../platform/cipher.ts'
import type { Platform } from '../../platform/context.ts'
import { OrgCache } from '../../platform/org-cache.ts'
import type { OrgHandle } from '../../platform/org-handles.ts'
import { retryWhileStoreIsDown } from '../../platform/store-retry.ts'
import { CONNECT_AGAIN, type Grant, requestToken, type StoredClient } from './oauth.ts'

/** A token is renewed this long before its end, or halfway through a life that is too short for that. */
const MARGIN_MS = 60_000
/** RFC 6749 lets a provider leave the lifetime out. */
const ASSUMED_LIFETIME_MS = 300_000
const NEVER = Date.UTC(9999, 0)
const STORE_TIMEOUT_MS = 30_000

/** What a person consented to is never replaced by the client's own access, which `client_credentials` would give. */
const canRenew = ({ consent, refreshToken }: StoredClient) => !consent || refreshToken !== undefined

export const TOKEN_STATES = ['renewable', 'fixed', 'expiring', 'expired'] as const

export function tokenStateOf(client: StoredClient, { renewAt }: SecretRow): (typeof TOKEN_STATES)[number] {
  if (canRenew(client)) return 'renewable'
  if (renewAt === NEVER) return 'fixed'
  return renewAt > Date.now() ? 'expiring' : 'expired'
}

/** A token that cannot be renewed is used to its very end, if it has one. */
export function sealGrant(cipher: Cipher, client: StoredClient, grant: Grant): SecretContent {
  const { accessToken, askedAt, lifetimeMs = ASSUMED_LIFETIME_MS } = grant
  const endsAt = grant.lifetimeMs === undefined ? NEVER : askedAt + lifetimeMs
  return {
    ciphertext: cipher.encrypt(accessToken),
    sealedClient: cipher.encrypt(JSON.stringify(client)),
    renewAt: canRenew(client) ? askedAt + Math.max(lifetimeMs - MARGIN_MS, lifetimeMs / 2) : endsAt,
  }
}

export function clientOf(cipher: Cipher, { sealedClient }: SecretRow): StoredClient | undefined {
  return sealedClient === null ? undefined : JSON.parse(cipher.decrypt(sealedClient))
}

/** For showing and replacing a secret, which must work after its key is lost. */
export const readableClientOf = (cipher: Cipher, row: SecretRow | null) =>
  row && cipher.hasKeyOf(row.ciphertext) ? clientOf(cipher, row) : undefined

async function openSecrets(cipher: Cipher, { db }: OrgHandle) {
  const values = new Map<string, string>()
  const renewAt = new Map<string, number>()
  const withheld = new Set<string>()
  for (const row of await new SecretRepository(db).list()) {
    const value = cipher.decrypt(row.ciphertext)
    if (value) values.set(row.name, value)
    const client = clientOf(cipher, row)
    if (!client) continue
    renewAt.set(row.name, row.renewAt)
    // They are among the values only to be redacted.
    for (const part of ['clientSecret', 'refreshToken', 'previousToken'] as const) {
      const label = `${row.name} ${part}`
      if (client[part]) values.set(label, client[part])
      withheld.add(label)
    }
  }
  return { values, renewAt, withheld }
}

/** Holds each organization's secrets in the clear, and renews their access tokens. */
export class Secrets {
  private readonly opened: OrgCache<Awaited<ReturnType<typeof openSecrets>>>
  /** Those under way, by organization and name. */
  private readonly renewals = new Map<string, Promise<unknown>>()

  constructor(
    private readonly app: Pick<Platform, 'cipher' | 'log' | 'peers' | 'orgs'>,
    private readonly http: HttpClient,
  ) {
    this.opened = new OrgCache(app, 'secrets', (org) => openSecrets(app.cipher, org))
  }

  /** Every secret's value, for runs only. Tokens among `used` are current. It is the same map until a value changes. */
  async valuesOf(org: OrgHandle, used: readonly string[] = []): Promise<ReadonlyMap<string, string>> {
    const { values, renewAt, withheld } = await this.opened.get(org)
    const refused = used.find((name) => withheld.has(name))
    if (refused) throw new CallError('missing-value', `There is no secret ${refused}`)
    const stale = used.filter((name) => (renewAt.get(name) ?? Infinity) <= Date.now())
    if (stale.length === 0) return values
    await Promise.all(stale.map((name) => this.renewShared(org, name)))
    return (await this.opened.get(org)).values
  }

  forget(org: OrgHandle): Promise<void> {
    return this.opened.forget(org)
  }

  /**
   * One process at a time, because a provider may revoke everything when a refresh token is used twice. Gives the new
   * token's lifetime, or nothing if none was needed.
   */
  renew(org: OrgHandle, name: string, { force = false } = {}): Promise<number | undefined> {
    const { cipher, peers } = this.app
    const secrets = new SecretRepository(org.db)
    return peers.exclusive(`secret ${org.id} ${name}`, async () => {
      const row = await secrets.find(name)
      const client = row && clientOf(cipher, row)
      if (!client || (!force && row.renewAt > Date.now())) return void (await this.forget(org))

      if (!canRenew(client)) {
        const message = `The token of the secret ${name} has expired, and the provider gave no refresh token.`
        throw new CallError('oauth-error', `${message} ${CONNECT_AGAIN}`)
      }
      const grant = await requestToken(this.http, name, client)
      const next: StoredClient = {
        ...client,
        refreshToken: client.refreshToken && (grant.refreshToken ?? client.refreshToken),
        previousToken: cipher.decrypt(row.ciphertext),
      }
      const content = sealGrant(cipher, next, grant)
      // The old refresh token may be dead by now, so a short failure of the database must not lose the new one.
      await retryWhileStoreIsDown(this.app, () => secrets.renew(row, content), AbortSignal.timeout(STORE_TIMEOUT_MS))
      await this.forget(org)
      return grant.lifetimeMs ?? ASSUMED_LIFETIME_MS
    })
  }

  /** The steps that wait share one answer, a refusal too, rather than each asking in turn. */
  private renewShared(org: OrgHandle, name: string): Promise<unknown> {
    const key = `${org.id} ${name}`
    const renewal = this.renewals.get(key) ?? this.renew(org, name).finally(() => this.renewals.delete(key))
    this.renewals.set(key, renewal)
    return renewal
  }
}
