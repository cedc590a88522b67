// Runs that an earlier release stored were never counted. Their journals are read once, in the background.
import { countJournal, finishInSlices } from '@skein/engine'
import { chunks } from '../base/chunks.ts'
import type { OrgDb, UnboundDb } from '../base/handles.ts'
import { writerOn } from '../base/insert-rows.ts'
import { leaseOf } from '../runs/claims.ts'
import type { Lease } from '../runs/lease.ts'
import { olderThan } from '../runs/paging.ts'
import { IDENTITY, readJournal } from '../runs/queries.ts'
import { storedModelUses } from '../runs/words.ts'
import { type CountedRun, writeUsage } from './write.ts'

const RUNS_AT_ONCE = 100

export async function orgsWithUncountedRuns(db: UnboundDb): Promise<string[]> {
  return (await db.usageBacklog.findMany({ select: { orgId: true } })).map(({ orgId }) => orgId)
}

export const hasUncountedRuns = async (db: OrgDb) => (await db.usageBacklog.count()) > 0

/** Counts the next few runs, and gives whether any may be left. What is counted already is not counted again. */
export async function countEarlierRuns(db: OrgDb, onUnreadable: (runId: string, error: unknown) => void) {
  const backlog = await db.usageBacklog.findFirst()
  if (!backlog) return false
  const { startedAt: at, runId: id } = backlog
  const roots = await db.run.findMany({
    where: { nested: false, AND: at === null || id === null ? [] : olderThan({ at, id }, 'startedAt', 'id') },
    select: { ...IDENTITY, epoch: true, agent: true, startedAt: true },
    orderBy: [{ startedAt: 'desc' }, { id: 'desc' }],
    take: RUNS_AT_ONCE,
  })
  const counted: CountedRun[] = []
  const runsByUses = new Map<string | null, string[]>()
  for (const root of roots) {
    const rows = await readJournal(db, root.id)
    try {
      const { trace, counts } = await finishInSlices(countJournal(rows))
      counted.push({ run: leaseOf(root as Lease), agent: root.agent, counts })
      for (const { id, modelUses } of trace.spans) {
        if (!modelUses) continue
        const uses = storedModelUses(modelUses)
        const runs = runsByUses.get(uses) ?? []
        runs.push(id === 0 ? root.id : `${root.id}.${id}`)
        runsByUses.set(uses, runs)
      }
    } catch (error) {
      onUnreadable(root.id, error)
    }
  }
  // A run that is still open may have stored a longer list since its journal was read.
  for (const [uses, runs] of runsByUses)
    for (const ids of chunks(runs))
      await db.run.updateMany({ where: { id: { in: ids }, modelUses: null }, data: { modelUses: uses } })
  const last = roots[RUNS_AT_ONCE - 1]
  await db.transaction(async (tx) => {
    if (last) await tx.usageBacklog.updateMany({ data: { startedAt: last.startedAt, runId: last.id } })
    else await tx.usageBacklog.deleteMany()
    await writeUsage(writerOn(tx), counted)
  })
  return last !== undefined
}
