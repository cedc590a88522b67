import { findProposal } from '@skein/store/assistant'
import { requireRun } from '../../access/api/agent-list.ts'
import type { Scope } from '../../evaluations/context.ts'
import { ApiError } from '../../platform/errors.ts'
import { recordOf } from '../../runs/records/read.ts'
import { proposalOfRun } from '../../runs/records/request.ts'
import { refuseIfRunHeldBack } from '../cases/index.ts'
import type { Workspace } from '../workspace.ts'

async function isEvidence({ db }: Scope, proposalId: string, rootId: string): Promise<boolean> {
  const { turns = [] } = (await findProposal(db, { id: proposalId })) ?? {}
  // A nested run's id is its root's, a dot and its span.
  return turns.some(({ evidence }) => evidence?.type === 'span' && evidence.runId.split('.')[0] === rootId)
}

/** Gives the id of the run's root. The assistant reads few runs: any other may be what a held-back case was made from. */
export async function requireReadableRun(workspace: Workspace, runId: string): Promise<string> {
  const { scope, proposal } = workspace
  await requireRun(scope, runId)
  const { rootId, source } = await recordOf(scope, runId)
  if (!proposal) return rootId
  await refuseIfRunHeldBack(workspace, rootId)
  if (source === 'evaluation' || (await proposalOfRun(scope, rootId)) === proposal.id) return rootId
  if (await isEvidence(scope, proposal.id, rootId)) return rootId
  const message = 'You can read only your own tests and evaluations, and what the person pointed at. Use test_draft.'
  throw new ApiError(403, 'forbidden', message)
}
