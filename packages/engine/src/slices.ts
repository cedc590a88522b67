// Long work on the main thread goes in slices, so that requests and runs are served in between.

/** A request takes several turns of the event loop, and may wait for a slice in each. */
const SLICE_MS = 4

/** One for the process: however many loops are at work, a turn of the event loop gives them one slice together. */
let slice: { endsAt: number; nextTurn: Promise<void> } | undefined

/**
 * Await it in each round of a long loop. It lets the event loop turn once the slice is used up. Awaiting SQLite does
 * not, since it answers at once. Inside a transaction it is of little use, for other queries wait all the same.
 */
export function pauseIfDue(): Promise<void> | undefined {
  slice ??= {
    endsAt: performance.now() + SLICE_MS,
    nextTurn: new Promise((resume) =>
      setImmediate(() => {
        slice = undefined
        resume()
      }),
    ),
  }
  return performance.now() >= slice.endsAt ? slice.nextTurn : undefined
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
