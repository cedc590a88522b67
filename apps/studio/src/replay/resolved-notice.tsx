import { RunLink } from '../runs/run-link.tsx'
import type { SpanRow } from '../trace/types.ts'
import { useSpanDetail } from '../trace/use-trace.ts'
import { Notice } from '../ui/index.ts'

/** Says who decided about a call that an earlier run left unanswered, if this span is that call. */
export function ResolvedNotice({ runId, row, className }: { runId: string; row: SpanRow; className?: string }) {
  const resolved = useSpanDetail(runId, row).data?.notes.resolved
  if (!resolved) return null
  const [rootId = '', span] = resolved.call.split('.')
  const person = resolved.by ?? 'A person'
  const call = rootId ? (
    <RunLink rootId={rootId} span={Number(span)} className="underline underline-offset-2">
      the unanswered call
    </RunLink>
  ) : (
    'the unanswered call'
  )
  return (
    <Notice tone="accent" className={className}>
      {resolved.action === 'resend' ? (
        <>
          {person} chose to send {call} again.
        </>
      ) : (
        <>
          {person} said that {call} went through, and supplied this result. Nothing was sent.
          {resolved.changed && ' The call that went through had another input than this one.'}
        </>
      )}
    </Notice>
  )
}
