import { enclosing, pathOf, type SpanNode } from '@skein/engine'
import { lineageOf } from '@skein/engine/journal'
import { valuesOf } from '@skein/store/values'
import type { Org } from '../context.ts'
import { type OpenTrace, spanId } from '../records/read.ts'
import type { SpanDetail } from '../records/views.ts'
import { causeOf } from './analysis.ts'
import { previewOf } from './preview.ts'
import { referenceValuesOf } from './references.ts'
import { ownUsageOf, rowOf } from './rows.ts'

const DETAIL_BYTES = 200_000

function placeOfCause(span: SpanNode): SpanDetail['cause'] {
  const cause = causeOf(span)
  if (!cause) return null
  // A sub-agent made of a model and instructions has no revision: it is a part of the step that delegates to it.
  const [root = cause, ...below] = lineageOf(cause)
  const run = below.findLast(({ type, revision }) => type === 'run' && revision !== undefined) ?? root
  const step = below.findLast((at) => at.type === 'step' && enclosing(at, 'run') === run)
  return { span: cause.id, agent: run.name, step: step?.name ?? null, message: cause.error?.message ?? '' }
}

export async function detailOf(org: Org, { root, journal }: OpenTrace, live: SpanNode): Promise<SpanDetail> {
  // The span may end while its values are read.
  const [row, span] = [rowOf(journal, live), { ...live }]
  const { history: _history, mcpTools: _mcpTools, turn: _turn, logs, replyBody = null, ...notes } = span.notes
  const run = enclosing(span, 'run') ?? span
  const values = valuesOf(org.db)
  const { question, decision } = span.held ?? span
  return {
    row,
    path: pathOf(span),
    run: { id: spanId(root.id, run.id), span: run.id, agent: run.name },
    input: previewOf(await values.read(span.input), DETAIL_BYTES),
    output: previewOf(await values.read(span.output), DETAIL_BYTES),
    references: await referenceValuesOf(org, root, span),
    error: span.error,
    cause: row.status === 'failed' ? placeOfCause(live) : null,
    reply: previewOf(await values.read(replyBody), DETAIL_BYTES),
    warnings: span.warnings,
    ownUsage: ownUsageOf(span),
    tries: [...span.tries],
    notes: { ...notes, ...(logs && { logs: await values.read(logs) }) },
    question: question ? { ...question, data: await values.read(question.data) } : null,
    decision: decision ?? null,
    isHeldCall: span.held !== undefined,
    wokenBy: span.wakeUp?.by ?? null,
    text: (span.status === 'running' && org.app.feed.textOf(root.id, span.id)) || null,
  }
}
