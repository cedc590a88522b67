import { type JournalEvent, type SpanNode, Trace } from '@skein/engine/journal'

/** Takes a span, or an event that may hold its notes. */
export const isSimulatedCall = (call: SpanNode | JournalEvent) =>
  'notes' in call && call.notes?.model?.provider === 'simulated'

/** The committed events of a root run and their fold, for readers. It never holds what is not on disk. */
export class FoldedJournal {
  readonly events: JournalEvent[] = []
  readonly trace = new Trace()
  /** The spans with a simulated model call at or below them. */
  readonly simulated = new Set<SpanNode>()
  /** By span: the journal's length after the last change at or below it. */
  private readonly changedAt: number[] = []

  constructor() {
    this.trace.observer = { spanEnded: (span) => this.touch(span) }
  }

  /** Skips the events that it has, and ignores those that would leave a gap. */
  append(events: readonly JournalEvent[], offset: number): void {
    if (offset > this.events.length) return
    for (const event of events.slice(this.events.length - offset)) {
      this.events.push(event)
      const span = this.trace.apply(event)
      this.touch(span)
      if (!isSimulatedCall(event)) continue
      for (let at: SpanNode | undefined = span; at; at = at.parent) this.simulated.add(at)
    }
  }

  /** At most `limit` of the spans changed by events from `offset` on, the shallowest first. */
  changedSince(offset: number, limit: number): { spans: SpanNode[]; partial: boolean } {
    const changed = (span: SpanNode) => (this.changedAt[span.id] ?? 0) > offset
    const spans = this.trace.root && changed(this.trace.root) ? [this.trace.root] : []
    for (const span of spans) {
      for (const child of span.children) {
        if (!changed(child)) continue
        if (spans.length === limit) return { spans, partial: true }
        spans.push(child)
      }
    }
    return { spans, partial: false }
  }

  private touch(span: SpanNode): void {
    for (let at: SpanNode | undefined = span; at; at = at.parent) this.changedAt[at.id] = this.events.length
  }
}
