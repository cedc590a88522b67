import type { RunMemory } from '../memory/run-memory.ts'
import type { ExecutionOptions } from '../run-request.ts'
import { refIfLarge } from '../values/pack.ts'
import type { ValueReader } from '../values/reader.ts'
import { bytesOfDigest, isRef, type MaybeRef, type ValueRef } from '../values/ref.ts'
import { JournalCodec } from './codec.ts'
import type { AskedApproval, Commit, InboxMessage, PlacedSuspension } from './commit.ts'
import { mapEventValues } from './event-values.ts'
import type { JournalEvent } from './events.ts'
import { Trace } from './fold.ts'
import { addWords } from './run-words.ts'
import { armOf, pathOf, type SpanNode } from './span.ts'
import { keptPendingWrites, reusedWritesOf } from './state-writes.ts'
import { agentRunOf, askedApproval, isAgentRun, summarize } from './summary.ts'
import { endedTurnsOf } from './turns.ts'
import { modelUseOf, UsageCounter } from './usage-counts.ts'

export type RecorderOwner = {
  /** Asked as a commit is made, with the suspensions that it begins. */
  shouldPark(begun: readonly PlacedSuspension[]): boolean
  committed(commit: Commit, inbox: InboxMessage[]): void
  lost(error: unknown): void
}

/** Past this, work that needs no disk waits for it all the same. */
const MOST_UNSTORED_BYTES = 8 * 1024 * 1024
/** What a span takes in memory beyond the text of its events. */
const SPAN_BYTES = 450

class Batch {
  readonly events: JournalEvent[] = []
  readonly refs: ValueRef[] = []
  readonly runs = new Set<SpanNode>()
  readonly usage = new UsageCounter()
  readonly reusedWrites: SpanNode[] = []
  readonly suspended: PlacedSuspension[] = []
  readonly asked: AskedApproval[] = []
  readonly woken: string[] = []
  readonly withdrawn: string[] = []
  readonly consumed: string[] = []
  readonly waiting: (() => void)[] = []
  /** The large values that it keeps in memory until it is stored. */
  readonly digests = new Set<string>()
  valueBytes = 0
}

/**
 * Applies events to the trace at once, and stores them soon after. A batch is cut only between turns of the event loop,
 * so all that follows from one outside answer, such as a failure and the end of the run, is stored together or not at all.
 * The trace gets references in place of large values, and so holds none once they are stored.
 */
export class Recorder {
  readonly trace: Trace
  private readonly codec = new JournalCodec()
  private stopping: AbortController | undefined
  private open: Batch | undefined
  private storing: Batch | undefined
  private stopped = false

  constructor(
    private readonly options: Pick<
      ExecutionOptions,
      'request' | 'recorded' | 'journal' | 'ports' | 'retryWhileStoreIsDown'
    >,
    private readonly memory: RunMemory,
    private readonly owner: RecorderOwner,
  ) {
    this.trace = options.recorded?.trace ?? new Trace()
    memory.traceBytes += (options.recorded?.characters ?? 0) + this.trace.spans.length * SPAN_BYTES
    this.trace.observer = {
      spanEnded: (span, usage) => {
        this.batch().usage.spanEnded(span, usage)
        const run = isAgentRun(span) || modelUseOf(span, usage) ? agentRunOf(span) : undefined
        if (run?.parent) this.batch().runs.add(run)
        if (options.request.replay && span.notes.stateWrite && span.reused && span.status === 'succeeded')
          this.batch().reusedWrites.push(span)
      },
      suspensionBegan: (span, suspension) =>
        this.batch().suspended.push({ ...suspension, span: span.id, path: pathOf(span) }),
      suspensionEnded: ({ key }, how) => this.batch()[how].push(key),
    }
  }

  get isIdle(): boolean {
    return !this.open && !this.storing
  }

  get isBehind(): boolean {
    return (this.open?.valueBytes ?? 0) > MOST_UNSTORED_BYTES
  }

