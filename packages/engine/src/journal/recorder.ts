import type { ExecutionOptions } from '../run-request.ts'
import { decodeJournal, JournalCodec } from './codec.ts'
import type { AskedApproval, Commit, InboxMessage, PlacedSuspension } from './commit.ts'
import type { JournalEvent } from './events.ts'
import { Trace } from './fold.ts'
import { pathOf, type SpanNode } from './span.ts'
import { askedApproval, isAgentRun, summarize } from './summary.ts'
import { endedTurnsOf } from './turns.ts'

export type RecorderOwner = {
  /** Asked as a commit is made, with the suspensions that it begins. */
  shouldPark(begun: readonly PlacedSuspension[]): boolean
  committed(commit: Commit, inbox: InboxMessage[]): void
  lost(error: unknown): void
}

class Batch {
  readonly events: JournalEvent[] = []
  readonly runs = new Set<SpanNode>()
  readonly suspended: PlacedSuspension[] = []
  readonly asked: AskedApproval[] = []
  readonly woken: string[] = []
  readonly withdrawn: string[] = []
  readonly consumed: string[] = []
  readonly waiting: (() => void)[] = []
}

/**
 * Applies events to the trace at once, and stores them soon after. A batch is cut only between turns of the event loop,
 * so all that follows from one outside answer, such as a failure and the end of the run, is stored together or not at all.
 */
export class Recorder {
  readonly trace: Trace
  private readonly codec = new JournalCodec()
  private open: Batch | undefined
  private storing: Batch | undefined
  private stopped = false

  constructor(
    private readonly options: Pick<ExecutionOptions, 'request' | 'rows' | 'journal'>,
    private readonly owner: RecorderOwner,
  ) {
    this.trace = new Trace(decodeJournal(options.rows, this.codec))
    this.trace.observer = {
      spanEnded: (span) => {
        if (span.parent && isAgentRun(span)) this.batch().runs.add(span)
      },
      suspensionBegan: (span, suspension) =>
        this.batch().suspended.push({ ...suspension, span: span.id, path: pathOf(span) }),
      suspensionEnded: ({ key }, how) => this.batch()[how].push(key),
    }
  }

  get isIdle(): boolean {
    return !this.open && !this.storing
  }

  record(event: JournalEvent): SpanNode {
    const span = this.trace.apply(event)
    const batch = this.batch()
    batch.events.push(event)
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
    const { events, suspended, asked, woken, withdrawn, consumed } = batch
    const commit: Commit = {
      offset: this.trace.length - events.length,
      events,
      row: events.length > 0 ? this.codec.encode(events) : null,
      root: summarize(request.id, root),
      nested: [...batch.runs].map((span) => summarize(request.id, span)),
      suspended,
      asked,
      woken,
      withdrawn,
      // A replay of a run that succeeded repeats a turn that the session has had.
      turns:
        request.sessionId === null || request.replay?.trace.root?.status === 'succeeded'
          ? []
          : endedTurnsOf(this.trace),
      consumed,
      park: this.owner.shouldPark(suspended),
    }
    const { inbox } = await journal.commit(commit)
    this.storing = undefined
    if (this.stopped) return
    if (this.open) this.storeSoon()
    this.owner.committed(commit, inbox)
    for (const stored of batch.waiting) stored()
  }
}
