import { stripVTControlCharacters } from 'node:util'
import { expect, test } from 'vitest'
import { treeLines } from '../src/output/tree.ts'

const usage = { inputTokens: 0, outputTokens: 0, costUsd: 0, partial: false }
const span = (type, name, children = [], more = {}) => ({
  type,
  name,
  status: 'succeeded',
  startedAt: 0,
  endedAt: 5,
  usage,
  warnings: [],
  children: () => children,
  ...more,
})

test('a step and its run are one line, a long loop shows what has not succeeded, and names cannot steer the terminal', () => {
  const members = Array.from({ length: 20 }, (_, i) => span('item', `[${i}]`, [], i === 3 && { status: 'failed' }))
  const tool = span('tool', 'x\u001b[2J', [], { usage: { ...usage, inputTokens: 7, partial: true } })
  const root = span('run', 'top', [span('step', 'call', [span('run', 'child', [tool])]), span('step', 'loop', members)])
  expect(treeLines(root).map(stripVTControlCharacters)).toEqual([
    '✓ top  5 ms',
    '  ✓ call (child)  5 ms',
    '    ✓ x\uFFFD[2J  5 ms · 7 tokens · $0.0000+',
    '  ✓ loop (19 done)  5 ms',
    '    ✗ [3]  5 ms',
  ])
})

test('a span that has a warning gets no tick', () => {
  const warned = span('run', 'top', [], { warnings: [{ code: 'cut-off' }] })
  expect(treeLines(warned).map(stripVTControlCharacters)).toEqual(['! top  5 ms'])
})
