import { Link } from '@tanstack/react-router'
import { formatCount, Notice } from '../../../ui/index.ts'
import type { TraceStore } from '../trace-store.ts'
import { ROOT, type SpanDetail, type SpanRow } from '../types.ts'
import { useSpanDetail, useSpanRow } from '../use-trace.ts'

function fateOfWrite(status: SpanRow['status'], stopsAtStep: boolean | undefined): string {
  if (status === 'failed') return 'This write was dropped, because the run failed.'
  if (status === 'cancelled') return 'This write was dropped, because the run was cancelled.'
  if (stopsAtStep) return 'This write is not kept, because the run tests only one step.'
  if (status === 'succeeded') return 'This write was kept, because the run succeeded.'
  return 'This write lasts only if the whole run succeeds.'
}

function PendingWriteNotice({ runId, root }: { runId: string; root: SpanRow }) {
  const notes = useSpanDetail(runId, root).data?.notes
  return notes && <Notice>{fateOfWrite(root.status, notes.partial)}</Notice>
}

/** Why a state step gave nothing, and what became of a write with `keep: on-success`. */
export function StateNotices({ trace, detail, isTest }: { trace: TraceStore; detail: SpanDetail; isTest: boolean }) {
  const root = useSpanRow(trace, ROOT)
  const { allSeen, stateWrite } = detail.notes
  if (detail.row.status !== 'succeeded') return null
  if (allSeen) {
    return (
      <Notice title="Nothing is new">
        {allSeen === 1 ? 'The one member was' : `All ${formatCount(allSeen)} members were`} seen before.{' '}
        {isTest && 'Test runs remember what earlier test runs added. '}
        <Link to="/agents/$slug/memory" params={{ slug: detail.run.agent }} search={{ test: isTest }} className="link">
          {isTest ? 'Clear it under Memory' : 'Open Memory'}
        </Link>
      </Notice>
    )
  }
  const isPending = stateWrite === 'pending-add' || stateWrite === 'pending-set'
  return isPending && root && <PendingWriteNotice runId={trace.runId} root={root} />
}
