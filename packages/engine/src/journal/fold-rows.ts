import { JournalCodec } from './codec.ts'
import { Trace } from './fold.ts'
import { type UsageCount, UsageCounter } from './usage-counts.ts'

/** The fold of a stored journal, and the length of its rows. */
export type FoldedRows = { trace: Trace; characters: number }

/** Yields after each row, for `finishInSlices`. */
export function* foldRows(rows: Iterable<string>, trace = new Trace()): Generator<void, FoldedRows> {
  const [codec, folded] = [new JournalCodec(), { trace, characters: 0 }]
  for (const row of rows) {
    for (const event of codec.decode(row)) folded.trace.apply(event)
    folded.characters += row.length
    yield
  }
  return folded
}

/** What the commits of a stored journal counted, or would have. A row is one commit. */
export function* countJournal(rows: Iterable<string>): Generator<void, { trace: Trace; counts: UsageCount[] }> {
  const trace = new Trace()
  const counts: UsageCount[] = []
  let counter = new UsageCounter()
  trace.observer = { spanEnded: (span, usage) => counter.spanEnded(span, usage) }
  for (const _ of foldRows(rows, trace)) {
    counts.push(...counter.counts)
    counter = new UsageCounter()
    yield
  }
  return { trace, counts }
}

/** The model calls and nested runs that were cut short when a run was ended without its journal being read. */
export function countsOfOutsideEnd({ root, spans }: Trace): UsageCount[] {
  const counter = new UsageCounter()
  for (const span of spans)
    if (span !== root && span.status === 'cancelled' && span.endedAt === root?.endedAt)
      counter.spanEnded(span, span.type === 'model' ? span.usage : undefined)
  return counter.counts
}
