import { deleteProposal, findProposal, type Proposal } from '@skein/store/assistant'
import { findRun } from '@skein/store/runs'
import type { Scope } from '../../evaluations/context.ts'
import { cancelRun } from '../../runs/cancel.ts'
import { acceptDraftedCases, cancelEvaluationsOf } from '../cases/index.ts'
import { noProposal } from './workspace.ts'

/** Another's proposal is answered as one that does not exist. */
export async function ownProposal(scope: Scope, id: string): Promise<Proposal> {
  const proposal = await findProposal(scope.db, { id, userId: scope.actor.id })
  if (!proposal) throw noProposal()
  return proposal
}

/** One person's changes to their proposal for one agent take turns, whichever tab or process they come from. */
export const holdProposal = <T>(scope: Scope, agent: string, work: () => Promise<T>): Promise<T> =>
  scope.app.peers.exclusive(`proposal ${scope.id} ${scope.actor.id} ${agent}`, work)

async function stopWork(scope: Scope, { id, turns }: Proposal): Promise<void> {
  const last = turns.at(-1)
  if (last && (await findRun(scope.db, last.runId))) await cancelRun(scope, last.runId)
  await cancelEvaluationsOf(scope, id)
}

export async function discard(scope: Scope, proposal: Proposal): Promise<void> {
  await stopWork(scope, proposal)
  await deleteProposal(scope.db, proposal.id)
}

export async function stopProposal(scope: Scope, id: string): Promise<void> {
  const { agent } = await ownProposal(scope, id)
  await holdProposal(scope, agent, async () => stopWork(scope, await ownProposal(scope, id)))
}

/** If its cases cannot be added, it stays open, so that they are not lost. */
export async function closeProposal(scope: Scope, id: string, addCases: boolean) {
  const { agent } = await ownProposal(scope, id)
  return holdProposal(scope, agent, async () => {
    await stopWork(scope, await ownProposal(scope, id))
    const addedCases = addCases ? await acceptDraftedCases(scope, id) : []
    await deleteProposal(scope.db, id)
    return { addedCases }
  })
}
