import { useQuery } from '@tanstack/react-query'
import { Link, Navigate, useNavigate, useParams } from '@tanstack/react-router'
import { GitCompareArrows, Network, Route } from 'lucide-react'
import { lazy, Suspense, useMemo } from 'react'
import * as z from 'zod'
import { useStore } from 'zustand'
import { client, trpc } from '../../api/trpc.ts'
import { agentLabel, isBuiltIn } from '../../shared/agents/built-in.ts'
import { RunLink } from '../../shared/links/run-link.tsx'
import { ReplaysButton } from '../../shared/replay/linked-runs.tsx'
import { ReplayButton } from '../../shared/replay/replay-button.tsx'
import { SpanPanel } from '../../shared/trace/detail/span-panel.tsx'
import { FeedbackNote } from '../../shared/trace/feedback.tsx'
import { RunSummary } from '../../shared/trace/run-summary.tsx'
import { StarterName } from '../../shared/trace/starter.tsx'
import { TraceGate } from '../../shared/trace/trace-gate.tsx'
import type { TraceStore } from '../../shared/trace/trace-store.ts'
import { TraceTree } from '../../shared/trace/trace-tree.tsx'
import { ROOT } from '../../shared/trace/types.ts'
import { param, usePickedSpan, useUrlState } from '../../shared/trace/url-state.ts'
import { useSelection } from '../../shared/trace/use-selection.ts'
import { useSpanRow, useTrace } from '../../shared/trace/use-trace.ts'
import { formatRevision } from '../../shared/values/usage.ts'
import { useCommands } from '../../ui/commands.ts'
import {
  Badge,
  buttonClass,
  CopyButton,
  cn,
  LoadingState,
  PageHeader,
  plural,
  RelativeTime,
  Switch,
  useDocumentTitle,
  useIsPhone,
  useIsSideways,
} from '../../ui/index.ts'
import { DebouncedSearch } from './debounced-search.tsx'
import { SourceBadge } from './source-badge.tsx'
import { TraceMatches } from './trace-search.tsx'
import { useOrgOfRun } from './use-org-of-run.ts'

// The tree does not wait for the canvas library.
const RunGraph = lazy(() => import('./run-graph.tsx'))

export function RunPage() {
  const { runId } = useParams({ from: '/runs/$runId' })
  const [rootId = runId, span] = runId.split('.')
  if (span === undefined) return <RootRunPage key={runId} runId={runId} />
  return <Navigate to="/runs/$runId" params={{ runId: rootId }} search={{ span: Number(span) }} replace />
}

function RootRunPage({ runId }: { runId: string }) {
  const [trace, reopen] = useTrace(runId)
  if (useOrgOfRun(trace)) return <LoadingState />
  return (
    <>
      <Header trace={trace} />
      <FeedbackBar trace={trace} />
      <TraceGate trace={trace} onRetry={reopen}>
        <FullTrace trace={trace} />
      </TraceGate>
    </>
  )
}

function Header({ trace }: { trace: TraceStore }) {
  const run = useStore(trace, (state) => state.run)
  const [span] = usePickedSpan()
  const navigate = useNavigate()
  useDocumentTitle(run ? `Run of ${agentLabel(run.agent)}` : 'Run')
  return (
    <PageHeader>
      <Link to="/runs" activeOptions={{ exact: true }} className="shrink-0 text-soft hover:text-ink">
        Runs /
      </Link>
      <h1 className="truncate font-semibold">
        {run && !isBuiltIn(run) ? (
          <Link to="/agents/$slug" params={{ slug: run.agent }} className="hover:underline">
            {run.agent}
          </Link>
        ) : (
          agentLabel(run?.agent ?? 'Run')
        )}
      </h1>
      {run && (
        <>
          {!isBuiltIn(run) && <Badge>{formatRevision(run.revision)}</Badge>}
          <SourceBadge run={run} />
          <RelativeTime at={run.startedAt} className="shrink-0 text-soft" />
          {run.startedBy && run.startedBy.type !== 'trigger' && (
            <Link to="/runs" search={{ startedBy: run.startedBy.id }} className="max-w-40 text-soft hover:underline">
              <StarterName starter={run.startedBy} />
            </Link>
          )}
          {run.sessionId && (
            <Link to="/runs" search={{ session: run.sessionId }} className="link max-w-40 truncate">
              session {run.sessionId}
            </Link>
          )}
          {run.replayOf && (
            <RunLink rootId={run.replayOf} className="link shrink-0">
              the run it repeats
            </RunLink>
          )}
          <CopyButton text={run.id} label="Copy the run's id" className="mr-auto" />
          <RunSummary run={run} />
          {run.replayOf && (
            <Link to="/runs/compare" search={{ a: run.replayOf, b: run.id }} className={buttonClass()}>
              <GitCompareArrows />
              Compare
            </Link>
          )}
          <ReplaysButton runId={run.id} />
          {!isBuiltIn(run) && (
            <ReplayButton
              trace={trace}
              span={span}
              onStarted={(runId) => navigate({ to: '/runs/$runId', params: { runId } })}
            />
          )}
        </>
      )}
    </PageHeader>
  )
}

