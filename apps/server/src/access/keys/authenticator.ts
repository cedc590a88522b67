import { GAP } from '@skein/store'
import { Directory } from '@skein/store/auth'
import { LRUCache } from 'lru-cache'
import type { Platform } from '../../platform/context.ts'
import { ApiError } from '../../platform/errors.ts'
import type { OrgHandle } from '../../platform/org-handles.ts'
import { KeyRateLimiter } from '../auth/rate-limits.ts'
import { hashOf } from '../auth/tokens.ts'
import type { Actor } from '../rights/permissions.ts'
import type { KeyRow } from './key-row.ts'
import { agentsOf, rightsOf } from './key-row.ts'
import { KeyUses } from './uses.ts'

type KnownKey = { caller: OrgHandle & { actor: Actor } } & Pick<KeyRow, 'expiresAt' | 'perMinute'>

const CHANGED = 'keys'

const newCache = () => new LRUCache<string, KnownKey>({ max: 1000, ttl: 60_000 })

/** Tells whose an API key is. It remembers recent keys, which spares each request a query. */
export class KeyAuthenticator {
  readonly uses: KeyUses
  private readonly limiter: KeyRateLimiter
  private recent = newCache()

  constructor(private readonly app: Pick<Platform, 'unbound' | 'peers' | 'orgs' | 'log'>) {
    this.uses = new KeyUses(app)
    this.limiter = new KeyRateLimiter(app.unbound)
    for (const topic of [CHANGED, GAP]) {
      app.peers.subscribe(topic, () => {
        this.recent = newCache()
        // A key may have been revoked, and its last use is then what people look at.
        void this.uses.store()
      })
    }
  }

  async authenticate(key: string): Promise<KnownKey['caller']> {
    const hash = hashOf(key)
    const remembered = this.recent.get(hash)
    const { caller, expiresAt, perMinute } = remembered ?? (await this.load(hash))
    if (expiresAt && expiresAt <= new Date()) throw new ApiError(401, 'unauthorized', 'This API key has expired')
    this.uses.note(caller.db, caller.actor.id)
    if (!remembered) await this.uses.store([caller.actor.id])
    if (perMinute) await this.limiter.admit(caller.actor.id, perMinute)
    return caller
  }

  /** Await it after a change to a key is committed. Every process then reads its keys again. */
  forget(): Promise<void> {
    return this.app.peers.publish(CHANGED, null)
  }

  private async load(hash: string): Promise<KnownKey> {
    const { unbound, orgs } = this.app
    // Taken before the read, so that a key that is revoked meanwhile lands in a cache that is no longer used.
    const { recent } = this
    const row = await new Directory(unbound).keyByHash(hash)
    if (!row) throw new ApiError(401, 'unauthorized', 'This API key is not valid')
    const { id, name, expiresAt, perMinute } = row
    const actor: Actor = { type: 'key', id, name, permissions: rightsOf(row), agents: agentsOf(row) ?? undefined }
    const known = { caller: { ...orgs.bind(row.org), actor }, expiresAt, perMinute }
    recent.set(hash, known)
    return known
  }
}
