import { requestCancel } from '@skein/store/runs'
import { allows } from '../access/rights/permissions.ts'
import { ApiError } from '../platform/errors.ts'
import type { Org, Scope } from './context.ts'
import { hasEnded, recordOf, viewOf, waitForRun } from './records/read.ts'
import type { RunView } from './records/views.ts'

/** The cancellation is on disk by then, and takes effect whether or not the caller waits for it. */
const TIMEOUT_MS = 5000

/** A run that has ended stays as it is. */
export async function cancelRun(org: Org, id: string): Promise<RunView> {
  const record = await recordOf(org, id)
  if (hasEnded(record)) return viewOf(org, record)
  if (record.span !== 0) {
    throw new ApiError(409, 'nested-run', `${id} is part of the run ${record.rootId}. Cancel that run.`)
  }
  await org.app.dispatcher.cancel(id, await requestCancel(org.db, id))
  return waitForRun(org, id, hasEnded, AbortSignal.timeout(TIMEOUT_MS))
}

/** For a caller's own request. The assistant works for one person, and only an admin may stop it for them. */
export async function cancelAsAsked(scope: Scope, id: string): Promise<RunView> {
  const { source, startedBy } = await recordOf(scope, id)
  if (source === 'assistant' && startedBy?.id !== scope.actor.id && !allows(scope.actor.permissions, 'members:manage'))
    throw new ApiError(
      403,
      'forbidden',
      `The assistant works for ${startedBy?.name}. Only they or an admin can stop it.`,
    )
  return cancelRun(scope, id)
}
