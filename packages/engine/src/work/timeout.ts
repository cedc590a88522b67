import type { Quantity } from '@skein/flow'
import { failureAt } from './failure.ts'
import { startTimer, type Unit } from './unit.ts'

/**
 * Fails once the unit's span has worked for `limitMs`. The time is kept in the journal, and stands still while all below
 * can only wait for a person and while the server is down. Closing the unit is what stops the work.
 */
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
    const msLeft = () => Number(limitMs) - (span.clock?.spentMs ?? 0) - (Date.now() - (span.clock?.since ?? Date.now()))
    const check = () => {
      if (msLeft() > 0) timer = startTimer(check, msLeft())
      else reject(failureAt(span, 'timeout', `${subject} took longer than ${limitMs} ms`))
    }
    unit.watch({
      wake() {
        unit.record({ type: 'clock', running: true })
        timer = startTimer(check, msLeft())
      },
      rest() {
        clearTimeout(timer)
        if (typeof span.clock?.since === 'number') unit.record({ type: 'clock', running: false })
        return false
      },
      close: () => clearTimeout(timer),
    })
    new Promise<T>((started) => started(start())).then(resolve, reject)
  })
}
