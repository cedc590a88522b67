import type { Notes } from '../journal/events.ts'
import type { SpanNode } from '../journal/span.ts'
import { keptPendingWrites } from '../journal/state-writes.ts'
import { begin } from './begin.ts'
import { PlacedFailure } from './failure.ts'
import type { Unit } from './unit.ts'

/**
 * Records a result that is taken over, with all below it so that it can be read and taken over again, at no usage. A large
 * one takes several commits, so a resume may find it `begun`.
 */
export async function copy(parent: Unit, source: SpanNode, begun?: SpanNode): Promise<SpanNode> {
  const spans = copySpans(parent, source, begun, parent.span)
  let pausing: Unit | undefined
  try {
    for (let next = spans.next(); ; next = spans.next()) {
      if (next.done) return next.value
      const pause = parent.runtime.timeSlice.pauseIfUsedUp()
      if (!pause) continue
      if (!pausing) {
        pausing = parent.fork()
        // Were half of it left out, a replay of this run would do that half again.
        pausing.listen({ closed: () => finishAtOnce(spans) })
      }
      await pausing.yieldThread(pause)
    }
  } finally {
    pausing?.close()
  }
}

function finishAtOnce(spans: Iterator<void, SpanNode>): void {
  try {
    while (!spans.next().done);
  } catch (error) {
    // A limit of the run, which is ending anyway.
    if (!(error instanceof PlacedFailure)) throw error
  }
}

/** A replay must not write what was kept over newer values. */
function notesOfCopy(source: SpanNode): Notes {
  const isKept = source.notes.stateWrite && keptPendingWrites(source)
  return isKept ? { ...source.notes, stateWrite: undefined } : source.notes
}

function* copySpans(
  parent: Unit,
  source: SpanNode,
  begun: SpanNode | undefined,
  under: SpanNode,
): Generator<void, SpanNode> {
  const { recorder } = parent.runtime
  const { type, name, key, kind, revision, input, status, output, arm, error, caught, children } = source
  const reused = children.length > 0 || undefined
  const span =
    begun ?? begin(parent, { type, name, key, kind, revision, input, notes: notesOfCopy(source), reused }, under)
  for (const [index, child] of children.entries()) {
    const copied = span.children[index]
    if (copied && copied.status !== 'running') continue
    yield
    yield* copySpans(parent, child, copied, span)
  }

  const at = Math.max(span.startedAt, span.children.at(-1)?.endedAt ?? 0)
  for (const { code, message, span: warned } of source.warnings)
    if (warned === source.id) recorder.record({ type: 'warned', span: span.id, at, code, message })
  if (source.unansweredCall?.id === source.id) recorder.record({ type: 'sending', span: span.id, at })
  const ending = { output, arm, error: error ?? undefined, caught: caught || undefined, reused: true }
  return recorder.record({
    type: 'ended',
    span: span.id,
    at,
    status: status === 'running' ? 'cancelled' : status,
    ...ending,
  })
}
