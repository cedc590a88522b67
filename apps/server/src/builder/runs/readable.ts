import { requireRun } from '../../access/api/agent-list.ts'
import { ApiError } from '../../platform/errors.ts'
import { recordOf } from '../../runs/records/read.ts'
import { suppliedOf } from '../../runs/records/request.ts'
import { refuseIfRunHeldBack } from '../cases/index.ts'
import type { Workspace } from '../workspace.ts'

/** Gives the id of the run's root. The assistant reads few runs: any other may be what a held-back case was made from. */
export async function requireReadableRun(workspace: Workspace, runId: string): Promise<string> {
  const { scope, proposal } = workspace
  await requireRun(scope, runId)
  const { rootId, source } = await recordOf(scope, runId)
  if (!proposal) return rootId
  await refuseIfRunHeldBack(workspace, rootId)
  if (source === 'evaluation' || (await suppliedOf(scope, rootId))?.proposal === proposal.id) return rootId
  const message = 'You can read only your own tests and evaluations, and what the person pointed at. Use test_draft.'
  throw new ApiError(403, 'forbidden', message)
}
