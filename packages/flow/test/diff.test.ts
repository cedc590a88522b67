import { expect, test } from 'vitest'
import { diff, withRemovedSteps } from '../src/refactor/index.ts'
import { settingInWords } from '../src/wording/index.ts'
import { agent, group, transform } from './support.ts'

const [a, b, c] = ['a', 'b', 'c'].map((name) => transform(name, { v: 1 }))
const withSteps = (...steps) => agent('flow', { steps })
const before = withSteps(a, group('outer', [b, group('inner', [c])]))

test("a change within a group is the inner step's alone, and the order of its steps is none", () => {
  expect(diff(before, withSteps(group('outer', [group('inner', [c]), b]), a))).toEqual([])
  expect(diff(before, withSteps(a, group('outer', [b, group('inner', [transform('c', { v: 2 })])])))).toEqual([
    { node: 'c', type: 'changed', group: 'inner', fields: [{ path: ['value', 'v'], before: 1, after: 2 }] },
  ])
})

test('a step that enters or leaves a group has moved', () => {
  const after = withSteps(b, group('outer', [transform('c', { v: 2 }), group('inner', [a])]))
  expect(diff(before, after).map(({ node, type, move }) => ({ node, type, ...move }))).toEqual([
    { node: 'b', type: 'moved', from: 'outer', to: null },
    { node: 'c', type: 'changed', from: 'inner', to: 'outer' },
    { node: 'a', type: 'moved', from: null, to: 'inner' },
  ])
})

test('a condition changes as a whole, and has words', () => {
  const [was, is] = [1, 2].map((right) => ({ left: '<<input.n>>', op: 'gt', right }))
  const [{ fields }] = diff(withSteps({ ...a, if: was }), withSteps({ ...a, if: is }))
  expect(fields).toEqual([{ path: ['if'], before: was, after: is }])
  expect([settingInWords(['if'], is), settingInWords(['if'], { op: 'gt' })]).toEqual(['input.n is above 2', undefined])
})

test('removed steps are drawn in their groups, and no step twice', () => {
  expect(withRemovedSteps(before, withSteps(group('outer', [c])))).toEqual(
    withSteps(group('outer', [c, b, group('inner', [])]), a),
  )
  expect(withRemovedSteps(before, withSteps(transform('outer')))).toEqual(
    withSteps(transform('outer'), a, b, group('inner', [c])),
  )
})
