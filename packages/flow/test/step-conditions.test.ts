import { expect, test } from 'vitest'
import { conditionInWords } from '../src/wording/index.ts'
import { agent, branch, check, codesOf, string, transform } from './support.ts'

const inputs = {
  n: { type: 'number' },
  text: string,
  flag: { type: 'boolean' },
  maybe: { type: 'boolean', required: false },
  size: { type: 'string', enum: ['s', 'm', 'l'] },
  list: { type: 'array' },
}
const is = (left, op, right?) => ({ left: `<<${left}>>`, op, right })

/** One step for each condition, and an output that takes the first which ran. */
function codesOfEither(...conditions) {
  const steps = conditions.map((condition, i) => transform(`s${i}`, { v: 1 }, { if: condition }))
  return codesOf(
    agent('a', { inputs, steps, outputs: { v: `<<${steps.map(({ name }) => `step.${name}.v`).join(' ?? ')}>>` } }),
  )
}

test.each([
  [[is('input.n', 'eq', 1), is('input.n', 'ne', 1)]],
  [[is('input.n', 'gt', 1), { left: '{{ input.n }}', op: 'lte', right: 1 }]],
  [[is('input.text', 'empty'), is('input.text', 'notEmpty')]],
  [[is('input.flag', 'eq', true), is('input.flag', 'eq', false)]],
  [[is('input.size', 'eq', 's'), is('input.size', 'in', ['m', 'l'])]],
  [
    [
      { all: [is('input.n', 'gt', 1), is('input.text', 'empty')] },
      { not: is('input.n', 'gt', 1) },
      is('input.text', 'notEmpty'),
    ],
  ],
])('no output is skipped if one of these always holds: %j', (conditions) => {
  expect(codesOfEither(...conditions)).toEqual([])
})

test.each([
  [[is('input.n', 'eq', 1)]],
  [[is('input.n', 'gt', 1), is('input.n', 'lt', 1)]],
  [[is('input.n', 'eq', 1), is('input.n', 'ne', 2)]],
  [[is('input.maybe', 'eq', true), is('input.maybe', 'eq', false)]],
  [[is('input.size', 'eq', 's'), is('input.size', 'eq', 'm')]],
])('an output may be skipped under %j', (conditions) => {
  expect(codesOfEither(...conditions)).toEqual(['maybe-skipped'])
})

test('a condition that contradicts an arm or another condition never runs', () => {
  const route = branch('route', ['yes'])
  const late = transform('late', {}, { when: 'route.yes', if: is('step.route.arm', 'eq', 'otherwise') })
  expect(codesOf(agent('a', { steps: [route, late] }))).toEqual(['never-runs'])
  const small = transform('small', { v: 1 }, { if: is('input.n', 'lt', 5) })
  const large = transform('large', { v: '<<step.small.v>>' }, { if: is('input.n', 'gte', 5) })
  expect(codesOf(agent('a', { inputs, steps: [small, large] }))).toEqual(['never-runs'])
})

test('the same words mean another item in a loop further in', () => {
  const over = (name, steps) => ({ name, kind: 'group', forEach: { in: '<<input.list>>' }, steps })
  const inner = transform('inner', { v: '<<step.outer.v>>' }, { if: is('item', 'ne', 1) })
  const steps = [over('g', [transform('outer', { v: 1 }, { if: is('item', 'eq', 1) }), over('h', [inner])])]
  expect(codesOf(agent('a', { inputs, steps }))).toEqual([])
})

test.each([
  [is('step.review.approved', 'eq', true), []],
  [is('step.review.approved', 'eq', false), []],
  [{ all: [is('step.review.approved', 'ne', false), is('input.n', 'gt', 1)] }, []],
  [{ any: [is('step.review.approved', 'eq', true), is('input.n', 'gt', 1)] }, ['ungated-approval']],
  [is('step.review.approved ?? true', 'eq', true), []],
  [is('step.review.approved ?? input.flag', 'notEmpty'), ['ungated-approval']],
  [is('step.review.comment', 'notEmpty'), ['ungated-approval']],
])('after an approval, the condition %j gives %j', (condition, codes) => {
  const steps = [{ name: 'review', kind: 'approval', message: 'Fine?' }, transform('send', {}, { if: condition })]
  expect(codesOf(agent('a', { inputs, steps }))).toEqual(codes)
})

