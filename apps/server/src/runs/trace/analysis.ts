import type { SpanNode } from '@skein/engine/journal'

/** Follows a failed span's error down to the span that caused it. */
export function causeOf(span: SpanNode): SpanNode | undefined {
  if (span.status !== 'failed') return undefined
  const cause = span.children.findLast(
    ({ status, caught, error }) => status === 'failed' && !caught && error?.code === span.error?.code,
  )
  return (cause && causeOf(cause)) ?? span
}

/**
 * The spans that set the run's duration. At each level it is the child that ended last, then the one that ended last
 * before that began, and so on back.
 */
export function criticalPathOf(root: SpanNode): number[] {
  const path = [root]
  const endOf = (span: SpanNode) => span.endedAt ?? Number.MAX_SAFE_INTEGER
  for (const span of path) {
    const ran = span.children.filter(({ status }) => status !== 'skipped')
    let next: SpanNode | undefined
    for (const child of ran.sort((a, b) => endOf(b) - endOf(a) || b.id - a.id)) {
      if (next && (endOf(child) > next.startedAt || child.id > next.id)) continue
      path.push(child)
      next = child
    }
  }
  return path.map(({ id }) => id)
}
