import { type Json, KINDS, type Kind, type Limits, limitMessage } from '@skein/flow'
import type { Notes, SpanType } from '../journal/events.ts'
import { measure } from '../journal/measure.ts'
import type { SpanNode } from '../journal/span.ts'
import { CallError } from '../ports.ts'
import { isRef } from '../values/ref.ts'
import { begin } from './begin.ts'
import { copy } from './copy.ts'
import { PlacedFailure, place, replyOf } from './failure.ts'
import { abandoned, Unit } from './unit.ts'

/** What a replay does with the span at the same address: take its result, look below it, or ignore it. */
export type ReplayAction = 'reuse' | 'descend' | 'fresh'

export type Work = {
  type: SpanType
  name: string
  /** Unique under the parent, and the same on every try. The name by default. */
  key?: string
  kind?: Kind
  revision?: number | null
  input?: Json
  notes?: Notes
  /** It only holds the members, which do what its `kind` does. */
  isLoop?: boolean
  /** Whether a failure is handled here. The span is then given back as failed. */
  catches?(failure: PlacedFailure, span: SpanNode): boolean
  /** Whether the result of an earlier try is kept. */
  keeps?(span: SpanNode): boolean
  /** `sourceInput` is the value of the source's input. */
  replay?(source: SpanNode, sourceInput: Json): ReplayAction
}

export type Body = (unit: Unit) => Json | Promise<Json>

/** A step may read several results, so its filled-in settings may be this many times the size of one. */
export const INPUT_FACTOR = 4

/** Whether the result is kept when work around it is tried again or replayed. */
export const isKept = ({ status, caught }: SpanNode) => status === 'succeeded' || status === 'skipped' || caught

/**
 * Look up, run, record: the one way in which any unit of work happens. Crash recovery, retries, waking from a suspension
 * and replay are all the look-up finding something.
 */
export async function perform(parent: Unit, work: Work, body: Body): Promise<SpanNode> {
  const { runtime } = parent
  const pause = runtime.recorder.isBehind ? runtime.recorder.flush() : runtime.timeSlice.pauseIfUsedUp()
  if (pause) await parent.yieldThread(pause)
  if (parent.closed) return abandoned()

  const key = work.key ?? work.name
  const recorded = parent.recorded(key)
  const [latest] = recorded
  const current = currentOf(parent, key)
  if (current && current.status !== 'running') return settled(current)
  if (!current && latest && (work.keeps ?? isKept)(latest))
    return latest.parent === parent.span ? latest : copy(parent, latest)

  const earlier = runtime.replay?.spanAt(parent, work.type, key)
  const copied = current?.reused ? (recorded[1] ?? earlier) : undefined
  if (copied) return copy(parent, copied, current)
  const compared = earlier && work.replay ? earlier.input : null
  const earlierInput = isRef(compared) ? await parent.read(compared) : compared
  if (parent.closed) return abandoned()
  const source = earlier && runtime.replay?.match(earlier, earlierInput, work)
  if (!current && !latest && source?.action === 'reuse') return copy(parent, withCondition(source.span, work))

  // A group's input is all that its steps read, and each of those is held to the limit.
  const fitsInput =
    (work.kind && KINDS[work.kind].holdsSteps) ||
    measure(work.input ?? null).bytes <= INPUT_FACTOR * runtime.limits.resultBytes
  // Work that has begun got its override then. A stubbed call ends in the commit in which it begins.
  const override = current || work.notes?.supplied ? undefined : runtime.replay?.overrideOf(parent, work)
  const noted = override?.notes ? { ...work, notes: { ...work.notes, ...override.notes } } : work
  const span = current ?? begin(parent, fitsInput ? noted : { ...noted, input: null })
  const unit = new Unit(runtime, parent, span, current ? recorded.slice(1) : recorded, source?.span)
  unit.input = work.input ?? null
  const refuseInput = () => refuseSize('The filled-in input', runtime.limits)
  return runBody(unit, override?.body ?? (fitsInput ? body : refuseInput), work.catches)
}

/** A step's result may be reused though its `if` has changed, or now holds for other values. */
const withCondition = (span: SpanNode, { notes }: Work): SpanNode =>
  span.notes.condition === notes?.condition ? span : { ...span, notes: { ...span.notes, condition: notes?.condition } }

/** The span that the parent's present try has under this key from before a resume. */
export function currentOf(parent: Unit, key: string): SpanNode | undefined {
  const [latest] = parent.recorded(key)
  return latest?.parent === parent.span && latest.attempt === parent.span.tries.length ? latest : undefined
}

/** Runs the body of a span that has begun, and records how it ended. */
export async function runBody(unit: Unit, body: Body, catches?: Work['catches']): Promise<SpanNode> {
  const { span, runtime } = unit
  try {
    // The root's input is read by the steps that use it.
    if (span.parent) unit.hold(span.input)
    const output = await body(unit)
    if (unit.closed) return abandoned()
    checkSize(output, 'The result', runtime.limits)
    unit.end({ status: 'succeeded', output, reused: runtime.replay?.isMadeOfReused(span) || undefined })
  } catch (error) {
    if (unit.closed) return abandoned()
    unit.close()
    const placed = place(error, span, runtime.onFault)
    const caught = catches?.(placed, span) || undefined
    const notes = { ...placed.reply, ...(caught && placed.notes) }
    if (Object.keys(notes).length > 0) runtime.recorder.record({ type: 'noted', span: span.id, at: Date.now(), notes })
    placed.reply = replyOf(span)
    unit.end({ status: 'failed', error: placed.failure, caught })
    if (!caught) throw placed
  }
  return span
}

export function skip(parent: Unit, work: Work, reason: string): void {
  if (parent.closed || parent.recorded(work.name)[0]?.parent === parent.span) return
  const { id, startedAt } = begin(parent, { ...work, notes: { skipped: reason } })
  parent.runtime.recorder.record({ type: 'ended', span: id, at: startedAt, status: 'skipped' })
}

export function checkSize(value: Json, subject: string, limits: Limits): void {
  const { bytes, depth } = measure(value)
  if (depth > limits.jsonDepth)
    throw new CallError('limit-exceeded', limitMessage(`${subject}'s nesting`, 'jsonDepth', limits))
  if (bytes > limits.resultBytes) refuseSize(subject, limits)
}

function refuseSize(subject: string, limits: Limits): never {
  throw new CallError('limit-exceeded', limitMessage(subject, 'resultBytes', limits))
}

export function settled(span: SpanNode): SpanNode {
  if (span.error && !span.caught) throw Object.assign(new PlacedFailure(span.error), { reply: replyOf(span) })
  return span
}
