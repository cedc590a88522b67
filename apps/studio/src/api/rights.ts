import { describeMissingRight, type Permission } from '@skein/server/roles'
import { queryClient } from './query-client.ts'
import { sessionQuery } from './session.ts'

export {
  allows,
  isAgentRight,
  type Permission as Right,
  RIGHT_ACTIONS,
  type Role,
  rightOverRun,
} from '@skein/server/roles'

/** Why the person may not do this, for a control's `disabled`. No hook: the role is fixed until the page is loaded again. */
export function lacks(right: Permission): string | false {
  const session = queryClient.getQueryData(sessionQuery.queryKey)
  if (session?.status !== 'signed-in' || session.permissions.includes(right)) return false
  return describeMissingRight(session.role, right)
}

/** The person may edit drafts, and has to ask someone else to deploy them. */
export const asksForDeploys = () => !lacks('drafts:write') && Boolean(lacks('agents:deploy'))
