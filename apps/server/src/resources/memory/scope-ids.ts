import { createHmac, randomBytes } from 'node:crypto'
import { type MemoryOwner, sealedScopeKey } from '@skein/store/memory'
import { Cached } from '../../platform/cached.ts'
import type { Platform } from '../../platform/context.ts'
import type { OrgHandle } from '../../platform/org-handles.ts'

/** A memory's scope may come from context, such as an end user's address, so only a keyed hash of it is stored. */
export class MemoryScopeIds {
  /** By organization. A key never changes. */
  private readonly keys = new Map<string, Cached<string>>()

  constructor(private readonly app: Pick<Platform, 'cipher' | 'orgs'>) {}

  async idOf(org: OrgHandle, { agent, test }: MemoryOwner, scope: string): Promise<string> {
    const key = this.keys.get(org.id) ?? new Cached(() => this.readKey(this.app.orgs.bind(org)))
    this.keys.set(org.id, key)
    return createHmac('sha256', await key.get())
      .update(JSON.stringify([agent, test, scope]))
      .digest('hex')
  }

  /** The first to ask makes it. */
  private async readKey({ db }: OrgHandle): Promise<string> {
    const { cipher } = this.app
    return cipher.decrypt(await sealedScopeKey(db, cipher.encrypt(randomBytes(32).toString('hex'))))
  }
}
