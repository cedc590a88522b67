import { type RunFigures, readStats, runFigures, type StatsFilter, spendingAround } from '@skein/store/stats'
import type { Org } from '../context.ts'
import { type Charge, chargesOf, splitBy, totalOf } from './costs.ts'

function figuresOf(counted: RunFigures | undefined, charges: readonly Charge[]) {
  const { runs = 0, failed = 0, medianMs = null, p95Ms = null } = counted ?? {}
  return { runs, failed, medianMs, p95Ms, ...totalOf(charges) }
}

/** The figures of each revision that ran, the newest first. */
export async function statsByRevision({ db }: Org, filter: StatsFilter) {
  const [revisions, spending] = await readStats(db, filter, (db) =>
    Promise.all([runFigures(db, filter, 'revision'), spendingAround(db, filter, Number.MAX_SAFE_INTEGER)]),
  )
  const charges = chargesOf(spending, filter.agent, filter.revision)
  return revisions.map(({ group, ...counted }) => ({
    revision: group,
    ...counted,
    ...totalOf(charges.filter(({ revision }) => revision === group)),
  }))
}

/** The totals, the same for each of `count` buckets of time, and where the cost went. */
export async function statsOverTime({ db }: Org, filter: StatsFilter, bucketMs: number, count: number) {
  const [[all], buckets, spending] = await readStats(db, filter, (db) =>
    Promise.all([
      runFigures(db, filter, 'all'),
      runFigures(db, filter, { bucketMs }),
      spendingAround(db, filter, bucketMs),
    ]),
  )
  const charges = chargesOf(spending, filter.agent, filter.revision)
  // The caller's clock may be behind, and no run may fall off the end.
  const length = Math.max(count, Math.floor((Date.now() - filter.from) / bucketMs) + 1)
  return {
    total: figuresOf(all, charges),
    buckets: Array.from({ length }, (_, index) => ({
      from: filter.from + index * bucketMs,
      ...figuresOf(
        buckets.find(({ group }) => group === index),
        charges.filter(({ bucket }) => bucket === index),
      ),
    })),
    bySubAgent: splitBy(charges, 'subAgent'),
    byCaller: splitBy(charges, 'caller'),
    byModel: splitBy(charges, 'model'),
  }
}
