export type Interval = { low: number; high: number }

/** The normal quantile of an interval that holds the true value 95 times in 100. */
const Z = 1.959963984540054
const HALVINGS = 50

/** Wilson's score interval of a pass rate. Unlike the usual one, it has a width when every case passes. */
export function rateInterval(passed: number, cases: number): Interval {
  const middle = (passed + Z ** 2 / 2) / (cases + Z ** 2)
  const half = (Z * Math.sqrt((passed * (cases - passed)) / cases + Z ** 2 / 4)) / (cases + Z ** 2)
  return { low: passed === 0 ? 0 : middle - half, high: passed === cases ? 1 : middle + half }
}

export type PairedCounts = { cases: number; regressed: number; improved: number }

/** Whether a score test would reject this true difference between the pass rates. */
function rulesOut({ cases, regressed, improved }: PairedCounts, difference: number): boolean {
  // The likeliest share of regressions, given that difference, is the root of a quadratic.
  const linear = (2 * cases - improved + regressed) * difference - improved - regressed
  const constant = -regressed * difference * (1 - difference)
  const share = (Math.sqrt(Math.max(0, linear ** 2 - 8 * cases * constant)) - linear) / (4 * cases)
  const variance = cases * (2 * share + difference * (1 - difference))
  return (improved - regressed - cases * difference) ** 2 > Z ** 2 * variance
}

/** Tango's score interval of the difference between two pass rates on the same cases. It has a width when none changed. */
export function differenceInterval(counts: PairedCounts): Interval {
  const seen = (counts.improved - counts.regressed) / counts.cases
  function limitTowards(end: number): number {
    let [inside, outside] = [seen, end]
    for (let round = 0; round < HALVINGS; round++) {
      const middle = (inside + outside) / 2
      if (rulesOut(counts, middle)) outside = middle
      else inside = middle
    }
    return outside
  }
  return { low: limitTowards(-1), high: limitTowards(1) }
}

/** Holm's correction: each p-value, raised for the chance that one of so many tests finds something by luck. */
export function correctForSeveral(chances: readonly number[]): number[] {
  const rising = chances.toSorted((a, b) => a - b)
  const raised = rising.map((chance, rank) => chance * (chances.length - rank))
  return chances.map((chance) => Math.min(1, Math.max(...raised.slice(0, rising.indexOf(chance) + 1))))
}
