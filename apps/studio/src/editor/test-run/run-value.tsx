import { useStore } from 'zustand'
import { FailureNotice } from '../../shared/trace/detail/span-notices.tsx'
import { SpanValue } from '../../shared/trace/detail/span-value.tsx'
import type { TraceStore } from '../../shared/trace/trace-store.ts'
import { ROOT, type SpanRow } from '../../shared/trace/types.ts'
import { useSpanDetail, useSpanRow } from '../../shared/trace/use-trace.ts'
import { WarningList } from '../../shared/trace/warning-list.tsx'
import { LoadingState, QueryState } from '../../ui/index.ts'

type Props = { trace: TraceStore; part: 'input' | 'output'; onShowCause(span: number): void }

const NO_OUTPUT: Partial<Record<SpanRow['status'], string>> = {
  running: 'The output comes when the run has ended.',
  waiting: 'The run is waiting. Answer or skip the wait in the trace.',
  cancelled: 'The run was cancelled, so it has no output.',
}

/** The whole run's input or output. */
export function RunValue(props: Props) {
  const root = useSpanRow(props.trace, ROOT)
  return root ? <Loaded {...props} root={root} /> : <LoadingState />
}

function Loaded({ trace, part, root, onShowCause }: Props & { root: SpanRow }) {
  const query = useSpanDetail(trace.runId, root)
  const failing = useStore(trace, (state) => state.failing)
  return (
    <div className="flex flex-col gap-2.5 px-4 py-2.5">
      {part === 'output' && <WarningList warnings={query.data?.warnings ?? []} onPick={onShowCause} />}
      <QueryState query={query}>
        {(detail) => {
          if (part === 'output' && detail.error) {
            return <FailureNotice error={detail.error} onShowCause={() => onShowCause(failing ?? ROOT)} />
          }
          if (part === 'output' && NO_OUTPUT[root.status]) return <p className="text-soft">{NO_OUTPUT[root.status]}</p>
          return (
            <SpanValue title={part === 'input' ? 'Input' : 'Output'} runId={trace.runId} detail={detail} part={part} />
          )
        }}
      </QueryState>
    </div>
  )
}
