import { useQuery } from '@tanstack/react-query'
import { Link } from '@tanstack/react-router'
import { GitCompareArrows } from 'lucide-react'
import * as z from 'zod'
import { client, trpc } from '../../api/trpc.ts'
import { RunLink } from '../../shared/links/run-link.tsx'
import type { RunView } from '../../shared/trace/types.ts'
import { param, useUrlState } from '../../shared/trace/url-state.ts'
import { describeWork, durationOf, formatRevision } from '../../shared/values/usage.ts'
import { Badge, buttonClass, EmptyState, Page, QueryState, RelativeTime, StatusBadge } from '../../ui/index.ts'
import { PairList } from './pair-list.tsx'
import { COLUMNS, PairValues } from './pair-values.tsx'

const searchSchema = z.object({ a: param(z.string()), b: param(z.string()) })

export function ComparePage() {
  const [{ a, b }] = useUrlState(searchSchema)
  const toRuns = (
    <Link to="/runs" className={buttonClass()}>
      Go to Runs
    </Link>
  )
  return (
    <Page title="Compare runs" description="Step by step, to any depth">
      {a && b ? (
        <Comparison a={a} b={b} />
      ) : (
        <EmptyState icon={GitCompareArrows} title="Choose two runs" action={toRuns}>
          Tick two runs in a list, and press Compare.
        </EmptyState>
      )}
    </Page>
  )
}

function Comparison({ a, b }: { a: string; b: string }) {
  const query = useQuery({
    queryKey: [...trpc.runs.get.pathKey(), { compared: [a, b] }],
    queryFn: () => Promise.all([client.runs.get.query({ id: a }), client.runs.get.query({ id: b })]),
  })
  return (
    <QueryState query={query}>
      {([left, right]) => {
        const sides = { a: { runId: left.rootId, span: left.span }, b: { runId: right.rootId, span: right.span } }
        return (
          <div className="card overflow-hidden text-sm">
            <div className={`${COLUMNS} py-3`}>
              <span className="px-4 font-semibold max-lg:hidden">Run</span>
              <Heading run={left} />
              <Heading run={right} />
            </div>
            <PairValues {...sides} />
            <PairList {...sides} depth={0} />
          </div>
        )
      }}
    </QueryState>
  )
}

function Heading({ run }: { run: RunView }) {
  return (
    <div className="flex flex-col gap-1 px-4">
      <div className="flex flex-wrap items-center gap-1.5">
        <RunLink rootId={run.rootId} span={run.span} className="link wrap-anywhere font-semibold">
          {run.agent}
        </RunLink>
        <Badge>{formatRevision(run.revision)}</Badge>
        <StatusBadge status={run.status} warnings={run.warnings.length} />
        {run.simulated && <Badge tone="warn">simulated</Badge>}
      </div>
      <p className="text-soft">
        <RelativeTime at={run.startedAt} /> · {describeWork(durationOf(run), run.usage)}
      </p>
    </div>
  )
}
