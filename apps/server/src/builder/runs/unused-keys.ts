import { pauseIfDue, type SpanNode, stubPlaceOf } from '@skein/engine'
import { KINDS } from '@skein/flow'
import { type CaseStubs, keyFinderOf } from '../../runs/records/effect-stubs.ts'

/** The keys, such as `effects.send`, that no call, wait or approval of the run has taken its result from. */
export async function unusedKeys(spans: readonly SpanNode[], { effects = {}, approvals = {} }: CaseStubs) {
  const [findEffect, findDecision] = [keyFinderOf(effects), keyFinderOf(approvals)]
  const [leftEffects, leftApprovals] = [new Set(Object.keys(effects)), new Set(Object.keys(approvals))]
  for (const span of spans) {
    if (leftEffects.size + leftApprovals.size === 0) break
    // An event that is supplied as not coming leaves no note of that.
    if (!span.notes.supplied && span.notes.event === undefined) continue
    const place = stubPlaceOf(span)
    if (span.decision) leftApprovals.delete(findDecision(place) ?? '')
    if (!(span.kind && KINDS[span.kind].asksApproval)) leftEffects.delete(findEffect(place) ?? '')
    await pauseIfDue()
  }
  return [...[...leftEffects].map((key) => `effects.${key}`), ...[...leftApprovals].map((key) => `approvals.${key}`)]
}
