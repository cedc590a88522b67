import type { OrgDb, UnboundDb } from '../index.ts'

const RUNS_AT_ONCE = 200
const SESSION_KEPT_MS = 24 * 3_600_000

/** Every write leaves a receipt, so the receipts name each run or session that has scratch memory. */
const IN_SCRATCH = { scratch: { not: null } }

export async function orgsWithScratch(db: UnboundDb): Promise<string[]> {
  // Grouped by organization alone, SQLite would read every receipt in the order of that index.
  const copies = await db.writeReceipt.groupBy({ by: ['scratch', 'orgId'], where: IN_SCRATCH })
  return [...new Set(copies.map(({ orgId }) => orgId))]
}

/** Deletes the scratch memory of the runs that have ended or are gone, and of the sessions with no run for a day. */
export async function deleteEndedScratch(db: OrgDb): Promise<void> {
  const owners = (await db.writeReceipt.groupBy({ by: ['scratch'], where: IN_SCRATCH })).flatMap(
    ({ scratch }) => scratch ?? [],
  )
  for (let from = 0; from < owners.length; from += RUNS_AT_ONCE) {
    const ids = owners.slice(from, from + RUNS_AT_ONCE)
    const open = await db.run.findMany({ where: { id: { in: ids }, endedAt: null }, select: { id: true } })
    const sessions = await db.run.groupBy({
      by: ['sessionId'],
      where: {
        sessionId: { in: ids },
        OR: [{ endedAt: null }, { endedAt: { gt: Date.now() - SESSION_KEPT_MS } }],
      },
    })
    const inUse = new Set([...open.map(({ id }) => id), ...sessions.map(({ sessionId }) => sessionId)])
    const where = { scratch: { in: ids.filter((id) => !inUse.has(id)) } }
    await db.transaction(async (tx) => {
      await tx.stateEntry.deleteMany({ where })
      await tx.note.deleteMany({ where })
      await tx.writeReceipt.deleteMany({ where })
    })
  }
}
