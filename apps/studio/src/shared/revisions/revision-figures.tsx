import type { ReactNode } from 'react'
import type { RouterOutputs } from '../../api/trpc.ts'
import { type Column, formatCost, formatCount, formatDuration, RelativeTime } from '../../ui/index.ts'

export type RevisionFigures = RouterOutputs['stats']['byRevision'][number]
/** A revision that has not run has no figures. */
type Row = { figures: RevisionFigures | undefined }

export const percentOf = (part: number, whole: number) => `${Number(((100 * part) / whole).toFixed(1))}%`
const timeOf = (ms: number | null) => (ms === null ? '—' : formatDuration(ms))
const figure = (header: string, cell: (figures: RevisionFigures) => ReactNode): Column<Row> => ({
  header,
  align: 'right',
  cell: ({ figures }) => (figures?.runs ? cell(figures) : '—'),
})

/** A run that hangs has not failed, and must not make the share of failures look better. */
function failuresOf({ succeeded, failed }: RevisionFigures) {
  const finished = succeeded + failed
  if (finished === 0) return <span className="text-warn">None has finished</span>
  return `${formatCount(failed)} of ${formatCount(finished)} (${percentOf(failed, finished)})`
}

function unfinishedOf({ runs, succeeded, failed, cancelled, unfinishedSince }: RevisionFigures) {
  const open = runs - succeeded - failed - cancelled
  if (open + cancelled === 0) return '0'
  return (
    <>
      {unfinishedSince !== null && (
        <span className="block text-warn">
          {formatCount(open)} going, the oldest began <RelativeTime at={unfinishedSince} />
        </span>
      )}
      {cancelled > 0 && <span className="block">{formatCount(cancelled)} cancelled</span>}
    </>
  )
}

/** What revisions are compared by. Ask for it without re-runs, whose reused results are free and instant. */
export const FIGURE_COLUMNS: Column<Row>[] = [
  { header: 'Runs', align: 'right', cell: ({ figures }) => formatCount(figures?.runs ?? 0) },
  figure('Unfinished', unfinishedOf),
  figure('Failed', failuresOf),
  figure('Median time', ({ medianMs }) => timeOf(medianMs)),
  figure('95th percentile', ({ p95Ms }) => timeOf(p95Ms)),
  figure('Cost per run', ({ meanCostUsd, partial }) =>
    meanCostUsd === null ? '—' : formatCost({ costUsd: meanCostUsd, partial }),
  ),
]
