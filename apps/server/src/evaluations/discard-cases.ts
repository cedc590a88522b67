import { abandonedLists, type CaseList, deleteUnlisted, unlistEvaluationsOfClosedProposals } from '@skein/store/evals'
import type { Org } from '../agents/context.ts'
import type { Platform } from '../platform/context.ts'
import { Loop } from '../platform/loop.ts'

const SWEEP_MS = 60_000

/** Deletes an unlisted dataset or evaluation. No one can see it any longer, so a failure is left to the sweeper. */
export function discardCases({ app, db }: Org, list: CaseList): Promise<void> {
  return deleteUnlisted(db, list).catch((err) => app.log.warn({ err, ...list }, 'Some cases will be deleted later'))
}

/** Takes what a crash or a failure has left unlisted, and the evaluations of closed proposals. */
export const createCaseSweeper = ({ log, unbound }: Pick<Platform, 'log' | 'unbound'>) =>
  new Loop({ log }, 'Deleting the cases of unlisted datasets and evaluations', SWEEP_MS, async () => {
    await unlistEvaluationsOfClosedProposals(unbound)
    for (const list of await abandonedLists(unbound)) await deleteUnlisted(unbound.forOrg(list.orgId), list)
  })
