import { createHash } from 'node:crypto'
import { ApiError } from '../../platform/errors.ts'
import type { Scope } from '../context.ts'
import { firstRunOf, idempotencyOf } from '../idempotency.ts'
import { type StartRunRequest, startRun } from '../start.ts'
import { runsOfSameInput } from './links.ts'
import { prepareReplay, type ReplayRequest } from './service.ts'

/** What a person was shown: the latest other replay, and the documents and variables that the forecast was made for. */
export type Seen = { newest: string | null; treeHash?: string }

export const treeHashOf = ({ tree }: StartRunRequest) =>
  createHash('sha256')
    .update(tree?.snapshot ?? '')
    .digest('base64url')

/** Starts one replay for each state that was seen. So a double click, or the same click in two tabs, starts one run. */
export async function startReplayAsSeen(scope: Scope, id: string, ask: ReplayRequest, { newest, treeHash }: Seen) {
  const startRequest = await prepareReplay(scope, id, ask)
  if (treeHash !== undefined && treeHash !== treeHashOf(startRequest))
    throw new ApiError(
      409,
      'agent-changed',
      'An agent or a variable was changed meanwhile. Look again at what may happen.',
    )
  const idempotency = idempotencyOf(scope, startRequest.agent, `replay of ${id} after ${newest}`, ask)
  const stale = new ApiError(409, 'replayed-since', 'Another re-run was started meanwhile. Look at it first.')
  try {
    const isCurrent = (await runsOfSameInput(scope, id)).newest === newest
    if (!isCurrent && !(await firstRunOf(scope, idempotency))) throw stale
    return { id: (await startRun(scope, { ...startRequest, idempotency })).id }
  } catch (error) {
    throw error instanceof ApiError && error.code === 'idempotency-key-reused' ? stale : error
  }
}
