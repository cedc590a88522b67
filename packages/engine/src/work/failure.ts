import { limitMessage, ValueError } from '@skein/flow'
import type { Failure, Notes } from '../journal/events.ts'
import { enclosing, pathOf, type SpanNode } from '../journal/span.ts'
import { CallError } from '../ports.ts'
import type { Runtime } from './runtime.ts'

/** A failure that has its place in the trace. Each span above passes the same one on. */
export class PlacedFailure extends Error {
  /** What the span that catches it notes of its cause. */
  notes: Pick<Notes, 'turnedDown' | 'secretMissing'> | undefined
  /** What every span that fails with it notes. */
  reply: Pick<Notes, 'replyStatus' | 'replyBody' | 'retryAfterMs'> | undefined

  constructor(
    readonly failure: Failure,
    /** A budget or limit of the run at this depth. Nothing within that run can catch it. */
    readonly bindsDepth?: number,
  ) {
    super(failure.message)
  }

  isCatchableAt(depth: number): boolean {
    return this.bindsDepth === undefined || depth < this.bindsDepth
  }
}

/** The reply that a span failed with, in which a large body is a reference by now. */
export const replyOf = ({ notes: { replyStatus, replyBody, retryAfterMs } }: SpanNode): PlacedFailure['reply'] => ({
  ...(replyStatus !== undefined && { replyStatus, replyBody }),
  ...(retryAfterMs !== undefined && { retryAfterMs }),
})

const replyIn = ({ reply, busy }: CallError): PlacedFailure['reply'] => ({
  ...(reply && { replyStatus: reply.status, replyBody: reply.body }),
  ...(busy?.retryAfterMs !== undefined && { retryAfterMs: busy.retryAfterMs }),
})

export function failureAt(span: SpanNode, code: string, message: string, bindsDepth?: number): PlacedFailure {
  // A tool's failure is told to the model, which knows nothing of steps.
  const step =
    span.type === 'run' || span.type === 'tool' || span.parent?.type === 'tool' ? undefined : enclosing(span, 'step')
  return new PlacedFailure(
    { code, message: step ? `Step ${step.name}: ${message}` : message, path: pathOf(span) },
    bindsDepth,
  )
}

/** Nothing within the run can catch this. */
export function checkMemory({ memory, limits }: Pick<Runtime, 'memory' | 'limits'>, span: SpanNode): void {
  if (memory.bytes <= limits.runMemoryBytes) return
  const limit = limitMessage('What this run holds in memory', 'runMemoryBytes', limits)
  const advice =
    memory.traceBytes * 2 > memory.bytes
      ? 'Split its work among several runs'
      : 'Work on fewer large values at once, counting those of steps that wait'
  throw failureAt(span, 'limit-exceeded', `${limit}. ${advice}`, 0)
}

export function place(error: unknown, span: SpanNode, onFault?: (error: unknown) => void): PlacedFailure {
  if (error instanceof PlacedFailure) return error
  if (error instanceof CallError)
    return Object.assign(
      // The organization's budget binds the root run, as that run's own does.
      failureAt(span, error.code, error.message, error.code === 'over-budget' ? 0 : undefined),
      error.turnedDown && { notes: { turnedDown: true } },
      { reply: replyIn(error) },
    )
  if (error instanceof ValueError)
    return Object.assign(
      failureAt(span, error.code, error.message),
      error.secretMissing && { notes: { secretMissing: true } },
    )
  onFault?.(error)
  return failureAt(span, 'internal-error', "Skein met a fault of its own. The server's log has the details")
}

/** Whether a call at or below the span may have had its effect, counting those still in flight. */
export function hasUnansweredCall(span: SpanNode): boolean {
  return (
    span.unansweredCall !== undefined ||
    span.sending ||
    span.children.some((child) => child.status === 'running' && hasUnansweredCall(child))
  )
}

/** No model may go on after such a call, even one that a sub-agent caught, since it could make it again. */
export function failIfCallUnanswered({ unansweredCall }: SpanNode): void {
  if (!unansweredCall) return
  throw unansweredCall.error
    ? new PlacedFailure(unansweredCall.error)
    : failureAt(unansweredCall, 'interrupted', 'The call was sent and then aborted, so it may have had its effect')
}
