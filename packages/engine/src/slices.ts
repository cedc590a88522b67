// Long work on the main thread goes in slices, so that requests and runs are served in between.

/** Taken once, since a test may fake the global, and a turn that never came would stop every loop for good. */
const onNextTurn = setImmediate

/** A request takes several turns of the event loop, and may wait for a slice in each. */
const SLICE_MS = 4

/** Holds use up this allowance, and other time gives it back. So no flood of them takes more than half of the time. */
const LONGEST_HOLD_MS = 2000

/** One for the process: however many loops are at work, a turn of the event loop gives them one slice together. */
let sliceEndsAt: number | undefined
const paused: (() => void)[] = []
const hold = { isWanted: false, isOn: false, allowanceMs: LONGEST_HOLD_MS, countedAt: 0 }

/**
 * Await it in each round of a long loop, or before work that thousands may want to do at once. It lets the event loop
 * turn once the slice is used up, and those that pause go on in order. Awaiting SQLite does not, since it answers at
 * once. Inside a transaction it is of little use, for other queries wait all the same.
 */
export function pauseIfDue(): Promise<void> | undefined {
  sliceEndsAt ??= beginSlice()
  return performance.now() < sliceEndsAt ? undefined : new Promise((resume) => paused.push(resume))
}

/** Ends the slice and keeps the next turn of the event loop free, for work that can only be done once in a turn. */
export function holdSlices(): void {
  if (sliceEndsAt === undefined) beginSlice()
  sliceEndsAt = 0
  hold.isWanted = true
}

function beginSlice(): number {
  onNextTurn(beginTurn)
  return performance.now() + SLICE_MS
}

function beginTurn(): void {
  const now = performance.now()
  hold.allowanceMs = Math.min(LONGEST_HOLD_MS, hold.allowanceMs + (hold.isOn ? -1 : 1) * (now - hold.countedAt))
  hold.countedAt = now
  hold.isOn = hold.isWanted && hold.allowanceMs > 0
  hold.isWanted = false
  if (hold.isOn) onNextTurn(beginTurn)
  else {
    sliceEndsAt = paused.length > 0 ? beginSlice() : undefined
    resumeNext()
  }
}

function resumeNext(): void {
  if (paused.length === 0 || performance.now() >= (sliceEndsAt ?? 0)) return
  paused.shift()?.()
  // A tick that is queued from a microtask runs when no microtask is left, so when the resumed work has had its time.
  queueMicrotask(() => process.nextTick(resumeNext))
}

/** `Array.from(items, map)` in slices, one item after another. */
export async function mapInSlices<T, U>(
  items: Iterable<T>,
  map: (item: T, index: number) => U | Promise<U>,
): Promise<U[]> {
  const results: U[] = []
  for (const item of items) {
    const result = map(item, results.length)
    results.push(result instanceof Promise ? await result : result)
    const pause = pauseIfDue()
    if (pause) await pause
  }
  return results
}

/** For pure code that cannot await, and so yields wherever it may be paused. */
export async function finishInSlices<T>(work: Generator<void, T>): Promise<T> {
  for (;;) {
    const next = work.next()
    if (next.done) return next.value
    await pauseIfDue()
  }
}

/** Gives `size` items at a time, with a pause between them when one is due. */
export async function* inBatches<T>(items: readonly T[], size: number): AsyncGenerator<T[]> {
  for (let from = 0; from < items.length; from += size) {
    yield items.slice(from, from + size)
    await pauseIfDue()
  }
}
