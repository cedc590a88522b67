import { isObject } from '@skein/flow'
import { requirePermission } from '../../access/rights/permissions.ts'
import { procedure } from '../context.ts'

/** For an input with `test`. Whoever may test may clear what test runs keep, but not what deployed revisions do. */
export const changingMemory = procedure('drafts:test').use(async ({ ctx, getRawInput, next }) => {
  const input = await getRawInput()
  if (!isObject(input) || input.test !== true) requirePermission(ctx.scope.actor, 'agents:write')
  return next()
})
