// Long work on the main thread goes in slices, so that requests and runs are served in between.

/** Taken once, since a test may fake the global, and a turn that never came would stop every loop for good. */
const onNextTurn = setImmediate

/** A request takes several turns of the event loop, and may wait for a slice in each. */
const SLICE_MS = 4

/** Loops that have used up a slice. One goes on in each turn, so that a short one is not held up behind a long one. */
const paused: (() => void)[] = []
let sliceEndsAt: number | undefined
let awaitsTurn = false

function awaitNextTurn(): void {
  if (awaitsTurn) return
  awaitsTurn = true
  onNextTurn(() => {
    awaitsTurn = false
    const resume = paused.shift()
    sliceEndsAt = resume && performance.now() + SLICE_MS
    if (resume) awaitNextTurn()
    resume?.()
  })
}

/**
 * Await it in each round of a long loop. It lets the event loop turn once the slice is used up. Awaiting SQLite does
 * not, since it answers at once. Inside a transaction it is of little use, for other queries wait all the same.
 */
export function pauseIfDue(): Promise<void> | undefined {
  awaitNextTurn()
  sliceEndsAt ??= performance.now() + SLICE_MS
  if (performance.now() < sliceEndsAt) return undefined
  sliceEndsAt = undefined
  return new Promise((resume) => paused.push(resume))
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
