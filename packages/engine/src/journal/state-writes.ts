import { type Json, toText, valueAt } from '@skein/flow'
import type { ValueReader } from '../values/reader.ts'
import { isRef, onlyAlong } from '../values/ref.ts'
import type { StateWriteType } from './events.ts'
import { enclosing, lineageOf, type SpanNode } from './span.ts'

/** A write that its run did not keep, whose step a replay has reused. `value` is that of the step's result. */
export type ReusedStateWrite = { type: StateWriteType; agent: string; key: string; value: Json }

/** Whether the span's write has no effect unless its root run succeeds. */
export const isPendingWrite = ({ notes: { stateWrite } }: SpanNode) =>
  stateWrite === 'pending-set' || stateWrite === 'pending-add'

/** Whether the root run of this span has kept its pending writes. One that stops at a step has not done all its work. */
export function keptPendingWrites(span: SpanNode): boolean {
  const [root] = lineageOf(span)
  return root?.status === 'succeeded' && !root.notes.partial
}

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
