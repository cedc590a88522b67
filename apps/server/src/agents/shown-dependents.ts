import type { Permission } from '../auth/permissions.ts'
import type { Scope } from '../base/app.ts'
import type { Dependent, Named } from '../base/dependency.ts'
import { dependentsOf } from './dependents.ts'

/** An MCP server's name is no secret: every editor's catalog holds it. */
const LISTED_WITH: Partial<Record<Dependent['kind'], Permission>> = {
  key: 'keys:manage',
  outgoingWebhook: 'connections:manage',
}

/** One that the actor has no right to list is still told of, with an empty name. */
export async function shownDependents(scope: Scope, named: Named): Promise<Dependent[]> {
  return (await dependentsOf(scope, named)).map((dependent) => {
    const right = LISTED_WITH[dependent.kind]
    return right && !scope.actor.permissions.includes(right) ? { ...dependent, name: '' } : dependent
  })
}
