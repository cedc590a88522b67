import { useQuery } from '@tanstack/react-query'
import { FlaskConical } from 'lucide-react'
import { trpc } from '../../../api/trpc.ts'
import { EvaluationLink, EvaluationStatus, ProgressBar, passedOf } from '../../../shared/evaluations/progress.tsx'
import { type Evaluation, formatRate, POLL_MS, standInsOf, versionOf } from '../../../shared/evaluations/queries.ts'
import {
  Badge,
  type Column,
  EmptyState,
  formatCost,
  formatCount,
  formatDuration,
  QueryState,
  RelativeTime,
  ROW_LINK,
  Table,
} from '../../../ui/index.ts'

export function describeOverrides({ agent, drafts, revisions }: Evaluation): string | undefined {
  const all = [
    ...drafts.map((slug) => ({ slug, text: `the draft of ${slug}` })),
    ...Object.entries(revisions).map(([slug, revision]) => ({ slug, text: `${slug} r${revision}` })),
  ].filter(({ slug }) => slug !== agent)
  return all.length > 0 ? `with ${all.map(({ text }) => text).join(', ')}` : undefined
}

export const useEvaluations = (slug: string, dataset: string) =>
  useQuery(
    trpc.evals.list.queryOptions(
      { slug, dataset },
      { refetchInterval: ({ state }) => state.data?.some(({ status }) => status === 'running') && POLL_MS },
    ),
  )

const COLUMNS: Column<Evaluation>[] = [
  {
    header: 'Version',
    cell: (one) => (
      <>
        <EvaluationLink to={one} className={ROW_LINK}>
          {versionOf(one)}
        </EvaluationLink>{' '}
        <span className="text-soft">{describeOverrides(one)}</span>
        {standInsOf(one) && <span className="block min-w-36 text-soft text-xs">with {standInsOf(one)}</span>}
      </>
    ),
  },
  { header: 'Status', cell: (one) => <EvaluationStatus evaluation={one} /> },
  {
    header: 'Passed',
    cell: (one) => (
      <div className="flex items-center gap-x-2.5 whitespace-nowrap tabular-nums max-xl:flex-wrap">
        <ProgressBar evaluation={one} className="w-24 md:max-lg:hidden" />
        {passedOf(one)}
        {one.status === 'succeeded' && <span className="text-soft">{formatRate(one.passed / one.total)}</span>}
        {one.unchecked > 0 && <Badge>{formatCount(one.unchecked)} not checked</Badge>}
      </div>
    ),
  },
  { header: 'Cost', align: 'right', cell: formatCost },
  { header: 'Mean time', align: 'right', cell: ({ meanMs }) => (meanMs === null ? '—' : formatDuration(meanMs)) },
  {
    header: 'Started',
    className: 'wrap-anywhere min-w-32 text-soft',
    cell: ({ startedAt, startedBy }) => (
      <>
        <RelativeTime at={startedAt} /> by {startedBy}
      </>
    ),
  },
]

export function EvaluationList({ slug, dataset }: { slug: string; dataset: string }) {
  const empty = (
    <EmptyState icon={FlaskConical} title="Not evaluated yet">
      Choose Evaluate to run the draft or a revision on these cases.
    </EmptyState>
  )
  return (
    <QueryState query={useEvaluations(slug, dataset)} empty={empty}>
      {(rows) => <Table label="Evaluations" rows={rows} rowKey={({ id }) => id} columns={COLUMNS} />}
    </QueryState>
  )
}
