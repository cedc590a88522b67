import type { Unit } from './unit.ts'

const LONGEST_TIMER_MS = 2 ** 31 - 1

/** A wait longer than a timer can hold ends early, and the caller looks at the clock again. */
export const startTimer = (fire: () => void, ms: number) => setTimeout(fire, Math.min(ms, LONGEST_TIMER_MS))

/** Waits on a timer of this process, during which the unit stays active. `interrupt` ends the wait early. */
export async function sleepInProcess(unit: Unit, until: number, interrupt?: Promise<void>): Promise<void> {
  if (Date.now() >= until) return
  await unit.work(
    (signal) =>
      new Promise<void>((wake) => {
        let timer: ReturnType<typeof startTimer>
        const finish = () => {
          clearTimeout(timer)
          signal.removeEventListener('abort', finish)
          wake()
        }
        const check = () => {
          if (Date.now() < until) timer = startTimer(check, until - Date.now())
          else finish()
        }
        check()
        signal.addEventListener('abort', finish)
        interrupt?.then(finish)
      }),
  )
}
