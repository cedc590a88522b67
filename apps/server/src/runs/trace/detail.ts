import { enclosing, pathOf, type SpanNode } from '@skein/engine'
import type { Org } from '../context.ts'
import { type OpenTrace, spanId } from '../records/read.ts'
import type { SpanDetail } from '../records/views.ts'
import { previewOf } from './preview.ts'
import { ownUsageOf, rowOf } from './rows.ts'

const DETAIL_BYTES = 200_000
const RESULT_BYTES = 8000

export function detailOf(org: Org, { root, journal }: OpenTrace, span: SpanNode): SpanDetail {
  const { history: _history, mcpTools: _mcpTools, ...notes } = span.notes
  const run = enclosing(span, 'run') ?? span
  return {
    row: rowOf(journal, span),
    path: pathOf(span),
    run: { id: spanId(root.id, run.id), span: run.id, agent: run.name },
    input: previewOf(span.input, DETAIL_BYTES),
    output: previewOf(span.output, DETAIL_BYTES),
    error: span.error,
    warnings: span.warnings,
    ownUsage: ownUsageOf(span),
    tries: [...span.tries],
    notes,
    question: span.question ?? null,
    decision: span.decision ?? null,
    wokenBy: span.wakeUp?.by ?? null,
    text: (span.status === 'running' && org.app.feed.textOf(root.id, span.id)) || null,
  }
}

/** A run's input and the results of its own steps, shortened, for showing what a reference would have been. */
export function resultsOf({ journal, top }: OpenTrace) {
  const steps = (top?.children ?? []).map((step) => {
    const { status, error } = rowOf(journal, step)
    return [step.name, { span: step.id, status, error, output: previewOf(step.output, RESULT_BYTES).value }] as const
  })
  return { input: previewOf(top?.input ?? {}, RESULT_BYTES).value, steps: Object.fromEntries(steps) }
}
