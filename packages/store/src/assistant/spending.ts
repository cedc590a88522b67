import type { Usage } from '@skein/engine'
import type { OrgDb } from '../index.ts'

// Sums of prices are not exact, and a budget that is met to the cent must count as spent.
const ROUNDING_USD = 1e-12

/** The proposal's last request. Null once its budget is spent, or the proposal is closed. */
export async function budgetLeftOf(db: OrgDb, proposalId: string): Promise<{ runId: string; leftUsd: number } | null> {
  const turn = await db.proposalTurn.findFirst({
    where: { proposalId },
    orderBy: { position: 'desc' },
    select: { runId: true, budgetUsd: true, costUsd: true },
  })
  const leftUsd = turn ? turn.budgetUsd - turn.costUsd : 0
  return turn && leftUsd > ROUNDING_USD ? { runId: turn.runId, leftUsd } : null
}

export async function chargeTurn(db: OrgDb, runId: string, usage: Usage): Promise<void> {
  await db.proposalTurn.updateMany({
    where: { runId },
    data: {
      inputTokens: { increment: usage.inputTokens },
      outputTokens: { increment: usage.outputTokens },
      costUsd: { increment: usage.costUsd },
      ...(usage.partial && { partial: true }),
    },
  })
}
