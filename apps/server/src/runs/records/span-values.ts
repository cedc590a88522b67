import { bytesOf, type SpanNode } from '@skein/engine'
import type { Json } from '@skein/flow'
import type { OrgDb } from '@skein/store'
import { valuesOf } from '@skein/store/values'

const SPANS_AT_ONCE = 200
const BYTES_AT_ONCE = 256_000

export type SpanValues = { input: Json; output: Json; logs?: string[] }
type WithRefs = Pick<SpanNode, 'input' | 'output' | 'notes'>

/** The same spans with values in place of references. */
export async function readSpans<T extends WithRefs>(db: OrgDb, spans: T[]): Promise<(T & SpanValues)[]> {
  // A span of a live run may change meanwhile.
  const now = spans.map((span) => ({ ...span }))
  const values = await valuesOf(db).readAll<Json>(
    now.flatMap(({ input, output, notes }) => [input, output, notes.logs ?? null]),
  )
  return now.map((span, i) => {
    const [input = null, output = null, logs] = values.slice(3 * i, 3 * i + 3)
    return Object.assign(span, { input, output, logs: (logs ?? undefined) as string[] | undefined })
  })
}

/** Groups spans, so that their values take few queries and are never all in memory. */
export function* groupsToRead<T extends WithRefs>(all: Iterable<T>): Generator<{ spans: T[]; bytes: number }> {
  let group = { spans: [] as T[], bytes: 0 }
  for (const span of all) {
    group.bytes += bytesOf(span.input) + bytesOf(span.output) + bytesOf(span.notes.logs)
    if (group.spans.push(span) < SPANS_AT_ONCE && group.bytes < BYTES_AT_ONCE) continue
    yield group
    group = { spans: [], bytes: 0 }
  }
  if (group.spans.length > 0) yield group
}

/** The span and all below it, each before its children. */
export function* depthFirst(top: SpanNode): Generator<SpanNode> {
  const stack = [top]
  for (let span = stack.pop(); span; span = stack.pop()) {
    yield span
    for (const child of span.children.toReversed()) stack.push(child)
  }
}