  record(given: JournalEvent): SpanNode {
    const event = mapEventValues(given, this.withRef)
    if (given.type === 'ended' && event.type === 'ended' && event !== given)
      event.arm ??= armOf(this.trace.spans[given.span]?.kind, given.output)
    const span = this.trace.apply(event)
    const batch = this.batch()
    batch.events.push(event)
    if (event.type === 'started') this.memory.traceBytes += SPAN_BYTES
    if (event.type === 'started' && span.parent && isAgentRun(span)) batch.runs.add(span)
    if (event.type === 'asked') batch.asked.push(askedApproval(span, event.question, event.at))
    return span
  }

  consume(messageId: string): void {
    this.batch().consumed.push(messageId)
  }

  /** Makes a commit even if nothing was recorded. */
  requestCommit(): void {
    this.batch()
  }

  /** Resolves once all that was recorded so far is on disk, and never if the run is lost. */
  flush(): Promise<void> {
    const batch = this.open ?? this.storing
    return batch ? new Promise((stored) => batch.waiting.push(stored)) : Promise.resolve()
  }

  stop(): void {
    this.stopped = true
    this.stopping?.abort()
  }

  private readonly withRef = (given: MaybeRef): MaybeRef => {
    const value = refIfLarge(given)
    if (!isRef(value)) return value
    const batch = this.batch()
    batch.refs.push(value)
    for (const { digest } of value.unstored) {
      if (batch.digests.has(digest)) continue
      batch.digests.add(digest)
      batch.valueBytes += bytesOfDigest(digest)
      this.memory.hold(digest)
    }
    this.options.ports.values.remember(value)
    return value
  }

  /** For what a commit needs beside its events. An outage delays it, as it does the commit. */
  private readonly values: Pick<ValueReader, 'peek' | 'read'> = {
    peek: (value) => this.options.ports.values.peek(value),
    read: (value) => {
      const { ports, retryWhileStoreIsDown } = this.options
      if (!isRef(value) || !retryWhileStoreIsDown) return ports.values.read(value)
      this.stopping ??= new AbortController()
      return retryWhileStoreIsDown(() => ports.values.read(value), this.stopping.signal)
    },
  }

  private batch(): Batch {
    if (!this.open) {
      this.open = new Batch()
      if (!this.storing) this.storeSoon()
    }
    return this.open
  }

  private storeSoon(): void {
    setImmediate(() => this.store().catch((error) => this.owner.lost(error)))
  }

  private async store(): Promise<void> {
    const batch = this.open
    const { root } = this.trace
    if (!batch || !root || this.stopped) return
    this.open = undefined
    this.storing = batch
    const { request, journal } = this.options
    const { events, refs, suspended, asked, woken, withdrawn, consumed } = batch
    const commit: Commit = {
      offset: this.trace.length - events.length,
      events,
      row: events.length > 0 ? this.codec.encode(events) : null,
      refs,
      root: summarize(request.id, root),
      nested: [...batch.runs].map((span) => summarize(request.id, span)),
      counts: batch.usage.counts,
      suspended,
      asked,
      woken,
      withdrawn,
      turns: [],
      consumed,
      park: this.owner.shouldPark(suspended),
    }
    this.memory.traceBytes += commit.row?.length ?? 0
    for (const run of [commit.root, ...commit.nested]) {
      const reading = addWords(run, this.trace, this.values)
      if (reading) await reading
    }
    if (this.trace.hasPendingState)
      commit.pendingState = {
        reused: await reusedWritesOf(batch.reusedWrites, this.values),
        isKept: keptPendingWrites(root),
      }
    // A replay of a run that succeeded repeats a turn that the session has had.
    if (
      commit.root.endedAt !== null &&
      request.sessionId !== null &&
      request.replay?.trace.root?.status !== 'succeeded'
    )
      commit.turns = await endedTurnsOf(this.trace, this.values)
    const { inbox } = await journal.commit(commit)
    for (const ref of refs) ref.unstored = []
    for (const digest of batch.digests) this.memory.release(digest)
    this.storing = undefined
    if (this.stopped) return
    if (this.open) this.storeSoon()
    this.owner.committed(commit, inbox)
    for (const stored of batch.waiting) stored()
  }
}
