import { expect, test } from 'vitest'
import {
  correctForSeveral,
  differenceInterval,
  rateInterval,
} from '../../src/evaluations/model-comparisons/statistics.ts'

const rounded = ({ low, high }) => [low, high].map((limit) => Number(limit.toFixed(4)))

test("a pass rate's interval is Wilson's", () => {
  expect(rounded(rateInterval(81, 263))).toEqual([0.2553, 0.3662])
  expect(rounded(rateInterval(15, 148))).toEqual([0.0624, 0.1605])
  expect(rounded(rateInterval(0, 20))).toEqual([0, 0.1611])
  expect(rounded(rateInterval(29, 29))).toEqual([0.883, 1])
})

test("a difference's interval is Tango's", () => {
  // The example bentur_2009 of the R package contingencytables.
  expect(rounded(differenceInterval({ cases: 21, improved: 1, regressed: 7 }))).toEqual([-0.5172, -0.026])
  expect(rounded(differenceInterval({ cases: 21, improved: 7, regressed: 1 }))).toEqual([0.026, 0.5172])
  // With no change, its limits are z² / (n + z²).
  expect(rounded(differenceInterval({ cases: 12, improved: 0, regressed: 0 }))).toEqual([-0.2425, 0.2425])
  expect(rounded(differenceInterval({ cases: 12, improved: 0, regressed: 12 }))).toEqual([-1, -0.515])
})

test.each([
  [12, 0.2, 0],
  [12, 0.1, 0.1],
  [30, 0.15, 0.05],
  [60, 0.3, 0.1],
])(
  'over all outcomes of %i cases, that interval holds the true difference at least 94 times in 100',
  (cases, worse, better) => {
    const factorial = (n) => (n < 2 ? 1 : n * factorial(n - 1))
    let held = 0
    for (let regressed = 0; regressed <= cases; regressed++) {
      for (let improved = 0; regressed + improved <= cases; improved++) {
        const same = cases - regressed - improved
        const ways = factorial(cases) / factorial(regressed) / factorial(improved) / factorial(same)
        const { low, high } = differenceInterval({ cases, regressed, improved })
        if (low <= better - worse && better - worse <= high)
          held += ways * worse ** regressed * better ** improved * (1 - worse - better) ** same
      }
    }
    expect(held).toBeGreaterThan(0.94)
  },
)

test("the correction for several candidates is Holm's", () => {
  const corrected = (chances) => correctForSeveral(chances).map((chance) => Number(chance.toFixed(6)))
  expect(corrected([0.01, 0.04, 0.03, 0.005])).toEqual([0.03, 0.06, 0.06, 0.02])
  expect(corrected([0.02, 0.02, 0.9])).toEqual([0.06, 0.06, 0.9])
  expect(corrected([0.6, 0.7])).toEqual([1, 1])
})
