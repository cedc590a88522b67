import { type Limits, limitMessage } from '@skein/flow'
import type { Recorder } from '../journal/recorder.ts'
import type { SpanNode } from '../journal/span.ts'
import { bytesOfDigest } from '../values/ref.ts'
import { failureAt } from './failure.ts'

/** What a span takes in memory beyond the text of its events. */
const SPAN_BYTES = 450

/** An estimate of what one root run holds: its spans with their small values, and the large values of its open work. */
export class RunMemory {
  /** By digest: how many units hold it. They share one copy. */
  private readonly holders = new Map<string, number>()
  private valueBytes = 0

  constructor(
    private readonly recorder: Recorder,
    private readonly limits: Limits,
  ) {}

  count(digest: string, change: 1 | -1): void {
    const holders = (this.holders.get(digest) ?? 0) + change
    if (holders === 0) this.holders.delete(digest)
    else this.holders.set(digest, holders)
    if (holders === (change === 1 ? 1 : 0)) this.valueBytes += change * bytesOfDigest(digest)
  }

  /** Throws a failure that nothing in the run can catch. */
  check(at: SpanNode): void {
    const { recorder, limits } = this
    const bytes = this.valueBytes + recorder.characters + recorder.trace.spans.length * SPAN_BYTES
    if (bytes <= limits.runMemoryBytes) return
    throw failureAt(at, 'limit-exceeded', limitMessage('What this run holds in memory', 'runMemoryBytes', limits), 0)
  }
}
