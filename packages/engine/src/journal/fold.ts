import type { Ended, JournalEvent, Started } from './events.ts'
import { addUsage, NO_USAGE, pathOf, type SpanNode } from './span.ts'
import { MAX_WARNINGS } from './warnings.ts'

const NO_TRIES: SpanNode['tries'] = Object.freeze([])
const NO_NOTES: SpanNode['notes'] = Object.freeze({})
const NO_WARNINGS: SpanNode['warnings'] = Object.freeze([])
const UNREPORTED = Object.freeze({ ...NO_USAGE, partial: true })

/** A run's state, folded from its events. The engine resumes from it, and the API and the studio show it. */
export class Trace {
  /** By id. The root run is first. */
  readonly spans: SpanNode[] = []
  /** The spans that wait for a decision, by the approval's id. */
  readonly pending = new Map<string, SpanNode>()
  /** The number of events applied. */
  length = 0
  /** Told of each span that ends, those cancelled by the end of another included. */
  onEnd: ((span: SpanNode) => void) | undefined
  private lastAt = 0

  constructor(events: Iterable<JournalEvent> = []) {
    for (const event of events) this.apply(event)
  }

  get root(): SpanNode | undefined {
    return this.spans[0]
  }

  apply(event: JournalEvent): SpanNode {
    const span = event.type === 'started' ? this.start(event) : this.spans[event.span]
    if (!span) throw new Error(`Event ${this.length} of the journal names the unknown span ${event.span}`)
    switch (event.type) {
      case 'started':
        break
      case 'ended':
        this.end(span, event)
        break
      case 'retried':
        this.closeWork(span, event.at)
        span.tries = [...span.tries, { error: event.error, at: event.at }]
        span.clock = undefined
        break
      case 'sending':
      case 'answered':
        span.sending = event.type === 'sending'
        break
      case 'asked':
        span.question = event.question
        span.decision = undefined
        this.pending.set(event.question.id, span)
        for (let at: SpanNode | undefined = span; at; at = at.parent) at.pending++
        break
      case 'decided':
        span.decision = event.decision
        this.stopWaiting(span)
        break
      case 'noted':
        span.notes = { ...span.notes, ...event.notes }
        break
      case 'warned': {
        const warning = { code: event.code, message: event.message, path: pathOf(span), span: span.id }
        for (let at: SpanNode | undefined = span; at && at.warnings.length < MAX_WARNINGS; at = at.parent)
          at.warnings = [...at.warnings, warning]
        break
      }
      case 'clock':
        stopClock(span, event.at)
        if (event.running) span.clock = { spentMs: span.clock?.spentMs ?? 0, since: event.at }
        break
      case 'resumed':
        for (const open of this.spans) stopClock(open, this.lastAt)
        break
    }
    this.lastAt = event.at
    this.length++
    return span
  }

  private start(event: Started): SpanNode {
    const parent = event.parent === undefined ? undefined : this.spans[event.parent]
    const span: SpanNode = {
      id: event.span,
      parent,
      key: event.key ?? event.name,
      type: event.spanType,
      name: event.name,
      kind: event.kind,
      revision: event.revision,
      status: 'running',
      input: event.input ?? null,
      output: null,
      error: null,
      caught: false,
      reused: false,
      usage: NO_USAGE,
      startedAt: event.at,
      endedAt: null,
      children: [],
      tries: NO_TRIES,
      attempt: parent?.tries.length ?? 0,
      notes: event.notes ?? NO_NOTES,
      warnings: NO_WARNINGS,
      question: undefined,
      decision: undefined,
      pending: 0,
      sending: false,
      doubt: undefined,
      clock: undefined,
    }
    this.spans[event.span] = span
    parent?.children.push(span)
    return span
  }

  private end(span: SpanNode, event: Omit<Ended, 'type' | 'span'>): void {
    this.closeWork(span, event.at)
    span.status = event.status
    span.output = event.output ?? null
    span.error = event.error ?? null
    span.caught = event.caught ?? false
    span.reused = event.reused ?? false
    span.endedAt = event.at
    // A model call that was cut short may have been billed, and reported nothing.
    const usage = span.type === 'model' && event.status === 'cancelled' && !span.reused ? UNREPORTED : event.usage
    if (usage) for (let at: SpanNode | undefined = span; at; at = at.parent) at.usage = addUsage(at.usage, usage)
    this.onEnd?.(span)
  }

  private closeWork(span: SpanNode, at: number): void {
    for (const child of span.children) if (child.status === 'running') this.end(child, { status: 'cancelled', at })
    this.stopWaiting(span)
    stopClock(span, at)
    if (span.sending) for (let above: SpanNode | undefined = span; above; above = above.parent) above.doubt ??= span
    span.sending = false
  }

  private stopWaiting(span: SpanNode): void {
    if (!span.question || !this.pending.delete(span.question.id)) return
    for (let at: SpanNode | undefined = span; at; at = at.parent) at.pending--
  }
}

function stopClock({ clock }: SpanNode, at: number): void {
  if (!clock || clock.since === null) return
  clock.spentMs += Math.max(0, at - clock.since)
  clock.since = null
}
