import { KeyRepository } from '@skein/store/auth'
import type { Dependency } from '../../platform/dependency.ts'
import { audit } from '../audit/log.ts'
import type { Org, Scope } from '../context.ts'
import { listKeys } from './service.ts'

/** Keys that are limited to some agents. */
export const keyDependents = {
  async dependencies(org: Org) {
    return (await listKeys(org)).flatMap(({ name, agents }) =>
      (agents ?? []).map(
        (slug, _, all): Dependency => ({
          dependent: { kind: 'key', name, agents: new Set(all).size },
          on: { kind: 'agent', name: slug },
        }),
      ),
    )
  },
  // Or the key would reach the next agent with this slug.
  async deleteAgent(scope: Scope, slug: string) {
    const keys = new KeyRepository(scope.db)
    for (const { id, name, agents } of await listKeys(scope)) {
      if (!agents?.includes(slug)) continue
      const left = agents.filter((other) => other !== slug)
      if (left.length > 0) {
        await keys.limitTo(id, left)
      } else {
        await keys.revoke(id)
        await audit(scope, 'key.revoked', name)
      }
    }
  },
  agentDeleted: ({ app }: Org) => app.keys.forget(),
}
