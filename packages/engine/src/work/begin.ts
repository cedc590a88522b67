import { limitMessage } from '@skein/flow'
import type { SpanType, Started } from '../journal/events.ts'
import type { SpanNode } from '../journal/span.ts'
import { checkMemory, failureAt } from './failure.ts'
import type { Unit } from './unit.ts'

type Beginning = Omit<Started, 'type' | 'span' | 'at' | 'parent' | 'spanType'> & { type: SpanType }

/** Records the start of a span, if the run's limits leave room for one. */
export function begin(parent: Unit, work: Beginning, under = parent.span): SpanNode {
  const { recorder, limits } = parent.runtime
  const id = recorder.trace.spans.length
  if (id >= limits.spansPerRun) {
    throw failureAt(under, 'limit-exceeded', limitMessage('The number of spans in this run', 'spansPerRun', limits), 0)
  }
  checkMemory(parent.runtime, under)
  parent.activate()
  const { type: spanType, name, key, kind, revision, input, notes, reused } = work
  const ownKey = key === name ? undefined : key
  return recorder.record({
    type: 'started',
    span: id,
    at: Date.now(),
    parent: under.id,
    spanType,
    name,
    key: ownKey,
    kind,
    revision,
    input,
    notes,
    reused,
  })
}
