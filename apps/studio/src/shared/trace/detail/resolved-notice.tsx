import type { Notes } from '@skein/engine/journal'
import { Notice } from '../../../ui/index.ts'
import { RunLink } from '../../links/run-link.tsx'

/** Says who decided about a call that an earlier run left unanswered. */
export function ResolvedNotice({ resolved }: { resolved: NonNullable<Notes['resolved']> }) {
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
    <Notice tone="accent">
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
