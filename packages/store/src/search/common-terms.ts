/** How many matches one search may score. Scoring is nearly all of its time. */
export const SCORED_MATCHES = 10_000
/** Up to this many vectors are compared in full. Past it, their signs choose which are. */
export const COMPARED_VECTORS = 1_000

/** Leaves out the commonest terms: they match nearly everything, and add little to a score. */
export function withoutCommonTerms(terms: string[], counts: number[]): string[] {
  let matches = 0
  return terms
    .map((term, at) => ({ term, count: counts[at] ?? 0 }))
    .filter(({ count }) => count > 0)
    .sort((a, b) => a.count - b.count)
    .filter(({ count }) => {
      matches += count
      return matches <= SCORED_MATCHES
    })
    .map(({ term }) => term)
}
