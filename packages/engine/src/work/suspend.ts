import type { Suspension, WakeUp } from '../journal/events.ts'
import { firstDeadlineOf } from './timeout.ts'
import { sleepInProcess } from './timer.ts'
import { abandoned, type Unit } from './unit.ts'

/** To park a run and take it up again is not worth it for less, and a caller who waits for the run gets its result. */
export const SHORTEST_PARKED_MS = 60_000

const LATEST_TIME = Date.UTC(9999, 0)

/** A time that can be stored and shown, however far off. */
export const timeAfter = (start: number, ms: number) => Math.min(start + Math.ceil(ms), LATEST_TIME)

/** `label` tells one span's suspensions apart, and is the same on every resume. */
const keyOf = (unit: Unit, label: string) => `${unit.span.id}.${label}`

/** Waits for the message that ends the open suspension of the unit's span. That holds no timer, unless it is `short`. */
export async function awaitMessage(unit: Unit): Promise<void> {
  const { span, runtime } = unit
  const { suspension } = span
  if (!suspension || unit.closed) return abandoned()
  const arrived = new Promise<void>((resolve) => runtime.waiters.set(suspension.key, resolve))
  if (suspension.type === 'short') {
    await sleepInProcess(unit, suspension.until ?? 0, arrived)
    if (span.suspension === suspension) unit.record({ type: 'woken', wakeUp: { by: 'time' } })
  } else {
    unit.checkIdle()
    await arrived
  }
  runtime.waiters.delete(suspension.key)
  await unit.activateWithPermits()
}

/** Suspends the unit until a time or an event. The journal keeps the first `terms`, and what ended the wait. */
export async function suspend(unit: Unit, label: string, terms: Omit<Suspension, 'key'>): Promise<WakeUp> {
  const key = keyOf(unit, label)
  const { wakeUps } = unit.runtime.recorder.trace
  if (!wakeUps.has(key)) {
    if (!unit.span.suspension) {
      unit.activate()
      unit.record({ type: 'suspended', suspension: { key, ...terms } })
    }
    await awaitMessage(unit)
  }
  return wakeUps.get(key) ?? abandoned()
}

/** The pause before a next round or try. It is part of the work: timeouts count it, and a loop member keeps its permit. */
export async function delay(unit: Unit, label: string, since: number, ms: number): Promise<void> {
  const { request, recorder } = unit.runtime
  const end = timeAfter(since, ms)
  const key = keyOf(unit, label)
  const wasSuspended = recorder.trace.suspended.has(key) || recorder.trace.wakeUps.has(key)
  // No time passes in an evaluation, but a real service still needs its short backoff.
  if (!wasSuspended && request.stubs && ms >= SHORTEST_PARKED_MS) return
  // A parked run has no timer for its timeouts, so it must wake for the first of them.
  const until = Math.min(end, Math.ceil(firstDeadlineOf(unit)))
  if (wasSuspended || (until - since >= SHORTEST_PARKED_MS && until > Date.now())) {
    const { by } = await suspend(unit, label, { type: 'delay', until, event: null })
    if (by === 'person') return
  }
  await sleepInProcess(unit, end)
}
