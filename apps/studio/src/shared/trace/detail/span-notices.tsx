import type { Failure } from '@skein/engine/journal'
import type { ReactNode } from 'react'
import { formatDuration, Notice, plural } from '../../../ui/index.ts'
import { DecisionForm } from '../../approvals/decision-form.tsx'
import { Notifications } from '../../approvals/notifications.tsx'
import { LongText } from '../../values/value-view.tsx'
import type { SpanDetail } from '../types.ts'
import { Block } from './block.tsx'
import { ResolvedNotice } from './resolved-notice.tsx'

export function FailureNotice({
  error,
  caught,
  onShowCause,
  action,
}: {
  error: Failure
  caught?: boolean
  onShowCause?(): void
  action?: ReactNode
}) {
  return (
    <Notice tone="bad">
      <LongText text={error.message} />
      <p className="mt-0.5 text-xs">
        <code>{error.code}</code>
        {error.path.length > 0 && ` at ${error.path.join(' › ')}`}
        {caught && '. The run went on.'}
      </p>
      {onShowCause && (
        <button type="button" className="font-medium underline underline-offset-2" onClick={onShowCause}>
          Show the cause
        </button>
      )}
      {action && <div className="mt-1.5 mb-0.5">{action}</div>}
    </Notice>
  )
}

/** What happened to a span, other than its values: a skip, a question and its answer, its earlier tries. */
export function SpanNotices({ detail }: { detail: SpanDetail }) {
  const { row, notes, question, decision, tries } = detail
  return (
    <>
      {row.status === 'skipped' && <Notice title="Skipped">{notes.skipped}</Notice>}
      {notes.condition && <Notice title="Its condition holds">{notes.condition}</Notice>}
      {row.reused && (
        <Notice tone="ok">Nothing changed here, so the earlier run's result was reused at no cost.</Notice>
      )}
      {row.exhausted && (
        <Notice tone="warn">
          It stopped at its limit of {plural(row.progress?.done ?? 0, 'round')}, and its condition was never met. That
          is no failure: the result has <code>exhausted</code> set.
        </Notice>
      )}
      {notes.resolved && <ResolvedNotice resolved={notes.resolved} />}
      {row.supplied && !notes.resolved && (
        <Notice tone="accent">This result was supplied, and the step did not run.</Notice>
      )}
      {detail.wokenBy === 'person' && !row.suspension && <Notice tone="accent">A person skipped the wait.</Notice>}
      {question && (
        <Block title="Approval">
          <LongText text={question.message} />
          {!decision && row.endedAt === null && (
            <DecisionForm
              key={question.id}
              id={question.id}
              data={question.data}
              isFixed={detail.isHeldCall}
              stickyAnswers
            />
          )}
          {decision && (
            <Notice tone={decision.approved ? 'ok' : 'warn'}>
              {decision.expired ? 'Expired' : decision.approved ? 'Approved' : 'Rejected'}
              {decision.decidedBy && ` by ${decision.decidedBy}`}
              {decision.comment && `: ${decision.comment}`}
            </Notice>
          )}
          {question.notify && <Notifications id={question.id} isPending={!decision && row.endedAt === null} />}
        </Block>
      )}
      {tries.length > 0 && (
        <Block title="Earlier tries">
          {[...tries.entries()].map(([index, { error, at }]) => (
            <div key={index}>
              <p className="text-soft text-xs">
                Try {index + 1} failed {formatDuration(at - row.startedAt)} in, with <code>{error.code}</code>
              </p>
              <LongText text={error.message} />
            </div>
          ))}
        </Block>
      )}
    </>
  )
}
