import type { Permission } from '../../access/rights/permissions.ts'
import type { Dependent, Named } from '../../platform/dependency.ts'
import type { Scope } from '../context.ts'
import { dependentsOf } from './dependency-index.ts'

/** An MCP server's name is no secret: every editor's catalog holds it. */
const LISTED_WITH: Partial<Record<Dependent['kind'], Permission>> = {
  key: 'keys:manage',
  outgoingWebhook: 'connections:manage',
}

/** One that the actor has no right to list is still told of, with an empty name. */
export function shownAmong(scope: Scope, dependents: readonly Dependent[]): Dependent[] {
  return dependents.map((dependent) => {
    const right = LISTED_WITH[dependent.kind]
    return right && !scope.actor.permissions.includes(right)
      ? { ...dependent, name: '', ...('id' in dependent && { id: '' }) }
      : dependent
  })
}

export const shownDependents = async (scope: Scope, named: Named) => shownAmong(scope, await dependentsOf(scope, named))
