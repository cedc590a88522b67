import { expect, test } from 'vitest'
import { agentSchema, Compiler, DEFAULT_LIMITS, describeType, mapPins, mapSteps } from '../src/index.ts'
import { agent, branch, call, catalogOf, check, codesOf, string, transform } from './support.ts'

const group = (name, steps, more = {}) => ({ name, kind: 'group', steps, ...more })
const review = { name: 'review', kind: 'approval', message: 'Fine?' }
const inputs = {
  rows: {
    type: 'array',
    items: { type: 'object', fields: { id: { type: 'integer' }, tags: { type: 'array', items: string } } },
  },
}
const overRows = { forEach: { in: '<<input.rows>>' } }
const problemsOf = (steps, outputs = {}) =>
  check(agent('a', { inputs, steps, outputs })).problems.map(({ code, step, field }) => [code, step, field])
const typeOf = (steps, output) =>
  describeType(check(agent('a', { inputs, steps, outputs: { output } })).outputs.fields.output)

test("a loop's in reads the loop around it, and its steps the nearest", () => {
  const inner = group('tags', [transform('tag', { v: '<<item>>', id: '<<step.row.id>>' })], {
    forEach: { in: '<<item.tags>>' },
    outputs: { v: '<<step.tag.v>>' },
  })
  const steps = [
    group('each', [transform('row', { id: '<<item.id>>' }), inner], {
      ...overRows,
      outputs: { tags: '<<step.tags.items[*].v>>' },
    }),
  ]
  expect(problemsOf(steps)).toEqual([])
  expect(typeOf(steps, '<<step.each.items[*].tags>>')).toBe('string[][]')
})

test('the steps of a repeat read the outputs of the round before, and its until those of this round', () => {
  const rounds = (read, until) =>
    group('again', [transform('next', { n: 1, before: read })], {
      outputs: { n: '<<step.next.n>>' },
      repeat: { until: { left: until, op: 'gt', right: 3 }, max: 5 },
    })
  expect(problemsOf([rounds('<<loop.previous.n>>', '<<loop.result.n>>')])).toEqual([])
  expect(problemsOf([rounds('<<loop.previous.m>>', '<<step.next.n>>')])).toEqual([
    ['unknown-step', 'again', 'repeat.until.left'],
    ['unknown-field', 'next', 'value.before'],
  ])
})

test('nothing outside names a step within a group, and the message names the group to read', () => {
  const inner = branch('route', ['yes'])
  const steps = [
    group('outer', [group('inner', [inner])]),
    transform('late', {}, { when: 'route.yes', after: ['route'] }),
  ]
  const { problems } = check(agent('a', { steps, outputs: { v: '<<step.route.arm>>' } }))
  expect(problems.map(({ code, field }) => [code, field])).toEqual([
    ['unknown-step', 'after'],
    ['unknown-step', 'when'],
    ['unknown-step', 'outputs.v'],
  ])
  expect(problems[2].message).toContain('within the group outer')
})

test('a step cannot read its own group, nor a step that waits for the group', () => {
  expect(problemsOf([group('g', [transform('x', { v: '<<step.g>>' })])])).toEqual([['cycle', 'x', 'value.v']])
  const around = [group('g', [transform('x', { v: '<<step.late>>' })]), transform('late', {}, { after: ['g'] })]
  expect(problemsOf(around)).toEqual([['cycle', 'g', undefined]])
})

test('names are unique in the whole agent, and a broken step within a group hides nothing', () => {
  const steps = [
    transform('x'),
    group('g', [transform('x'), { name: 'y', kind: 'nope' }, transform('z', { v: '<<item>>' })]),
  ]
  expect(problemsOf(steps)).toEqual([
    ['duplicate-step', 'x', 'name'],
    ['invalid-document', 'y', 'kind'],
    ['bad-reference', 'z', 'value.v'],
  ])
  expect(agentSchema.safeParse(agent('a', { steps })).error.issues[0].path).toEqual(['steps', 1, 'steps', 1, 'kind'])
})

test('steps within groups count towards stepsPerAgent', () => {
  const compiler = new Compiler(catalogOf(), { ...DEFAULT_LIMITS, stepsPerAgent: 2 })
  const { problems } = compiler.check(agent('a', { steps: [group('g', [transform('x'), transform('y')])] }))
  expect(problems.map(({ code }) => code)).toEqual(['limit-exceeded'])
})

test('deeply nested repeats are checked', () => {
  let step = transform('innermost', { v: '<<loop.previous.w>>' })
  for (let depth = 0; depth < 28; depth++)
    step = group(`g${depth}`, [step], { outputs: { v: 1 }, repeat: { until: { all: [] }, max: 1 } })
  expect(problemsOf([step])).toEqual([['unknown-field', 'innermost', 'value.v']])
})

test('an output of a group is maybe-skipped only if that can happen while the group runs', () => {
  const sent = (more) =>
    group('g', [transform('x', { v: '<<step.early.v>>' })], { outputs: { v: '<<step.x.v>>' }, ...more })
  const before = [branch('route', ['yes']), transform('early', { v: 1 }, { when: 'route.yes' })]
  expect(problemsOf([...before, sent({ when: 'route.yes' })])).toEqual([])
  expect(problemsOf([...before, sent()])).toEqual([['maybe-skipped', 'g', 'outputs.v']])
  expect(typeOf([...before, sent()], '<<step.g.v>>')).toBe('integer?')
})

test("a group's when gates the steps within it", () => {
  const send = transform('send', { v: '<<step.review.comment>>' })
  expect(problemsOf([review, group('g', [send], { when: 'review.approved' })])).toEqual([])
  expect(problemsOf([review, group('g', [send])])).toEqual([['ungated-approval', 'send', 'when']])
  const reporting = group('g', [transform('pay')], { outputs: { by: '<<step.review.decidedBy>>' } })
  expect(problemsOf([review, reporting])).toEqual([['ungated-approval', 'g', 'when']])
  expect(problemsOf([group('g', [review], { outputs: { yes: '<<step.review.approved>>' } })])).toEqual([])
})

test('the calls within a group are checked, and their pins are found', () => {
  const callee = agent('b', { inputs: { text: string } })
  expect(codesOf(agent('a', { steps: [group('g', [call('x', 'b'), call('y', 'a')])] }), callee)).toEqual([
    'missing-input',
    'cycle',
  ])
  const pinned = agent('a', { steps: [group('g', [{ name: 'broken' }, call('x', 'b', {}, { revision: 1 })])] })
  expect(mapPins(pinned, () => 7).steps[0].steps[1].revision).toBe(7)
})

test('mapSteps keeps what did not change', () => {
  const document = agent('a', { steps: [group('g', [transform('x')]), group('h', [transform('y')])] })
  const changed = mapSteps(document, (step) => (step.name === 'y' ? [] : step))
  expect(changed.steps[0]).toBe(document.steps[0])
  expect(changed.steps[1].steps).toEqual([])
  expect(mapSteps(document, (step) => step)).toBe(document)
})
