import type { SpanNode } from '../journal/span.ts'
import { begin } from './begin.ts'
import { abandoned, type Unit } from './unit.ts'

/**
 * Records a result that is taken over, with all below it so that it can be read and taken over again, at no usage. A large
 * one takes several commits, so a resume may find it `begun`.
 */
export async function copy(parent: Unit, source: SpanNode, begun?: SpanNode, under = parent.span): Promise<SpanNode> {
  const { recorder, timeSlice } = parent.runtime
  const { type, name, key, kind, revision, input, notes, status, output, error, caught, children } = source
  const reused = children.length > 0 || undefined
  const span = begun ?? begin(parent, { type, name, key, kind, revision, input, notes, reused }, under)
  for (const [index, child] of children.entries()) {
    const copied = span.children[index]
    if (copied && copied.status !== 'running') continue
    const pause = timeSlice.pauseIfUsedUp()
    if (pause) await parent.yieldThread(pause)
    if (parent.closed) return abandoned()
    await copy(parent, child, copied, span)
  }
  if (parent.closed) return abandoned()

  const at = Math.max(span.startedAt, span.children.at(-1)?.endedAt ?? 0)
  for (const { code, message, span: warned } of source.warnings)
    if (warned === source.id) recorder.record({ type: 'warned', span: span.id, at, code, message })
  if (source.unansweredCall === source) recorder.record({ type: 'sending', span: span.id, at })
  const ending = { output, error: error ?? undefined, caught: caught || undefined, reused: true }
  return recorder.record({
    type: 'ended',
    span: span.id,
    at,
    status: status === 'running' ? 'cancelled' : status,
    ...ending,
  })
}
