import { pauseIfDue, type SpanNode, statusOf } from '@skein/engine'
import { stringifyJson } from '@skein/flow'
import type { LazyPiece } from '../../platform/readers/reader.ts'
import { isoTime, isoTimeOrNull } from '../../platform/wire.ts'
import { spanId } from '../../runs/records/read.ts'
import { depthFirst, groupsToRead, readSpans, type SpanValues } from '../../runs/records/span-values.ts'
import { publicWarnings } from '../../runs/records/views.ts'
import type { SpanFields } from '../../runs/trace/answers.ts'
import type { Org } from '../context.ts'

function publicSpan(rootId: string, span: SpanNode & SpanValues): SpanFields {
  const { type, name, kind, revision, input, output, logs, error, usage, reused, notes, tries } = span
  return {
    id: spanId(rootId, span.id),
    ...{ type, name, kind, status: statusOf(span), revision, input, output, error, usage },
    warnings: publicWarnings(span.warnings),
    startedAt: isoTime(span.startedAt),
    endedAt: isoTimeOrNull(span.endedAt),
    ...(reused && { reused }),
    ...(tries.length > 0 && { tries: tries.map(({ error, at }) => ({ error, at: isoTime(at) })) }),
    supplied: notes.supplied,
    resolved: notes.resolved,
    skipped: notes.skipped,
    condition: notes.condition,
    logs,
    model: notes.model,
    standsInFor: notes.standsInFor,
    unavailable: notes.unavailable,
    embeds: notes.embeds,
    cachedTokens: reused ? undefined : notes.cachedTokens,
  }
}

/** A span and all below it as JSON text, in pieces, because a large trace would not fit in memory. */
export async function* traceAsJson(org: Org, rootId: string, top: SpanNode): AsyncGenerator<LazyPiece | string> {
  /** The spans whose list of children has begun and not ended. */
  const open: number[] = []
  function textOf(span: SpanNode & SpanValues): string {
    let before = ''
    for (; open.length > 0 && open.at(-1) !== span.parent?.id; open.pop()) before += ']}'
    open.push(span.id)
    return `${before}${before && ','}${stringifyJson(publicSpan(rootId, span)).slice(0, -1)},"children":[`
  }
  for (const { spans, bytes } of groupsToRead(depthFirst(top))) {
    yield { bytes, make: async () => (await readSpans(org.db, spans)).map(textOf).join('') }
    await pauseIfDue()
  }
  yield ']}'.repeat(open.length)
}
