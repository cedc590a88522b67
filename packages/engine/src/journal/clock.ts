// A span's working time, which its `timeoutMs` bounds. It stands still while the span is suspended and while the server
// is down, but for the time of a delay below it.
import type { Suspension } from './events.ts'
import type { SpanNode } from './span.ts'

export type Clock = { spentMs: number; countedUpTo: number; running: boolean }

function countUpTo(clock: Clock, time: number): void {
  if (time <= clock.countedUpTo) return
  clock.spentMs += time - clock.countedUpTo
  clock.countedUpTo = time
}

export function countDelay({ clock }: SpanNode, { until }: Suspension, at: number): void {
  if (clock) countUpTo(clock, Math.min(at, until ?? at))
}

export function stopClock({ clock }: SpanNode, at: number): void {
  if (!clock?.running) return
  countUpTo(clock, at)
  clock.running = false
}

export function startClock(span: SpanNode, at: number): void {
  stopClock(span, at)
  for (const delay of span.delays ?? []) countDelay(span, delay, at)
  span.clock = { spentMs: span.clock?.spentMs ?? 0, countedUpTo: at, running: true }
}

export function workingMsOf({ clock }: SpanNode, now: number): number {
  return clock ? clock.spentMs + (clock.running ? now - clock.countedUpTo : 0) : 0
}
