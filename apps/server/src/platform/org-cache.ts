import { GAP } from '@skein/store'
import { Cached } from './cached.ts'
import type { Platform } from './context.ts'
import type { OrgHandle } from './org-handles.ts'

/** A value for each organization that every process reads once, and again after any of them has changed it. */
export class OrgCache<T> {
  private readonly byOrg = new Map<string, Cached<T>>()

  /** `read` gets a handle that is no transaction, whatever the caller of `get` holds. */
  constructor(
    private readonly app: Pick<Platform, 'peers' | 'orgs'>,
    private readonly topic: string,
    private readonly read: (org: OrgHandle) => Promise<T>,
  ) {}

  get(org: OrgHandle): Promise<T> {
    return (this.byOrg.get(org.id) ?? this.add(this.app.orgs.bind(org))).get()
  }

  /** Await it after the change is committed and before answering. The next request to any server then sees it. */
  forget(org: OrgHandle): Promise<void> {
    return this.app.peers.publish(`${this.topic} ${org.id}`, null)
  }

  private add(org: OrgHandle): Cached<T> {
    const cached = new Cached(() => this.read(org))
    for (const topic of [`${this.topic} ${org.id}`, GAP]) this.app.peers.subscribe(topic, () => cached.forget())
    this.byOrg.set(org.id, cached)
    return cached
  }
}
