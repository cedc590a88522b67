import { expect, test } from 'vitest'
import { differenceInterval } from '../../server/src/evaluations/model-comparisons/statistics.ts'
import { findingOf } from '../src/pages/evaluations/models/findings.ts'
import { layOutPlot, POINT_ROOM } from '../src/pages/evaluations/models/plot-layout.ts'

test.each([
  [0, 0, false, 'No difference found', 'it could still be up to 25 points worse, or 25 better'],
  [2, 0, false, 'Behind, perhaps by chance', 'it could still be up to 45 points worse'],
  [5, 0, false, 'Probably worse', 'may still be chance'],
  [9, 0, true, 'Worse', 'points worse'],
  [0, 9, true, 'Better', 'points better'],
])('%i regressions and %i improvements of 12 are put in words', (regressed, improved, significant, title, detail) => {
  const counts = { cases: 12, regressed, improved }
  expect(findingOf({ ...counts, ...differenceInterval(counts), significant })).toMatchObject({
    title,
    detail: expect.stringContaining(detail),
  })
})

test.each([
  [[1, 1, 1, 1, 1, 1, 1, 1]],
  [[0, 0]],
  [[null, null]],
  [[0, 0, 0.01, 0.011, 250, 250, null, 3]],
  [[0, 0.001, 1, 1, 1, 1, 1, null]],
  [[5, 0, 4.9, null, null, null, null, null]],
])("at a phone's width, the points of %j lie within the plot, apart and in order of cost", (costs) => {
  const { xs, ticks } = layOutPlot(costs, 260)
  const inOrder = [...costs.entries()].sort(([, a], [, b]) => (a ?? 1e9) - (b ?? 1e9)).map(([at]) => xs[at])
  for (const [at, x] of inOrder.entries())
    expect(x - (inOrder[at - 1] ?? -POINT_ROOM / 2)).toBeGreaterThan(POINT_ROOM - 0.01)
  expect(Math.max(...xs, ...ticks.map(({ x }) => x))).toBeLessThanOrEqual(260 - POINT_ROOM / 2)
})

test('costs far apart get a logarithmic axis, with zero and an unknown cost beside it', () => {
  const { ticks, breaks, isLogarithmic } = layOutPlot([0, 0.2, 30, null], 800)
  expect({ isLogarithmic, breaks: breaks.length }).toEqual({ isLogarithmic: true, breaks: 2 })
  expect(ticks.map(({ label }) => label)).toEqual(['$0', '$0.1', '$1', '$10', '$100', 'not known'])
})