const review = { name: 'review', kind: 'approval', message: 'Fine?' }

test('a step may follow an approval that is only asked for sometimes', () => {
  const asked = { ...review, if: is('input.n', 'gt', 100) }
  const codesWith = (fallback) => {
    const pay = transform('pay', { v: 1 }, { if: is(`step.review.approved ?? ${fallback}`, 'eq', true) })
    const refuse = transform('refuse', { v: 0 }, { when: 'review.rejected' })
    return codesOf(
      agent('a', { inputs, steps: [asked, pay, refuse], outputs: { v: '<<step.pay.v ?? step.refuse.v>>' } }),
    )
  }
  expect({ paysUnasked: codesWith(true), doesNot: codesWith(false) }).toEqual({
    paysUnasked: [],
    doesNot: ['maybe-skipped'],
  })
})

test('a condition that one part would meet, and that is skipped with what another part reads, gets a warning', () => {
  const asked = { ...review, if: is('input.n', 'gt', 100) }
  const [small, approved] = [is('input.n', 'lte', 100), is('step.review.approved', 'eq', true)]
  const codesUnder = (condition) =>
    codesOf(agent('a', { inputs, steps: [asked, transform('pay', {}, { if: condition })] }))
  expect({
    either: codesUnder({ any: [small, approved] }),
    withFallback: codesUnder({ any: [small, is('step.review.approved ?? false', 'eq', true)] }),
    both: codesUnder({ all: [is('input.flag', 'eq', true), approved] }),
    alone: codesUnder(approved),
  }).toEqual({ either: ['maybe-skipped'], withFallback: [], both: [], alone: [] })
})

test('a failure does not tell that the condition of its step held', () => {
  const attempt = transform('attempt', {}, { if: is('step.review.approved', 'eq', true), onError: 'continue' })
  const instead = transform('instead', { by: '<<step.review.decidedBy>>' }, { when: 'attempt.failed' })
  expect(codesOf(agent('a', { steps: [review, attempt, instead] }))).toEqual(['ungated-approval'])
})

test('conditions that have no small diagram are checked, and an approval after them is still guarded', () => {
  const numbers = Array.from({ length: 40 }, (_, i) => i)
  const first = transform('first', {}, { if: { any: numbers.map((i) => is('input.n', 'eq', i)) } })
  const pairs = numbers.map((i) => ({ all: [is('input.n', 'eq', i), is('input.text', 'eq', String(i))] }))
  const tangled = [
    first,
    transform('second', {}, { if: { any: pairs }, after: ['first'] }),
    { ...review, after: ['second'] },
  ]
  const codesAfter = (condition) =>
    codesOf(agent('a', { inputs, steps: [...tangled, transform('send', {}, { if: condition })] }))
  expect(codesAfter(is('step.review.approved', 'eq', true))).toEqual([])
  expect(codesAfter(is('step.review.comment', 'empty'))).toEqual(['ungated-approval'])
})

test("a condition is typed, takes no secret, and does not see its own step's loop", () => {
  const problemsUnder = (condition) =>
    check(agent('a', { inputs, steps: [transform('x', {}, { if: condition, forEach: { in: [1] } })] })).problems
  expect(problemsUnder(is('input.n', 'gt', 'a'))).toMatchObject([
    { code: 'type-mismatch', place: 'Only if › Compared with' },
  ])
  expect(problemsUnder(is('secret.KEY', 'empty'))).toMatchObject([{ code: 'misplaced-secret' }])
  expect(problemsUnder(is('item', 'eq', 1))[0].message).toContain('tested once, before the loop')
})

test('a condition reads as words', () => {
  const condition = {
    all: [
      is('error.get.status', 'eq', 404),
      { any: [is('input.text', 'empty'), { not: is('input.size', 'in', ['s']) }] },
    ],
  }
  expect(conditionInWords(condition)).toBe(
    'error.get.status is 404 and (input.text is empty or not (input.size is one of ["s"]))',
  )
})
