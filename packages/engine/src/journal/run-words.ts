import type { Json } from '@skein/flow'
import type { ValueReader } from '../values/reader.ts'
import type { RunSummary } from './commit.ts'
import { firstWordsOf } from './first-words.ts'
import type { Trace } from './fold.ts'

/** Fills in the summary's `words`. Gives a promise only if it must read, as for what a replay or a retry has copied. */
export function addWords(
  { span, words, endedAt }: RunSummary,
  trace: Trace,
  values: Pick<ValueReader, 'peek' | 'read'>,
): Promise<void> | undefined {
  const { input = null, output = null } = trace.spans[span] ?? {}
  // The root's row got the words of its input as it was created.
  const recorded = [span === 0 ? null : input, endedAt === null ? null : output]
  const add = ([input = null, output = null]: (Json | undefined)[]) =>
    void Object.assign(words, { input: firstWordsOf(input), output: firstWordsOf(output) })
  const atHand = recorded.map((value) => values.peek(value))
  return atHand.includes(undefined) ? Promise.all(recorded.map((value) => values.read(value))).then(add) : add(atHand)
}
