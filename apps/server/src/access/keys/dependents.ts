import { KeyRepository } from '@skein/store/auth'
import type { Dependency } from '../../platform/dependency.ts'
import type { NamedKey } from '../audit/deletions.ts'
import { audit } from '../audit/log.ts'
import type { Org, Scope } from '../context.ts'
import { agentsOf, auditedKey } from './key-row.ts'

/** Keys that are limited to some agents. */
export const keyDependents = {
  async dependencies({ db }: Org) {
    return (await new KeyRepository(db).list()).flatMap((row) =>
      (agentsOf(row) ?? []).map(
        (slug, _, all): Dependency => ({
          dependent: { kind: 'key', id: row.id, name: row.name, agents: new Set(all).size },
          on: { kind: 'agent', name: slug },
        }),
      ),
    )
  },
  // Or the key would reach the next agent with this slug.
  async deleteAgent(scope: Scope, slug: string) {
    const keys = new KeyRepository(scope.db)
    const keysRevoked: NamedKey[] = []
    const keysNarrowed: NamedKey[] = []
    for (const row of await keys.list()) {
      const agents = agentsOf(row)
      if (!agents?.includes(slug)) continue
      const left = agents.filter((other) => other !== slug)
      const named = { id: row.id, name: row.name }
      if (left.length > 0) {
        await keys.limitTo(row.id, left)
        keysNarrowed.push(named)
      } else {
        await keys.revoke(row.id, scope.actor.name)
        const reason = `Its only agent, ${slug}, was deleted`
        await audit(scope, 'key.revoked', row.name, { ...auditedKey(row), reason })
        keysRevoked.push(named)
      }
    }
    return { keysRevoked, keysNarrowed }
  },
  agentDeleted: ({ app }: Org) => app.keys.forget(),
}
