import { expect } from 'vitest'

/** Counts the sorts of case that a property met, since one that meets none of a sort passes and proves nothing of it. */
export class Coverage {
  counts = {}

  add(met) {
    for (const [sort, count] of Object.entries(met)) this.counts[sort] = (this.counts[sort] ?? 0) + Number(count)
  }

  expectEachAtLeast(least) {
    expect(Object.keys(this.counts)).not.toEqual([])
    expect(Object.entries(this.counts).filter(([, count]) => count < least)).toEqual([])
  }
}
