import { expect, test } from 'vitest'
import { differenceInterval } from '../../server/src/evaluations/model-comparisons/statistics.ts'
import { findingOf, summaryOf } from '../src/pages/evaluations/models/findings.ts'
import { layOutPlot, POINT_ROOM } from '../src/pages/evaluations/models/plot-layout.ts'

function differenceOf(regressed, improved, more = {}) {
  const counts = { cases: 12, regressed, improved }
  return { ...counts, ...differenceInterval(counts), chance: 1, significant: false, missed: 0, ...more }
}

test('a model with no result on cases that the present one has is never called better or level', () => {
  const titleOf = (regressed, improved, significant) =>
    findingOf(differenceOf(regressed, improved, { missed: 4, significant })).title
  expect([titleOf(0, 9, true), titleOf(0, 0, false), titleOf(9, 0, true)]).toEqual([
    'Not known for all cases',
    'Not known for all cases',
    'Worse',
  ])
})

test('the summary names the cheapest model that kept up, or else the nearest, and none with a gap', () => {
  const row = (model, costUsd, regressed, more = {}) => ({
    ...{ model, cost: { costUsd, partial: false }, difference: differenceOf(regressed, 0) },
    ...{ evaluation: { status: 'succeeded' }, unevaluated: 0, failedUnchecked: 0, ...more },
  })
  const present = row('large', 8, 0)
  const summary = (...rows) => summaryOf(present as never, rows as never)
  const unfit = [
    row('dear', 9, 0),
    row('narrow', 1, 0, { unevaluated: 1 }),
    row('made-up', 0, 0, { simulated: true }),
    row('broken', 1, 0, { failedUnchecked: 1 }),
  ]
  const behind = [row('tiny', 1, 6), row('small', 2, 1)]
  expect(summary(...unfit)).toBeUndefined()
  expect(summary(...unfit, ...behind)?.title).toMatch(/small came nearest: it passed 1 case fewer than large$/)
  expect(summary(...behind, row('big', 6, 0), row('medium', 4, 0))).toEqual({
    title: 'medium is the cheapest that passed no fewer cases than large',
    detail: 'It costs 50% less. Going by 12 cases, it could still fail up to 25 more in 100, or 25 fewer.',
  })
})

test.each([
  [0, 0, false, 'No difference found', 'it could still fail up to 25 more in 100, or 25 fewer'],
  [2, 0, false, 'Behind, perhaps by chance', 'it could still fail up to 45 more in 100'],
  [5, 0, false, 'Probably worse', 'may still be chance'],
  [9, 0, true, 'Worse', 'more in 100'],
  [0, 9, true, 'Better', 'fewer in 100'],
])('%i regressions and %i improvements of 12 are put in words', (regressed, improved, significant, title, detail) => {
  expect(findingOf(differenceOf(regressed, improved, { significant }))).toMatchObject({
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
