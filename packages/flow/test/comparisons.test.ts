import { expect, test } from 'vitest'
import { checkDeploy, compare, compareStrictly } from '../src/index.ts'
import { agent, call, catalogOf, check, string, transform } from './support.ts'

const fields = { text: string, n: { type: 'number' }, loose: { type: 'any' }, tags: { type: 'array', items: string } }

function guarded(name, op, right) {
  const approval = { if: { left: `<<arg.${name}>>`, op, right } }
  const tools = [{ kind: 'http', name: 'refund', url: 'https://shop.test', params: fields, approval }]
  return agent('a', { steps: [{ name: 'ask', kind: 'llm', model: 'fast', prompt: 'go', tools }] })
}

const branching = (condition, ...steps) =>
  agent('a', { inputs: fields, steps: [...steps, { name: 'b', kind: 'branch', arms: [{ name: 'x', if: condition }] }] })
const verdictsOf = (problems) => problems.map(({ severity, code }) => `${severity} ${code}`)

test.each([
  ['text', 'gt', '50'],
  ['text', 'gte', '$75'],
  ['text', 'lt', '1,000.50'],
  ['text', 'lte', '20 EUR'],
  ['text', 'gt', 50],
  ['loose', 'gt', '50'],
  ['n', 'gt', '$75'],
  ['n', 'gt', ''],
  ['tags', 'gt', 1],
])('ordering %s %s %j is refused in an approval, an arm and a loop', (name, op, right) => {
  const condition = { left: `<<input.${name}>>`, op, right }
  const loop = agent('a', { inputs: fields, steps: [transform('t', {}, { repeat: { until: condition, max: 2 } })] })
  for (const document of [guarded(name, op, right), branching(condition), loop])
    expect(verdictsOf(check(document).problems)).toEqual(['error type-mismatch'])
})

test.each([
  ['n', 'eq', '50'],
  ['text', 'ne', 50],
  ['text', 'in', [1, 2]],
  ['tags', 'contains', 1],
  ['text', 'contains', 1],
])('%s %s %j can never match: an approval refuses it, and an arm warns', (name, op, right) => {
  expect(verdictsOf(check(guarded(name, op, right)).problems)).toEqual(['error type-mismatch'])
  expect(verdictsOf(check(branching({ left: `<<input.${name}>>`, op, right })).problems)).toEqual([
    'warning type-mismatch',
  ])
})

test.each([
  ['n', 'gt', 50],
  ['loose', 'gt', 50],
  ['text', 'gt', '2026-01-01'],
  ['text', 'lt', '09:30'],
  ['text', 'eq', '50'],
  ['n', 'eq', null],
  ['n', 'in', [1, 2.5]],
  ['tags', 'contains', 'x'],
  ['tags', 'empty', undefined],
])('%s %s %j is sound', (name, op, right) => {
  expect(check(guarded(name, op, right)).problems).toEqual([])
})

test('a revision that exists is only warned of, so it can be rolled back to and pinned', () => {
  const old = guarded('text', 'gt', '50')
  const catalog = catalogOf(old, agent('a'))
  expect(verdictsOf(checkDeploy(catalog, [{ document: old, revision: 1, isNew: false }]))).toEqual([
    'warning type-mismatch',
  ])
  const caller = agent('caller', { steps: [call('c', 'a', {}, { revision: 1 })] })
  expect(checkDeploy(catalog, [{ document: caller, revision: 1 }])).toEqual([])
})

test("an output that turns to text breaks a caller's ordering", () => {
  const caller = branching({ left: '<<step.c.total>>', op: 'gt', right: 50 }, call('c', 'sum'))
  const catalog = catalogOf(agent('sum', { outputs: { total: 1 } }), caller)
  const document = agent('sum', { outputs: { total: 'one' } })
  expect(verdictsOf(checkDeploy(catalog, [{ document, revision: 2 }]))).toEqual(['error breaks-caller'])
})

test.each([
  ['240', '50', true],
  ['9', '50', false],
  [' 50.5', '50', true],
  ['-100', '-20', false],
  ['9007199254740993', '9007199254740992', true],
  [9007199254740993n, 9007199254740992, true],
  ['2026-10-01', '2026-09-30', true],
  ['b', 'a', true],
])('%s above %s is %s', (left, right, above) => {
  expect([compare(left, 'gt', right), compareStrictly(left, 'gt', right)]).toEqual([above, above])
})

test.each([
  ['$240', 'gt', '$75'],
  ['1,240', 'gt', '50'],
  ['', 'gt', '50'],
  [null, 'gt', 50],
  ['240', 'gt', 50],
  ['true', 'eq', true],
  ['50', 'in', [50, 60]],
  ['a50', 'contains', 50],
])('a guard cannot decide %j %s %j', (left, op, right) => {
  expect(() => compareStrictly(left, op, right)).toThrow(/compare/)
})

test('a guard decides what is plainly no match', () => {
  const cases = [
    [null, 'eq', true],
    ['x', 'in', []],
    [5, 'in', ['a', 6]],
    [null, 'contains', 'x'],
  ]
  expect(cases.map((one) => compareStrictly(...one))).toEqual([false, false, false, false])
})
