import { JournalCodec } from './codec.ts'
import { Trace } from './fold.ts'

/** The fold of a stored journal, and the length of its rows. */
export type FoldedRows = { trace: Trace; characters: number }

/** Yields after each row, for `finishInSlices`. */
export function* foldRows(rows: Iterable<string>): Generator<void, FoldedRows> {
  const [codec, folded] = [new JournalCodec(), { trace: new Trace(), characters: 0 }]
  for (const row of rows) {
    for (const event of codec.decode(row)) folded.trace.apply(event)
    folded.characters += row.length
    yield
  }
  return folded
}
