import { useQuery } from '@tanstack/react-query'
import { useStore } from 'zustand'
import { trpc } from '../../api/trpc.ts'
import { SimulatedBadge } from '../../shared/trace/detail/conversation.tsx'
import { FailureNotice } from '../../shared/trace/detail/span-notices.tsx'
import { createTraceStore, type TraceStore } from '../../shared/trace/trace-store.ts'
import type { RunView } from '../../shared/trace/types.ts'
import { WarningList } from '../../shared/trace/warning-list.tsx'
import { Markdown } from '../../shared/values/markdown.tsx'
import { describeWork, durationOf } from '../../shared/values/usage.ts'
import { LongText, ValueView } from '../../shared/values/value-view.tsx'
import { Badge, messageOf, StatusBadge } from '../../ui/index.ts'
import { showTestRun } from './store.ts'

/** Never connected: a turn that is not shown has no live trace. */
const NO_TRACE = createTraceStore('')

type Props = { runId: string; text: string; trace: TraceStore | undefined; isRerun: boolean }

export function ChatTurn({ runId, text, trace, isRerun }: Props) {
  const live = useStore(trace ?? NO_TRACE, (state) => state.run)
  // Until the run ends, nobody knows which model call gives the answer, so the latest one stands for it.
  const streamed = useStore(trace ?? NO_TRACE, ({ texts }) => [...texts.values()].at(-1))
  const stored = useQuery(
    trpc.runs.get.queryOptions(
      { id: runId },
      { enabled: !trace, refetchInterval: ({ state }) => state.data?.endedAt === null && 2000 },
    ),
  )
  const run = live ?? stored.data
  return (
    <>
      <LongText text={text} className="ml-8 self-end rounded-xl rounded-br-sm bg-tint px-3 py-1.5" />
      <article aria-label="Answer" aria-busy={!run?.endedAt} className="mr-8 flex flex-col gap-1">
        {run?.endedAt ? <Answer run={run} /> : streamed && <Markdown text={streamed} />}
        {!run && stored.error && <p className="text-soft">{messageOf(stored.error)}</p>}
        {run && <WarningList warnings={run.warnings} />}
        {run && (
          <footer className="flex flex-wrap items-center gap-x-2 text-soft text-xs">
            {run.status !== 'succeeded' && <StatusBadge status={run.status} />}
            {isRerun && <Badge>Re-run</Badge>}
            {run.simulated && <SimulatedBadge />}
            {describeWork(durationOf(run), run.usage)}
            {!trace && (
              <button type="button" className="link" onClick={() => showTestRun(runId)}>
                Show trace
              </button>
            )}
          </footer>
        )}
      </article>
    </>
  )
}

function Answer({ run }: { run: RunView }) {
  if (run.error) return <FailureNotice error={run.error} />
  const [answer] = Object.values(run.output ?? {})
  if (answer === undefined) return null
  return typeof answer === 'string' && answer !== '' ? <Markdown text={answer} /> : <ValueView value={answer} />
}
