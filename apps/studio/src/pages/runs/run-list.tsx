import { keepPreviousData, useInfiniteQuery } from '@tanstack/react-query'
import { useNavigate } from '@tanstack/react-router'
import { Activity, CornerDownRight, GitCompareArrows } from 'lucide-react'
import { useState } from 'react'
import { type RouterOutputs, trpc } from '../../api/trpc.ts'
import { agentLabel, isBuiltIn } from '../../shared/agents/built-in.ts'
import { RunLink } from '../../shared/links/run-link.tsx'
import { FeedbackNote } from '../../shared/trace/feedback.tsx'
import { StarterName } from '../../shared/trace/starter.tsx'
import { useUrlState } from '../../shared/trace/url-state.ts'
import { durationOf, formatRevision, hasUsage } from '../../shared/values/usage.ts'
import {
  Badge,
  Button,
  Checkbox,
  type Column,
  EmptyState,
  formatCost,
  formatDateTime,
  formatDuration,
  formatTokens,
  QueryState,
  RelativeTime,
  ROW_LINK,
  StableTable,
  StatusBadge,
} from '../../ui/index.ts'
import { MoreButton } from '../../ui/more-button.tsx'
import { AddRunsToDataset } from './add-runs-to-dataset.tsx'
import { FilterBar } from './filter-bar.tsx'
import { filtersSchema, queryOf } from './filters.ts'
import { SourceBadge } from './source-badge.tsx'

type Run = RouterOutputs['runs']['list']['items'][number]

/** Long enough to click what one has pointed at. Someone who only watches the list gets new runs after that. */
const POINTER_REST_MS = 3000

const describeWait = ({ event, until }: NonNullable<Run['wait']>) =>
  ['Waits', event !== null && `for the event ${event}`, until && `until ${formatDateTime(until)}`]
    .filter(Boolean)
    .join(' ')

const COLUMNS: Column<Run>[] = [
  {
    header: 'Status',
    inCard: 'beside',
    className: 'w-0',
    cell: (run) => <StatusBadge status={run.status} warnings={run.warnings.length} />,
  },
  {
    header: 'Agent',
    inCard: 'beside',
    className: 'whitespace-nowrap',
    cell: (run) => (
      <>
        <div className="flex items-center gap-1.5 max-lg:flex-wrap max-lg:gap-y-0.5">
          <RunLink rootId={run.rootId} span={run.span} className={ROW_LINK}>
            {agentLabel(run.agent)}
          </RunLink>
          {!isBuiltIn(run) && <Badge>{formatRevision(run.revision)}</Badge>}
          <SourceBadge run={run} />
          {run.replayOf && <Badge>re-run</Badge>}
          {run.simulated && <Badge tone="warn">simulated</Badge>}
        </div>
        {run.caller && (
          <p className="flex items-center gap-1 whitespace-normal text-soft text-xs lg:min-w-44">
            <CornerDownRight className="size-3!" />
            called by {run.caller.agent} › {run.caller.step}
          </p>
        )}
      </>
    ),
  },
  {
    header: 'Input',
    inCard: 'alone',
    className: 'w-full min-w-32 max-w-0',
    cell: (run) => (
      <>
        <p className="truncate text-body">{run.excerpt}</p>
        {run.error && <p className="truncate text-bad text-xs">{run.error.message}</p>}
        {!run.error && run.warnings[0] && <p className="truncate text-warn text-xs">{run.warnings[0].message}</p>}
        {run.wait && <p className="truncate text-soft text-xs">{describeWait(run.wait)}</p>}
        {run.feedback && <FeedbackNote isOneLine feedback={run.feedback} className="text-xs" />}
      </>
    ),
  },
  {
    header: 'Started',
    inCard: 'beside',
    className: 'text-soft',
    cell: ({ startedAt, startedBy }) => (
      <>
        <RelativeTime at={startedAt} />
        {startedBy && startedBy.type !== 'trigger' && (
          <p className="max-w-32 text-xs max-lg:hidden">
            <StarterName starter={startedBy} />
          </p>
        )}
      </>
    ),
  },
  ...(
    [
      ['Time', (run: Run) => run.endedAt && formatDuration(durationOf(run) ?? 0)],
      ['Tokens', (run: Run) => hasUsage(run.usage) && formatTokens(run.usage)],
      ['Cost', (run: Run) => hasUsage(run.usage) && formatCost(run.usage)],
    ] as const
  ).map(
    ([header, cell]): Column<Run> => ({
      header,
      cell,
      inCard: 'beside',
      align: 'right',
      className: 'whitespace-nowrap text-soft',
    }),
  ),
]

/** Runs, the newest first, under filters that live in the address. An agent's list holds its nested runs too. */
export function RunList({ agent }: { agent?: string }) {
  const [filters, change] = useUrlState(filtersSchema)
  const slug = agent ?? filters.agent
  const query = useInfiniteQuery(
    trpc.runs.list.infiniteQueryOptions(
      { ...queryOf(filters), agent: slug, nested: slug !== undefined || filters.nested },
      { getNextPageParam: (page) => page.nextCursor, refetchInterval: 4000, placeholderData: keepPreviousData },
    ),
  )
  const runs = query.data?.pages.flatMap((page) => page.items)

  const [ticked, setTicked] = useState<string[]>([])
  const navigate = useNavigate()
  const [a, b] = ticked
  // Rated runs are also ticked for a dataset. Otherwise a third tick replaces the first.
  const keptTicks = filters.feedback ? ticked : ticked.slice(-1)
  const tick: Column<Run> = {
    header: 'Compare',
    hideHeader: true,
    className: 'w-0 pr-0',
    cell: ({ id, agent }) => (
      <Checkbox
        className="max-lg:*:after:absolute max-lg:*:after:-inset-3"
        aria-label={`Compare this run of ${agentLabel(agent)}`}
        checked={ticked.includes(id)}
        onChange={(on) => setTicked(on ? [...keptTicks, id] : ticked.filter((other) => other !== id))}
      />
    ),
  }

  const empty = Object.values(filters).some((value) => value !== undefined) ? (
    <EmptyState title="No run matches">Change the filters, or clear them.</EmptyState>
  ) : (
    <EmptyState icon={Activity} title="No runs yet">
      Press Run test in an agent's editor, or call a deployed agent as its API tab shows.
    </EmptyState>
  )
  return (
    <>
      <FilterBar filters={filters} onChange={change} agent={agent}>
        <div className="ml-auto flex gap-2">
          {filters.feedback && runs && runs.length > 0 && !query.isPlaceholderData && (
            <AddRunsToDataset runs={runs} ticked={ticked} hasMore={query.hasNextPage} />
          )}
          <Button
            icon={GitCompareArrows}
            className="h-8"
            disabled={ticked.length !== 2 && 'Tick two runs to compare them'}
            onClick={() => navigate({ to: '/runs/compare', search: { a, b } })}
          >
            Compare
          </Button>
        </div>
      </FilterBar>
      <QueryState query={{ ...query, data: runs }} empty={empty}>
        {(rows) => (
          <StableTable
            label="Runs"
            className="many-columns"
            rows={rows}
            rowKey={(run) => run.id}
            columns={[tick, ...COLUMNS]}
            isOutdated={!query.isFetchedAfterMount}
            restMs={POINTER_REST_MS}
          />
        )}
      </QueryState>
      <MoreButton query={query} />
    </>
  )
}