function FeedbackBar({ trace }: { trace: TraceStore }) {
  const feedback = useStore(trace, ({ run }) => run?.feedback)
  if (!feedback) return null
  return (
    <section
      aria-label="Feedback"
      // biome-ignore lint/a11y/noNoninteractiveTabindex: a long comment scrolls, also by keyboard
      tabIndex={0}
      className="flex max-h-28 shrink-0 items-start gap-3 overflow-y-auto border-b bg-panel px-4 py-2 max-md:px-3"
    >
      <h2 className="font-medium max-md:sr-only">Feedback</h2>
      <FeedbackNote feedback={feedback} className="grow" />
      <RelativeTime at={feedback.givenAt} className="shrink-0 text-soft max-md:hidden" />
    </section>
  )
}

const searchSchema = z.object({
  find: param(z.coerce.string()),
  critical: param(z.boolean()),
  graph: param(z.boolean()),
})

/** A tree of few lines leaves its room to the span below it. */
const SHORT_TREE_ON_PHONES = 'max-md:flex-initial max-md:[&+*]:grow'
const BESIDE_THE_TREE = 'sideways:h-auto sideways:grow-0! sideways:w-[45%] sideways:border-t-0 sideways:border-l'

function FullTrace({ trace }: { trace: TraceStore }) {
  const { runId } = trace
  const isPhone = useIsPhone()
  const isSideways = useIsSideways()
  const hasRoom = !isPhone && !isSideways
  const [{ find, critical = false, graph = hasRoom }, change] = useUrlState(searchSchema)
  const { row, picked, pick } = useSelection(trace)
  const root = useSpanRow(trace, ROOT)
  const spanCount = useStore(trace, (state) => state.spanCount)
  const status = useStore(trace, ({ run }) => run?.status)
  const shown = row ?? root

  const criticalPath = useQuery({
    queryKey: [...trpc.trace.criticalPath.pathKey(), { runId, status }],
    queryFn: () => client.trace.criticalPath.query({ runId }),
    enabled: critical,
    refetchInterval: status === 'running' && 1000,
  }).data
  const marked = useMemo(() => (critical && criticalPath ? new Set(criticalPath) : undefined), [critical, criticalPath])

  const showCritical = (on: boolean) => change({ critical: on || undefined })
  const showGraph = (on: boolean) => change({ graph: on === hasRoom ? undefined : on })
  useCommands([
    {
      id: 'critical-path',
      title: 'Mark the critical path',
      group: 'Trace',
      icon: Route,
      run: () => showCritical(!critical),
    },
    {
      id: 'run-graph',
      title: graph ? 'Hide the graph' : 'Show the graph',
      group: 'Trace',
      icon: Network,
      run: () => showGraph(!graph),
    },
  ])

  return (
    <div className="flex min-h-0 flex-1 bg-panel sideways:flex-row max-lg:flex-col">
      <div
        className={cn('flex min-h-0 min-w-0 flex-1 sideways:flex-1 flex-col', !graph && !find && SHORT_TREE_ON_PHONES)}
      >
        {graph && root && (
          <div className="relative h-[36%] min-h-28 shrink-0 border-b bg-canvas">
            <Suspense>
              <RunGraph trace={trace} span={shown?.id ?? ROOT} onPick={pick} />
            </Suspense>
          </div>
        )}
        <div className="flex h-12 shrink-0 items-center gap-4 border-b px-3.5 max-md:gap-2.5 max-md:px-3">
          <DebouncedSearch
            label="Search this trace"
            className="max-md:flex-1"
            value={find}
            onChange={(find) => change({ find })}
          />
          <span className="mr-auto truncate text-soft sideways:hidden max-md:hidden">{plural(spanCount, 'span')}</span>
          <Switch label="Critical path" className="shrink-0" checked={critical} onChange={showCritical} />
          <Switch label="Graph" className="shrink-0" checked={graph} onChange={showGraph} />
        </div>
        {find && <TraceMatches runId={runId} text={find} selected={picked} onPick={pick} />}
        <div className="min-h-0 flex-1">
          <TraceTree trace={trace} selected={status === 'running' ? picked : row?.id} onPick={pick} critical={marked} />
        </div>
      </div>
      <div
        className={cn(
          'min-h-0 shrink-0 max-lg:h-[45%] max-lg:border-t max-md:h-[55%] lg:w-[35%] lg:max-w-160 lg:border-l',
          BESIDE_THE_TREE,
        )}
      >
        {shown && <SpanPanel trace={trace} row={shown} onPick={pick} />}
      </div>
    </div>
  )
}
