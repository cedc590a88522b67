import { keepPreviousData, useQuery } from '@tanstack/react-query'
import { ChartColumn } from 'lucide-react'
import * as z from 'zod'
import { type RouterOutputs, trpc } from '../../api/trpc.ts'
import { FIGURE_COLUMNS, type RevisionFigures } from '../../shared/revisions/revision-figures.tsx'
import { param, useUrlState } from '../../shared/trace/url-state.ts'
import { useNow } from '../../shared/trace/use-trace.ts'
import { formatRevision } from '../../shared/values/usage.ts'
import {
  Checkbox,
  type Column,
  DAY,
  EmptyState,
  formatCost,
  formatCount,
  formatDuration,
  HOUR,
  MINUTE,
  PageSection,
  QueryState,
  Select,
  Table,
} from '../../ui/index.ts'
import { BarChart, type Series } from './bar-chart.tsx'
import { CostSplit } from './cost-split.tsx'
import { RevisionChoice } from './filter-bar.tsx'
import { filtersSchema, PERIODS } from './filters.ts'

type Figures = RouterOutputs['stats']['overTime']['total']

const periodSchema = z.enum(['24h', '7d', '30d'])
const searchSchema = filtersSchema
  .pick({ revision: true })
  .extend({ period: param(periodSchema), tests: param(z.boolean()) })

const time = (ms: number | null) => (ms === null ? '–' : formatDuration(ms))

const CHARTS: Record<string, Series<Figures>[]> = {
  Runs: [
    { label: 'All', color: 'bg-accent/70', valueOf: ({ runs }) => runs, describe: ({ runs }) => formatCount(runs) },
    {
      label: 'Failed',
      color: 'bg-bad',
      valueOf: ({ failed }) => failed,
      describe: ({ failed }) => formatCount(failed),
    },
  ],
  Time: [
    {
      label: '95th percentile',
      color: 'bg-kind-io/30',
      valueOf: ({ p95Ms }) => p95Ms,
      describe: ({ p95Ms }) => time(p95Ms),
    },
    {
      label: 'Median',
      color: 'bg-kind-io',
      valueOf: ({ medianMs }) => medianMs,
      describe: ({ medianMs }) => time(medianMs),
    },
  ],
  Cost: [
    { label: 'With sub-agents', color: 'bg-kind-llm/75', valueOf: ({ costUsd }) => costUsd, describe: formatCost },
  ],
}

const COLUMNS: Column<{ figures: RevisionFigures }>[] = [
  { header: 'Revision', className: 'font-medium', cell: ({ figures }) => formatRevision(figures.revision) },
  ...FIGURE_COLUMNS,
  { header: 'Cost', align: 'right', cell: ({ figures }) => formatCost(figures) },
]

/** Whole hours or days of the person's own clock, ending with the current one. */
function bucketsOf(period: z.infer<typeof periodSchema>, now: number) {
  const bucketMs = period === '24h' ? HOUR : DAY
  const buckets = PERIODS[period].ms / bucketMs
  const current = period === '24h' ? new Date(now).setMinutes(0, 0, 0) : new Date(now).setHours(0, 0, 0, 0)
  const format = new Intl.DateTimeFormat(
    undefined,
    period === '24h' ? { timeStyle: 'short' } : { month: 'short', day: 'numeric' },
  )
  // Where the clocks changed, a day's bucket begins an hour off midnight, so its middle names it.
  const labelOf = (from: number) => format.format(period === '24h' ? from : from + DAY / 2)
  return { from: current - (buckets - 1) * bucketMs, bucketMs, buckets, labelOf }
}

export function Charts({ agent }: { agent: string }) {
  const [{ revision, period = '7d', tests }, change] = useUrlState(searchSchema)
  const { labelOf, from, ...size } = bucketsOf(period, useNow(true, MINUTE))
  const filter = { agent, revision, tests, from }
  const options = { placeholderData: keepPreviousData, refetchInterval: 30_000 }
  const query = useQuery(trpc.stats.overTime.queryOptions({ ...filter, ...size }, options))
  const revisions = useQuery(trpc.stats.byRevision.queryOptions({ ...filter, reruns: false }, options))
  return (
    <>
      <div className="flex flex-wrap items-center gap-2">
        <Select
          aria-label="Period"
          className="w-auto"
          value={period}
          options={periodSchema.options.map((value) => ({ value, label: PERIODS[value].label }))}
          onChange={(period) => change({ period })}
        />
        <RevisionChoice
          agent={agent}
          value={revision}
          onChange={(revision) => change({ revision, tests: tests || revision === 'draft' || undefined })}
        />
        <Checkbox
          label="Include test runs"
          className="mx-1"
          checked={tests === true}
          onChange={(on) => change({ tests: on || undefined })}
        />
      </div>
      <QueryState query={query}>
        {({ total, buckets, bySubAgent, byCaller, byModel }) =>
          total.runs === 0 ? (
            <EmptyState icon={ChartColumn} title="No runs in this period">
              Choose a longer one{!tests && ', or include test runs'}.
            </EmptyState>
          ) : (
            <>
              <div className="grid gap-4 lg:grid-cols-3">
                {Object.entries(CHARTS).map(([title, series]) => (
                  <BarChart<Figures>
                    key={title}
                    {...{ title, series, total }}
                    buckets={buckets.map((bucket) => ({ ...bucket, label: labelOf(bucket.from) }))}
                  />
                ))}
                <CostSplit title="Cost by sub-agent" shares={bySubAgent} total={total} unnamed="Its own model calls" />
                <CostSplit title="Cost by caller" shares={byCaller} total={total} unnamed="Called directly" />
                <CostSplit title="Cost by model" shares={byModel} total={total} />
              </div>
              <PageSection title="By revision" description="Without re-runs, which reuse results at no cost">
                <QueryState query={revisions}>
                  {(all) => (
                    <Table
                      label="By revision"
                      rows={all.map((figures) => ({ figures }))}
                      rowKey={({ figures }) => figures.revision ?? 'draft'}
                      columns={COLUMNS}
                    />
                  )}
                </QueryState>
              </PageSection>
            </>
          )
        }
      </QueryState>
    </>
  )
}
