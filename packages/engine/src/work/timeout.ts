import type { Quantity } from '@skein/flow'
import { workingMsOf } from '../journal/clock.ts'
import { failureAt } from './failure.ts'
import { startTimer } from './timer.ts'
import type { Unit } from './unit.ts'

/** Fails once the unit's span has worked for `limitMs`, by its clock in the journal. Closing the unit stops the work. */
export function withTimeout<T>(
  unit: Unit,
  limitMs: Quantity | undefined,
  subject: string,
  start: () => T | Promise<T>,
): T | Promise<T> {
  if (limitMs === undefined) return start()
  return new Promise((resolve, reject) => {
    const { span } = unit
    let timer: ReturnType<typeof startTimer> | undefined
    const msLeft = (now = Date.now()) => Number(limitMs) - workingMsOf(span, now)
    const check = () => {
      if (msLeft() > 0) timer = startTimer(check, msLeft())
      else reject(failureAt(span, 'timeout', `${subject} took longer than ${limitMs} ms`))
    }
    unit.deadline = (now = Date.now()) => now + msLeft(now)
    unit.listen({
      active() {
        unit.record({ type: 'clock', running: true })
        timer = startTimer(check, msLeft())
      },
      suspended() {
        clearTimeout(timer)
        if (span.clock?.running) unit.record({ type: 'clock', running: false })
      },
      closed: () => clearTimeout(timer),
    })
    new Promise<T>((started) => started(start())).then(resolve, reject)
  })
}

/** When the first timeout on this unit or above it runs out. */
export function firstDeadlineOf(unit: Unit | undefined): number {
  return unit ? Math.min(unit.deadline?.() ?? Infinity, firstDeadlineOf(unit.parent)) : Infinity
}
