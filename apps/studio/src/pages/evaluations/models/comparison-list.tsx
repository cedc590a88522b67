import { useQuery } from '@tanstack/react-query'
import { Link } from '@tanstack/react-router'
import { trpc } from '../../../api/trpc.ts'
import { POLL_MS } from '../../../shared/evaluations/queries.ts'
import { Badge, type Column, formatCost, RelativeTime, ROW_LINK, StatusBadge, Table } from '../../../ui/index.ts'
import { entriesOf, type ModelComparison } from './types.ts'

const evaluationsOf = (comparison: ModelComparison) => entriesOf(comparison).map(({ evaluation }) => evaluation)

export const spentBy = (comparison: ModelComparison) => ({
  costUsd: evaluationsOf(comparison).reduce((sum, { costUsd, judgeUsd }) => sum + costUsd + judgeUsd, 0),
  partial: evaluationsOf(comparison).some(({ partial }) => partial),
})

export function ComparisonStatus({ comparison }: { comparison: ModelComparison }) {
  if (comparison.isRunning) return <StatusBadge status="running" />
  const evaluations = evaluationsOf(comparison)
  const stopped = evaluations.find(({ status }) => status !== 'succeeded')
  if (stopped?.error?.code === 'over-budget') return <Badge tone="warn">Over budget</Badge>
  if (stopped) return <StatusBadge status={stopped.status} />
  const hasGaps = evaluations.some(({ unevaluated }) => unevaluated > 0)
  return hasGaps ? <Badge tone="warn">Not all evaluated</Badge> : <Badge>Complete</Badge>
}

const COLUMNS: Column<ModelComparison>[] = [
  {
    header: 'Models compared',
    className: 'wrap-anywhere',
    cell: ({ agent: slug, dataset, id, present, candidates }) => (
      <Link to="/agents/$slug/evaluations" params={{ slug }} search={{ dataset, models: id }} className={ROW_LINK}>
        {candidates.map(({ model }) => model).join(', ')} in place of {present.model}
      </Link>
    ),
  },
  { header: 'Status', cell: (one) => <ComparisonStatus comparison={one} /> },
  { header: 'Chosen', cell: ({ chosen }) => chosen ?? '—' },
  { header: 'Spent', align: 'right', cell: (one) => formatCost(spentBy(one)) },
  {
    header: 'Started',
    className: 'wrap-anywhere min-w-32 text-soft',
    cell: ({ startedAt, present }) => (
      <>
        <RelativeTime at={startedAt} /> by {present.evaluation.startedBy}
      </>
    ),
  },
]

export function ComparisonList({ slug, dataset }: { slug: string; dataset: string }) {
  const { data: rows = [] } = useQuery(
    trpc.modelComparisons.list.queryOptions(
      { slug, name: dataset },
      { refetchInterval: ({ state }) => Boolean(state.data?.some(({ isRunning }) => isRunning)) && POLL_MS },
    ),
  )
  return (
    rows.length > 0 && <Table label="Comparisons of models" rows={rows} rowKey={({ id }) => id} columns={COLUMNS} />
  )
}
