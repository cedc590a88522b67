import { createHash } from 'node:crypto'
import { ApiError } from '../../platform/errors.ts'
import type { Scope } from '../context.ts'
import { firstRunOf, idempotencyOf } from '../idempotency.ts'
import { type RunOrder, startRun } from '../start.ts'
import { runsOfSameInput } from './links.ts'
import { orderReplay, type ReplayAsk } from './service.ts'

/** What a person was shown: the latest other replay, and the documents that the forecast was made for. */
export type Seen = { newest: string | null; treeHash?: string }

export const treeHashOf = ({ tree }: RunOrder) =>
  createHash('sha256')
    .update(tree?.snapshot ?? '')
    .digest('base64url')

/** Starts one replay for each state that was seen. So a double click, or the same click in two tabs, starts one run. */
export async function startReplayAsSeen(scope: Scope, id: string, ask: ReplayAsk, { newest, treeHash }: Seen) {
  const order = await orderReplay(scope, id, ask)
  if (treeHash !== undefined && treeHash !== treeHashOf(order))
    throw new ApiError(409, 'agent-changed', 'An agent was changed meanwhile. Look again at what may happen.')
  const idempotency = idempotencyOf(scope, order.agent, `replay of ${id} after ${newest}`, ask)
  const stale = new ApiError(409, 'replayed-since', 'Another re-run was started meanwhile. Look at it first.')
  try {
    const isCurrent = (await runsOfSameInput(scope, id)).newest === newest
    if (!isCurrent && !(await firstRunOf(scope, idempotency))) throw stale
    return { id: (await startRun(scope, { ...order, idempotency })).id }
  } catch (error) {
    throw error instanceof ApiError && error.code === 'idempotency-key-reused' ? stale : error
  }
}
