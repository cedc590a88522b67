import { type Json, toText, valueAt } from '@skein/flow'
import type { ValueReader } from '../values/reader.ts'
import { isRef, onlyAlong } from '../values/ref.ts'
import type { StateWriteType } from './events.ts'
import { enclosing, type SpanNode } from './span.ts'

/** A write of a run that did not succeed, whose step a replay has reused. `value` is that of the step's result. */
export type ReusedStateWrite = { type: StateWriteType; agent: string; key: string; value: Json }

/** Whether the span's write has no effect unless its root run succeeds. */
export const isPendingWrite = ({ notes: { stateWrite } }: SpanNode) =>
  stateWrite === 'pending-set' || stateWrite === 'pending-add'

export async function reusedWritesOf(
  spans: readonly SpanNode[],
  values: Pick<ValueReader, 'read'>,
): Promise<ReusedStateWrite[]> {
  const writes: ReusedStateWrite[] = []
  for (const span of spans) {
    const { input, output, notes } = span
    if (!notes.stateWrite) continue
    const key = valueAt(await values.read(isRef(input) ? onlyAlong(input, [['key']]) : input), ['key']) ?? null
    const value = valueAt(await values.read(output), ['value']) ?? null
    writes.push({ type: notes.stateWrite, agent: enclosing(span, 'run')?.name ?? '', key: toText(key), value })
  }
  return writes
}
