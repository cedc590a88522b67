import type { OrgDb, UnboundDb } from '../index.ts'
import { OPEN_STATUSES } from '../runs/inbox.ts'
import type { Gap, Verdict } from './evaluations.ts'

export type CaseResult = {
  verdict: Exclude<Verdict, 'pending'>
  gap: Gap | null
  /** Gives the evaluation's `gaps` with this case counted. */
  addToGaps(gaps: string): string
  flaky: boolean
  trials: string
  costUsd: number
  judgeUsd: number
  partial: boolean
  runMs: number
}

const COUNTER = { passed: 'passed', failed: 'failed', error: 'errors' } as const

export function unownedEvaluations(db: UnboundDb): Promise<{ id: string; orgId: string }[]> {
  const where = { status: 'running', ownedUntil: { lt: Date.now() } }
  return db.evaluation.findMany({ where, select: { id: true, orgId: true }, orderBy: { startedAt: 'asc' } })
}

/** Takes, renews or gives up a claim. False if the evaluation has ended or another process holds it. */
export async function ownEvaluation(db: OrgDb, id: string, owner: string, ownedUntil: number): Promise<boolean> {
  const where = { id, status: 'running', OR: [{ owner }, { ownedUntil: { lt: Date.now() } }] }
  return (await db.evaluation.updateMany({ where, data: { owner, ownedUntil } })).count > 0
}

/** A case counts once, however many processes score it, and not at all once its evaluation has ended. */
export function recordCase(db: OrgDb, evaluationId: string, position: number, result: CaseResult): Promise<void> {
  const { verdict, gap, trials, flaky, costUsd, judgeUsd, partial, runMs } = result
  return db.transaction(async (tx) => {
    const where = { evaluationId, position, verdict: 'pending', evaluation: { status: 'running' } }
    if ((await tx.evaluationCase.updateMany({ where, data: { verdict, gap, trials } })).count === 0) return
    const before = await tx.evaluation.findFirst({ where: { id: evaluationId }, select: { gaps: true } })
    await tx.evaluation.updateMany({
      where: { id: evaluationId },
      data: {
        [COUNTER[verdict]]: { increment: 1 },
        gaps: before?.gaps && result.addToGaps(before.gaps),
        flaky: { increment: flaky ? 1 : 0 },
        costUsd: { increment: costUsd },
        judgeUsd: { increment: judgeUsd },
        runMs: { increment: runMs },
        ...(partial && { partial }),
      },
    })
  })
}

/** A final status never changes. */
export async function endEvaluation(
  db: OrgDb,
  id: string,
  status: 'succeeded' | 'failed' | 'cancelled',
  error?: { code: string; message: string },
): Promise<void> {
  const data = { status, error: error && JSON.stringify(error), endedAt: Date.now() }
  await db.transaction((tx) => tx.evaluation.updateMany({ where: { id, status: 'running' }, data }))
}

/** Null for a run that was started without one. */
export async function idempotencyKeyOf(db: OrgDb, runId: string): Promise<string | null> {
  return (await db.idempotencyKey.findFirst({ where: { runId }, select: { key: true } }))?.key ?? null
}

/** The runs that have not ended, among those whose idempotency keys begin alike. */
export async function openRunsOf(db: OrgDb, keyPrefix: string): Promise<string[]> {
  const where = {
    status: { in: OPEN_STATUSES },
    nested: false,
    keys: { some: { key: { startsWith: keyPrefix } } },
  }
  return (await db.run.findMany({ where, select: { id: true } })).map(({ id }) => id)
}
