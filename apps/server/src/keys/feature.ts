import { KeyRepository } from '@skein/store/auth'
import type { Feature } from '../base/app.ts'
import type { Dependency } from '../base/dependency.ts'
import { audit } from '../team/audit.ts'
import { forgetKeys, listKeys } from './service.ts'

export const keysFeature: Feature = {
  async dependencies(org) {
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
  async deleteAgent(scope, slug) {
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
  agentDeleted: ({ app }) => forgetKeys(app),
}
