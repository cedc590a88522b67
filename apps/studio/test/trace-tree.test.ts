import { NO_USAGE } from '@skein/engine/journal'
import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { barOf, flatten, moveFor } from '../src/shared/trace/lines.ts'
import { lackingChildren } from '../src/shared/trace/shown-steps.ts'
import { stepRunsOf } from '../src/shared/trace/step-runs.ts'
import {
  EMPTY_TREE,
  lineOf,
  linesAbove,
  newestRunning,
  stepAbove,
  stepNamedAt,
  withRows,
} from '../src/shared/trace/tree.ts'

const row = (id, parent, type, name, more = {}) => ({
  ...{ id, parent, type, name, status: 'succeeded', startedAt: 0, endedAt: 10, usage: NO_USAGE },
  ...{ kind: null, childCount: 0, retries: 0, attempt: 0, progress: null, arm: null, error: null, ...more },
})
const drawn = (tree, open) =>
  flatten(tree, new Set(open)).map(
    (line) =>
      '  '.repeat(line.depth) +
      (line.type === 'rest' ? `+${line.remaining}` : [line.label, line.run?.name].filter(Boolean).join('/')),
  )

// router ─┬ classify ─ (classifier) ─ ask ─ two model calls
//         └ each ─ [0] [1] [2], of 5 members, [2] failed
const ROWS = [
  row(0, null, 'run', 'router', { childCount: 2 }),
  row(1, 0, 'step', 'classify', { childCount: 1 }),
  row(2, 1, 'run', 'classifier', { childCount: 1 }),
  row(3, 2, 'step', 'ask', { childCount: 2 }),
  row(4, 3, 'model', 'fast'),
  row(5, 3, 'model', 'fast'),
  row(6, 0, 'step', 'each', { childCount: 5 }),
  row(7, 6, 'item', '[0]'),
  row(8, 6, 'item', '[1]'),
  row(9, 6, 'item', '[2]', { status: 'failed' }),
]
const TREE = withRows(EMPTY_TREE, ROWS)
const ALL = ROWS.map(({ id }) => id)

describe('flatten', () => {
  test('reads a step and its one run as one line, puts failed members first, and counts those not fetched', () => {
    expect(drawn(TREE, ALL)).toEqual([
      'router',
      '  classify/classifier',
      '    ask',
      '      model call 1',
      '      model call 2',
      '  each',
      '    [2]',
      '    [0]',
      '    [1]',
      '    +2',
    ])
  })

  test('hides all below a closed line', () => {
    expect(drawn(TREE, [0, 3])).toEqual(['router', '  classify/classifier', '  each'])
  })

  test('gives each try of a sub-agent a line of its own', () => {
    const tree = withRows(TREE, [
      row(1, 0, 'step', 'classify', { childCount: 2, retries: 1 }),
      row(10, 1, 'run', 'classifier', { attempt: 1 }),
    ])
    const tries = flatten(tree, new Set([0, 1])).filter((line) => line.depth === 2)
    expect(tries.map((line) => [line.label, line.try])).toEqual([
      ['classifier', 1],
      ['classifier', 2],
    ])
  })

  test('opening the lines above any span shows it', () => {
    for (const id of ALL) {
      const keys = flatten(TREE, new Set(linesAbove(TREE, id))).map(({ key }) => key)
      expect(keys).toContain(String(lineOf(TREE, id)))
    }
    expect(lineOf(TREE, 2)).toBe(1)
    expect(stepAbove(TREE, 5).name).toBe('classify')
  })
})

test('pages and live updates give the same tree in whatever order they arrive', () => {
  const earlier = ROWS.map((each) => ({ ...each, status: 'running', endedAt: null, childCount: 0 }))
  const arrivals = fc.shuffledSubarray([...ROWS, ...earlier, ...ROWS], { minLength: ROWS.length * 3 })
  fc.assert(
    fc.property(arrivals, (rows) => {
      expect(rows.reduce((tree, each) => withRows(tree, [each]), EMPTY_TREE)).toEqual(TREE)
    }),
    { seed: 1 },
  )
})

