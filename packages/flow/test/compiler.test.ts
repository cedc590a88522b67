import { readdirSync, readFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import { checkDeploy, describeType, parseAgentFile, parsePath, referenceChoices } from '../src/index.ts'
import { agent, branch, call, catalogOf, check, codesOf, string, transform } from './support.ts'

const child = agent('child', {
  inputs: { n: { type: 'number' }, label: { ...string, required: false } },
  outputs: { n: '<<input.n>>' },
})
const withSteps = (steps, more = {}) => agent('a', { inputs: { text: string, any: { type: 'any' } }, steps, ...more })
const request = (url, more = {}) => ({ name: 'h', kind: 'http', url, ...more })
const review = { name: 'review', kind: 'approval', message: '?' }
const secret = { headers: { key: '<<secret.K>>' } }

test.each([
  ['unknown-step', [transform('t', {}, { after: ['nope'] })]],
  ['unknown-arm', [transform('s'), transform('t', {}, { when: 's.failed' })]],
  ['unknown-field', [transform('t', { v: '<<input.text.length>>' })]],
  ['unknown-field', [call('c', 'child', { n: 1, lable: 'x' })]],
  [
    'unknown-field',
    [call('c', 'child', { n: 1 }, { forEach: { in: [1] } }), transform('t', { v: '<<step.c.items[*].m>>' })],
  ],
  ['unknown-field', [transform('t', { v: '<<item.b>>' }, { forEach: { in: [{ a: 1 }] } })]],
  ['unknown-agent', [call('c', 'child', { n: 1 }, { revision: 2 })]],
  ['unknown-model', [{ name: 'm', kind: 'llm', model: 'fats', prompt: 'Hi' }]],
  ['type-mismatch', [call('c', 'child', { n: '<<input.text>>' })]],
  ['type-mismatch', [call('c', 'child', { n: '<<input.any ?? "none">>' })]],
  ['type-mismatch', [call('c', 'child', { n: null })]],
  ['type-mismatch', [transform('t', {}, { forEach: { in: '<<input.text>>' } })]],
  ['bad-reference', [transform('t', { v: '<<item>>' })]],
  ['bad-reference', [transform('t', {}, { forEach: { in: '<<item>>' } })]],
  [
    'bad-reference',
    [transform('t', { v: '<<loop.result>>' }, { repeat: { until: { left: 1, op: 'empty' }, max: 2 } })],
  ],
  ['bad-reference', [transform('s'), transform('t', { v: '<<error.s.code>>' })]],
  ['bad-reference', [request('https://<<input.text>>.example.com/')]],
  ['bad-reference', [request('https:///<<input.text>>')]],
  ['bad-reference', [request('<<secret.BASE>><<input.text>>')]],
  ['misplaced-secret', [request('<<input.text>>/x', secret)]],
  ['misplaced-secret', [request('<<context.host>>/x')]],
  ['misplaced-secret', [call('c', 'child', { n: 1, label: '<<context.user>>' })]],
  ['cycle', [transform('t', { v: '<<step.t.v>>' })]],
  ['cycle', [call('again', 'a', { text: '', any: 1 })]],
  ['ungated-approval', [review, transform('t', {}, { after: ['review'] })]],
  ['ungated-approval', [review, branch('b', ['x']), transform('t', {}, { when: { any: ['review.approved', 'b.x'] } })]],
  ['invalid-document', [{ ...review, forEach: { in: [] } }]],
  ['invalid-document', [branch('b', ['otherwise'])]],
  ['invalid-document', [request('https://example.com', { body: 'x' })]],
  ['limit-exceeded', Array.from({ length: 2001 }, (_, i) => transform(`s${i}`))],
])('%s, case %#', (code, steps) => expect(codesOf(withSteps(steps), child)).toEqual([code]))

test.each([
  [[call('c', 'child', { n: '<<input.any>>', label: ['<<input.text>>'] })]],
  [[transform('s', { n: 1 }), call('c', 'child', '<<step.s>>')]],
  [[request('<<secret.BASE>>/<<input.text>>', secret)]],
  [[request('<<input.text>>', secret)], { limits: { allowedHosts: ['example.com'] } }],
  [
    [
      transform(
        't',
        { n: '<<loop.previous.n ?? 0>>' },
        { repeat: { until: { left: '<<loop.result.n>>', op: 'empty' }, max: 2 } },
      ),
    ],
  ],
  [
    [
      review,
      transform('t', { v: '<<step.review.comment>>' }, { when: { any: ['review.approved', 'review.rejected'] } }),
    ],
  ],
  [
    [
      review,
      branch('b', ['x'], { when: 'review.approved' }),
      transform('t', { v: '<<step.review.data>>' }, { when: 'b.x' }),
    ],
  ],
  [
    [
      {
        name: 'm',
        kind: 'llm',
        model: 'fast',
        prompt: 'Hi',
        tools: [
          { kind: 'agent', agent: 'a' },
          { kind: 'memory', scope: '<<context.user>>' },
        ],
      },
    ],
  ],
  [[transform('constructor', { toString: 1 }), transform('t', { v: '<<step.constructor.toString>>' })]],
])('sound, case %#', (steps, more) => expect(check(withSteps(steps, more), child).problems).toEqual([]))

test('all problems come in one pass, each with its place and the nearest name', () => {
  const steps = [
    transform('first', { v: '<<input.txet>>' }, { timeotMs: 1 }),
    { name: 'odd', kind: 'lmm' },
    transform('t', { v: '<<step.frist.v>> <<step.odd.x>>' }),
  ]
  expect(check(withSteps(steps)).problems).toMatchObject([
    {
      code: 'invalid-document',
      step: 'first',
      field: 'timeotMs',
      message: 'Unknown key timeotMs. Did you mean timeoutMs?',
      unknownKey: true,
    },
    { code: 'invalid-document', step: 'odd', field: 'kind', message: expect.stringContaining('Did you mean llm?') },
    { code: 'unknown-field', step: 'first', field: 'value.v', fix: { range: [7, 12], text: '.text' } },
    { code: 'unknown-step', step: 't', message: 'There is no step frist. Did you mean first?' },
  ])
})

test.each([
  null,
  [],
  'text',
  {},
  { format: 2, slug: 'A', steps: 1, inputs: [], outputs: 3 },
  agent('a', { steps: [null, {}], inputs: { a: 1 } }),
])('the document %j is refused, not thrown on', (document) =>
  expect(new Set(codesOf(document))).toEqual(new Set(['invalid-document'])),
)

// outer ─ x ─▶ inner ─ y ─▶ one
//   └ otherwise ─▶ three    └ otherwise ─▶ two
test('maybe-skipped is exact through nested branches', () => {
  const arm = (name, when) => transform(name, { v: 1 }, { when })
  const steps = [
    branch('outer', ['x']),
    branch('inner', ['y'], { when: 'outer.x' }),
    arm('one', 'inner.y'),
    arm('two', 'inner.otherwise'),
    arm('three', 'outer.otherwise'),
  ]
  const outputs = {
    all: '<<step.one.v ?? step.two.v ?? step.three.v>>',
    some: '<<step.one.v ?? step.three.v>>',
    safe: '<<step.one.v ?? 0>>',
  }
  expect(check(agent('a', { steps, outputs })).problems).toMatchObject([
    {
      code: 'maybe-skipped',
      severity: 'warning',
      field: 'outputs.some',
      message: expect.stringContaining('always has a value'),
    },
  ])
})

test('six levels of sub-agents are a warning, and a ring shows its chain', () => {
  const chain = (length) =>
    Array.from({ length }, (_, i) => agent(`a${i}`, { steps: i + 1 < length ? [call('c', `a${i + 1}`)] : [] }))
  expect([codesOf(...chain(6)), codesOf(...chain(7))]).toEqual([[], ['deep-nesting']])
  expect(check(agent('a2', { steps: [call('c', 'a0')] }), ...chain(3)).problems[0].message).toContain(
    'a2 → a0 → a1 → a2',
  )
})

test('a type that doubles at every step does not hold the compiler up', () => {
  const steps = Array.from({ length: 2000 }, (_, i) =>
    transform(`s${i}`, i === 0 ? {} : { a: `<<step.s${i - 1}>>`, b: [`<<step.s${i - 1}>>`, { c: 1 }] }),
  )
  expect(codesOf(agent('a', { steps }))).toEqual([])
})

test('completion offers what makes no cycle, with types', () => {
  const checked = check(
    withSteps([
      call('c', 'child', { n: 1 }, { forEach: { in: [1] } }),
      transform('t'),
      transform('later', { v: '<<step.t>>' }),
    ]),
    child,
  )
  const offered = (within) =>
    referenceChoices(checked, { step: 't', path: ['value', 'v'] }, within).map(
      ({ text, type }) => `${text}: ${describeType(type)}`,
    )
  expect(offered().slice(0, 5)).toEqual([
    'input.text: string',
    'input.any: any',
    'step.c.items: object[]',
    'step.c.errors: object[]',
    'step.c: object',
  ])
  expect(offered().join()).not.toContain('later')
  expect(offered(parsePath('step.c.items[*]'))).toEqual(['step.c.items[*].n: number[]'])
})

test('the examples of a new organization deploy together with no problem', () => {
  const folder = new URL('../../../examples/', import.meta.url)
  const files = readdirSync(folder, { recursive: true }).filter(
    (name) => name.endsWith('.yaml') && !name.startsWith('connected'),
  )
  const candidates = files
    .flatMap((name) => parseAgentFile(readFileSync(new URL(name, folder), 'utf8')))
    .map((document) => ({ document, revision: 1 }))
  expect(candidates.length).toBeGreaterThan(10)
  expect(checkDeploy({ ...catalogOf(), models: ['simulated'] }, candidates)).toEqual([])
})

test('a misspelt arm of an approval is one problem', () => {
  expect(codesOf(withSteps([review, transform('t', {}, { when: 'review.aproved' })]))).toEqual(['unknown-arm'])
})

test("a whole number written in an approval's data may be edited to any number, but a declared integer may not", () => {
  const data = { price: 10, count: '<<input.count>>' }
  const { stepTypes } = check(withSteps([{ ...review, data }], { inputs: { count: { type: 'integer' } } }))
  expect(Object.values(stepTypes.get('review').fields.data.fields).map(describeType)).toEqual(['number', 'integer'])
})

test.each([
  ['<<input.txet>>', 'unknown-field'],
  ['<<secret.K>>', 'misplaced-secret'],
])("a delegation template's instructions are checked: %s", (instructions, code) => {
  const delegation = { templates: { coder: { model: 'fast', instructions } } }
  expect(codesOf(withSteps([{ name: 'ask', kind: 'llm', model: 'fast', prompt: 'go', delegation }]))).toEqual([code])
})

test('a setting that is still blank is called empty', () => {
  const [problem] = check(withSteps([{ name: 'read', kind: 'document', file: '' }])).problems
  expect(problem.message).toBe('This takes a file, but it is empty')
})

test.each([
  ['{{input.who}}', ['bad-reference']],
  ['[{{ input.who ?? "you" }}]', ['bad-reference']],
  ['"{{input.who}}"', []],
  ['{ "{{input.who}}": null }', []],
])('a reference in braces needs quotes in YAML: %s', (written, codes) => {
  const text = `{ format: 1, slug: a, inputs: { who: { type: string } }, outputs: { v: ${written} } }`
  expect(codesOf(...parseAgentFile(text))).toEqual(codes)
})

test('an unknown key that is like no setting gets no suggestion', () => {
  const { problems } = check(withSteps([transform('t', { v: 1 }, { bogus: 1 })]))
  expect(problems).toMatchObject([{ message: 'Unknown key bogus.' }])
})
