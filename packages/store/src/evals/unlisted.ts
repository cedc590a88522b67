import { type OrgDb, Prisma, type UnboundDb } from '../index.ts'
import { type CaseList, eachPage, UNLISTED } from './case-lists.ts'

/** By then, whoever began to write the cases of an unlisted row has died. */
const ABANDONED_AFTER_MS = 3_600_000

/** Deletes an unlisted dataset or evaluation, with its cases. One that is listed stays. */
export async function deleteUnlisted(db: OrgDb, list: CaseList): Promise<void> {
  const where = { id: 'datasetId' in list ? list.datasetId : list.evaluationId, agent: UNLISTED }
  // With a time of 0 it can no longer be listed, so a writer that was only slow fails whole.
  const { count } = await ('datasetId' in list
    ? db.dataset.updateMany({ where, data: { updatedAt: 0 } })
    : db.evaluation.updateMany({ where, data: { startedAt: 0 } }))
  if (count === 0) return
  for await (const _deleted of eachPage(db, list, (page) => Prisma.sql`DELETE ${page} RETURNING "position"`));
  await ('datasetId' in list ? db.dataset.deleteMany({ where }) : db.evaluation.deleteMany({ where }))
}

/** Takes those off the list whose proposal has gone, however it went. Their cases are left to `deleteUnlisted`. */
export async function unlistEvaluationsOfClosedProposals(db: UnboundDb): Promise<void> {
  const where = { proposalId: { gt: '' }, agent: { not: UNLISTED } }
  const rows = await db.evaluation.findMany({
    where,
    select: { orgId: true, proposalId: true },
    distinct: 'proposalId',
  })
  for (const { orgId, proposalId } of rows) {
    const own = db.forOrg(orgId)
    if (!proposalId || (await own.proposal.count({ where: { id: proposalId } }))) continue
    await own.evaluation.updateMany({
      where: { proposalId },
      data: { agent: UNLISTED, status: 'unlisted', startedAt: 0 },
    })
  }
}

/** Those that were taken off the list, or whose writer has died. */
export async function abandonedLists(db: OrgDb | UnboundDb): Promise<(CaseList & { orgId: string })[]> {
  const [long, select] = [{ lt: Date.now() - ABANDONED_AFTER_MS }, { id: true, orgId: true }]
  const datasets = await db.dataset.findMany({ where: { agent: UNLISTED, updatedAt: long }, select })
  const evaluations = await db.evaluation.findMany({ where: { status: 'unlisted', startedAt: long }, select })
  return [
    ...datasets.map(({ id, orgId }) => ({ datasetId: id, orgId })),
    ...evaluations.map(({ id, orgId }) => ({ evaluationId: id, orgId })),
  ]
}
