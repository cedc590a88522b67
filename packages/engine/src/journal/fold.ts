import { countDelay, startClock, stopClock } from './clock.ts'
import type { Ended, JournalEvent, Started, Suspension, Usage, WakeUp } from './events.ts'
import { addUsage, armOf, NO_USAGE, pathOf, type SpanNode, usageAbove } from './span.ts'
import { agentRunOf } from './summary.ts'
import { modelUseOf } from './usage-counts.ts'
import { MAX_WARNINGS } from './warnings.ts'

const NO_TRIES: SpanNode['tries'] = Object.freeze([])
const NO_NOTES: SpanNode['notes'] = Object.freeze({})
const NO_WARNINGS: SpanNode['warnings'] = Object.freeze([])
const UNREPORTED = Object.freeze({ ...NO_USAGE, partial: true })

/** Told of what follows from an event, such as the spans that are cancelled by the end of another. */
export type TraceObserver = {
  /** `usage` is its own. */
  spanEnded(span: SpanNode, usage: Usage | undefined): void
  suspensionBegan?(span: SpanNode, suspension: Suspension): void
  /** It is `withdrawn` if its work was closed before any message came. */
  suspensionEnded?(suspension: Suspension, how: 'woken' | 'withdrawn'): void
}

/** A run's state, folded from its events. The engine resumes from it, and the API and the studio show it. */
export class Trace {
  /** By id. The root run is first. */
  readonly spans: SpanNode[] = []
  /** The spans that wait, and what ended each wait that had no question, by the suspension's key. */
  readonly suspended = new Map<string, SpanNode>()
  readonly wakeUps = new Map<string, WakeUp>()
  /** The number of events applied. */
  length = 0
  /** Whether any span has the note `stateWrite`. */
  hasPendingState = false
  observer: TraceObserver | undefined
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
        span.tries = [...span.tries, { error: event.error, at: event.at, retryAfterMs: event.retryAfterMs }]
        span.clock = undefined
        span.wakeUp = undefined
        // An approval is for one try, and a rejection for all.
        if (span.held && span.held.decision?.approved !== false) span.held = undefined
        break
      case 'sending':
      case 'answered':
        span.sending = event.type === 'sending'
        break
      case 'suspended':
        this.suspend(span, event.suspension)
        break
      case 'woken':
        span.wakeUp = event.wakeUp
        if (span.suspension) this.wakeUps.set(span.suspension.key, event.wakeUp)
        this.endSuspension(span, event.at, 'woken')
        break
      case 'asked':
        if (event.holdsCall) span.held = { question: event.question }
        else Object.assign(span, { question: event.question, decision: undefined })
        this.suspend(span, { key: event.question.id, type: 'approval', until: event.question.expiresAt, event: null })
        break
      case 'decided':
        if (span.held && !span.held.decision) span.held = { ...span.held, decision: event.decision }
        else span.decision = event.decision
        this.endSuspension(span, event.at, 'woken')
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
        if (event.running) startClock(span, event.at)
        else stopClock(span, event.at)
        break
      case 'resumed':
        for (const open of this.spans) stopClock(open, this.lastAt)
        break
      default:
        event satisfies never
    }
    if (span.notes.stateWrite) this.hasPendingState = true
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
      arm: undefined,
      error: null,
      caught: false,
      reused: event.reused ?? false,
      usage: NO_USAGE,
      modelUses: undefined,
      startedAt: event.at,
      endedAt: null,
      children: [],
      tries: NO_TRIES,
      attempt: parent?.tries.length ?? 0,
      notes: event.notes ?? NO_NOTES,
      warnings: NO_WARNINGS,
      question: undefined,
      decision: undefined,
      suspension: undefined,
      wakeUp: undefined,
      suspensions: 0,
      delays: undefined,
      sending: false,
      unansweredCall: undefined,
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
    span.arm = event.arm ?? armOf(span.kind, event.output)
    span.error = event.error ?? null
    span.caught = event.caught ?? false
    span.reused = event.reused ?? false
    span.endedAt = event.at
    // A model call that was cut short may have been billed, and reported nothing.
    const usage = span.type === 'model' && event.status === 'cancelled' && !span.reused ? UNREPORTED : event.usage
    if (usage) {
      span.usage = addUsage(span.usage, usage)
      for (let at = span.parent; at; at = at.parent) at.usage = addUsage(at.usage, usageAbove(span, usage))
    }
    const use = modelUseOf(span, usage)
    const run = use && agentRunOf(span)
    if (run && !run.modelUses?.some(({ step, model }) => step === use.step && model === use.model))
      run.modelUses = [...(run.modelUses ?? []), use]
    this.observer?.spanEnded(span, usage)
  }

  private closeWork(span: SpanNode, at: number): void {
    for (const child of span.children) if (child.status === 'running') this.end(child, { status: 'cancelled', at })
    this.endSuspension(span, at, 'withdrawn')
    stopClock(span, at)
    if (span.sending)
      for (let above: SpanNode | undefined = span; above; above = above.parent) above.unansweredCall ??= span
    span.sending = false
  }

  private suspend(span: SpanNode, suspension: Suspension): void {
    span.suspension = suspension
    this.suspended.set(suspension.key, span)
    const isWork = suspension.type === 'delay' || suspension.type === 'short'
    for (let above: SpanNode | undefined = span; above; above = above.parent) {
      above.suspensions++
      if (isWork) above.delays = (above.delays ?? new Set()).add(suspension)
    }
    this.observer?.suspensionBegan?.(span, suspension)
  }

  private endSuspension(span: SpanNode, at: number, how: 'woken' | 'withdrawn'): void {
    const { suspension } = span
    if (!suspension) return
    span.suspension = undefined
    this.suspended.delete(suspension.key)
    for (let above: SpanNode | undefined = span; above; above = above.parent) {
      above.suspensions--
      if (above.delays?.delete(suspension)) countDelay(above, suspension, at)
    }
    this.observer?.suspensionEnded?.(suspension, how)
  }
}
