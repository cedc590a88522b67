import type { SpanNode } from '@skein/engine'
import type { Scope } from '../../evaluations/context.ts'
import { isoTime } from '../../platform/wire.ts'
import { isWithin, type OpenTrace } from '../../runs/records/read.ts'
import { keyOfSpan } from './keys.ts'
import { shortText } from './short-values.ts'

const MOST_WAITS = 5
const LONGEST_QUESTION = 300

function waitInWords({ suspension, question, held }: SpanNode): string {
  const { type, event = null, until = null } = suspension ?? {}
  if (type === 'approval') return `a person's decision on: ${(held?.question ?? question)?.message}`
  return [event !== null && `the event ${event}`, until !== null && `the time ${isoTime(until)}`]
    .filter(Boolean)
    .join(', or ')
}

/** What the work at and below a span waits for. */
export function waitsWithin({ journal }: OpenTrace, top: SpanNode): string[] {
  const waiting = [...journal.trace.suspended.values()].filter((span) => isWithin(span, top))
  const lines = waiting
    .slice(0, MOST_WAITS)
    .map((span) => `${keyOfSpan(span)} (span ${span.id}) waits for ${shortText(waitInWords(span), LONGEST_QUESTION)}`)
  return waiting.length > MOST_WAITS ? [...lines, `${waiting.length - MOST_WAITS} more wait.`] : lines
}

/** For a run that has not ended. */
export function adviceWhileOpen({ app, slug }: Scope, { root, journal }: OpenTrace) {
  if (root.endedAt !== null) return undefined
  const asking = [...journal.trace.suspended.values()].filter(({ suspension }) => suspension?.type === 'approval')
  const instead = new Set(
    asking.map(({ held }) => (held ? 'the call’s result in effects' : 'the decision in approvals')),
  )
  const takingBack =
    root.source === 'test'
      ? ` To test without them, call cancel_test, and test again with ${[...instead].join(' and ')}.`
      : ''
  const place = `${app.settings.publicUrl ?? ''}/approvals?org=${slug}`
  const next =
    asking.length > 0
      ? `A person decides under Approvals in the studio, at ${place}. No tool can. Tell them, and call read_run afterwards.${takingBack}`
      : root.status !== 'waiting' && 'It has not ended. Call read_run with waitSeconds.'
  return next && { next }
}
