import { enclosing, type MaybeRef, mapInSlices, pathOf, type SpanNode } from '@skein/engine'
import { valuesOf } from '@skein/store/values'
import type { Org } from '../context.ts'
import { type OpenTrace, spanId } from '../records/read.ts'
import type { SpanDetail } from '../records/views.ts'
import { previewOf } from './preview.ts'
import { ownUsageOf, rowOf } from './rows.ts'

const DETAIL_BYTES = 200_000
const RESULT_BYTES = 8000

export async function detailOf(org: Org, { root, journal }: OpenTrace, live: SpanNode): Promise<SpanDetail> {
  // The span may end while its values are read.
  const [row, span] = [rowOf(journal, live), { ...live }]
  const { history: _history, mcpTools: _mcpTools, turn: _turn, logs, replyBody = null, ...notes } = span.notes
  const run = enclosing(span, 'run') ?? span
  const values = valuesOf(org.db)
  return {
    row,
    path: pathOf(span),
    run: { id: spanId(root.id, run.id), span: run.id, agent: run.name },
    input: previewOf(await values.read(span.input), DETAIL_BYTES),
    output: previewOf(await values.read(span.output), DETAIL_BYTES),
    error: span.error,
    reply: previewOf(await values.read(replyBody), DETAIL_BYTES),
    warnings: span.warnings,
    ownUsage: ownUsageOf(span),
    tries: [...span.tries],
    notes: { ...notes, ...(logs && { logs: await values.read(logs) }) },
    question: span.question ? { ...span.question, data: await values.read(span.question.data) } : null,
    decision: span.decision ?? null,
    wokenBy: span.wakeUp?.by ?? null,
    text: (span.status === 'running' && org.app.feed.textOf(root.id, span.id)) || null,
  }
}

/** A run's input and the results of its own steps, shortened, for showing what a reference would have been. */
export async function resultsOf(org: Org, { journal, top }: OpenTrace) {
  // A copy, since a part of a text keeps the whole in memory.
  const shortened = async (value: MaybeRef) =>
    structuredClone(previewOf(await valuesOf(org.db).read(value), RESULT_BYTES).value)
  const steps = await mapInSlices(top?.children ?? [], async (step) => {
    const { status, error } = rowOf(journal, step)
    const reply = { status: step.notes.replyStatus ?? null, body: await shortened(step.notes.replyBody ?? null) }
    return [step.name, { span: step.id, status, error, reply, output: await shortened(step.output) }] as const
  })
  return { input: await shortened(top?.input ?? {}), steps: Object.fromEntries(steps) }
}