test.each([
  ['ArrowDown', -1, { to: 0 }],
  ['ArrowUp', 0, { to: 0 }],
  ['ArrowRight', 1, { toggle: 1 }],
  ['ArrowRight', 2, { to: 3 }],
  ['ArrowRight', 3, { to: 3 }],
  ['ArrowLeft', 2, { toggle: 6 }],
  ['ArrowLeft', 5, { to: 2 }],
  ['ArrowLeft', 1, { to: 0 }],
  ['End', 0, { to: 6 }],
  ['a', 0, undefined],
])('%s on line %i', (key, at, move) => {
  expect(moveFor(key, flatten(TREE, new Set([0, 6])), at)).toEqual(move)
})

test('a bar stays within the timeline', () => {
  const timeline = { start: 100, end: 300 }
  expect(barOf({ startedAt: 150, endedAt: 200 }, timeline)).toEqual({ left: 25, width: 25 })
  expect(barOf({ startedAt: 200, endedAt: null }, timeline)).toEqual({ left: 50, width: 50 })
  expect(barOf({ startedAt: 400, endedAt: null }, timeline)).toEqual({ left: 100, width: 0 })
  expect(barOf({ startedAt: 5, endedAt: 5 }, { start: 5, end: 5 })).toEqual({ left: 0, width: 0 })
})

test('a caught failure takes the failed arm', () => {
  const tree = withRows(TREE, [row(1, 0, 'step', 'classify', { childCount: 1, status: 'failed', caught: true })])
  expect(stepRunsOf({ tree, pickedMembers: new Map() }, 0)).toMatchObject({
    classify: { arm: 'failed', durationMs: 10 },
    each: { arm: null },
  })
})

test('the newest span is the last to start of those still at work', () => {
  const open = (id) => ({ ...ROWS[id], status: 'running', endedAt: null })
  expect(newestRunning(withRows(EMPTY_TREE, [open(0), open(1), open(2), ROWS[6]]))).toBe(1)
  expect(newestRunning(TREE)).toBeUndefined()
})

describe('the steps within a looping group', () => {
  // each ─ [0] ─ page, [1] ─ page (failed), [2] ─ not fetched
  const grouped = (each = {}, failed = 'failed') =>
    withRows(EMPTY_TREE, [
      row(0, null, 'run', 'news', { childCount: 1 }),
      row(1, 0, 'step', 'each', { kind: 'group', childCount: 3, progress: { total: 3 }, ...each }),
      row(2, 1, 'item', '[0]', { kind: 'group', childCount: 1 }),
      row(3, 1, 'item', '[1]', { kind: 'group', childCount: 1, status: failed }),
      row(4, 1, 'item', '[2]', { kind: 'group', childCount: 1 }),
      row(5, 2, 'step', 'page'),
      row(6, 3, 'step', 'page', { status: failed }),
    ])

  test.each([
    ['the first member that failed', grouped(), [], { member: 1, page: 6, lacking: [] }],
    ['else the first', grouped({}, 'succeeded'), [], { member: 0, page: 5, lacking: [] }],
    ['the latest while it runs', grouped({ endedAt: null }), [], { member: 2, page: undefined, lacking: [4] }],
    ['the picked one above all', grouped({ endedAt: null }), [[1, 2]], { member: 0, page: 5, lacking: [] }],
  ])('are those of %s', (_, tree, picks, expected) => {
    const view = { tree, pickedMembers: new Map(picks), cursors: new Map() }
    const { each, page } = stepRunsOf(view, 0)
    const lacking = lackingChildren(view, 0).map(({ id }) => id)
    expect({ member: each.member, page: page?.span, lacking }).toEqual(expected)
  })

  test('hold their spans, and are named within their own member', () => {
    const tree = grouped()
    expect([3, 6].map((span) => stepAbove(tree, span).name)).toEqual(['each', 'page'])
    expect([2, 3, 1].map((span) => stepNamedAt(tree, span, 0, 'page')?.id)).toEqual([5, 6, undefined])
  })
})
