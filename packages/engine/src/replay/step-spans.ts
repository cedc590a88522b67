import { KINDS } from '@skein/flow'
import { hasMembers, type SpanNode } from '../journal/span.ts'

/** The span of a group that runs once. */
export const isPlainGroup = (span: SpanNode) =>
  span.type === 'step' && span.kind !== undefined && KINDS[span.kind].holdsSteps && !hasMembers(span)

/**
 * The newest span of each step of a run or of a member, by name, with those within groups that run once. So a step is
 * found again after it has been moved into such a group, or out of one.
 */
export function stepSpansIn(holder: SpanNode, spans = new Map<string, SpanNode>()): Map<string, SpanNode> {
  for (const child of holder.children) {
    if (child.type === 'step') spans.set(child.key, child)
    if (isPlainGroup(child)) stepSpansIn(child, spans)
  }
  return spans
}
