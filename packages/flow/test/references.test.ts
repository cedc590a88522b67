import fc from 'fast-check'
import { expect, test } from 'vitest'
import {
  compare,
  EACH,
  escapeText,
  fill,
  formatReference,
  parseTemplate,
  parseText,
  resolveAlternatives,
  SKIPPED,
} from '../src/index.ts'

const input = { n: 0, none: null, text: '<<input.n>>', list: [{ k: 1 }, null, {}], o: { 'a>>b': 2 } }
const steps = new Map([
  ['ran', { result: { v: false } }],
  ['skipped', {}],
  ['failed', { error: { code: 'timeout', message: 'late' } }],
])
const filled = (template, destination) => fill(parseTemplate(template), { input, steps }, destination)

test.each([
  [' <<input.n>>\n', 0],
  ['{{ step.ran.v ?? true }}', false],
  ['=<<input.none>>=<<input.list[0]>>', '=={"k":1}'],
  ['<<input.text>>!', '<<input.n>>!'],
  ['<<input.list[*].k>>', [1, null, null]],
  ['<<input.o["a>>b"]>>', 2],
  ['{{input.none.deep ?? {}}}', {}],
  ['{"a":{{input.n}}}', '{"a":0}'],
  ['<<<input.n>>>', '<0>'],
  [
    '\\<<input.n>> \\<<EOF {{ items }} {{ user.name }} <<input>>',
    '<<input.n>> \\<<EOF {{ items }} {{ user.name }} <<input>>',
  ],
  ['<<error.failed.code>>', 'timeout'],
  [{ '<<input.n>>': ['<<input.n>>'] }, { '<<input.n>>': [0] }],
])('%j gives %j', (template, value) => expect(filled(template)).toEqual(value))

test.each([
  ['step.skipped.v ?? input.absent ?? input.none', null],
  ['step.skipped.v ?? input.absent', undefined],
  ['step.skipped.v ?? step.failed.v ?? error.ran.code', SKIPPED],
  ['input.o.constructor', undefined],
  ['input.list.length', undefined],
  ['input.text[0]', undefined],
])('with no value, %s', (source, outcome) =>
  expect(resolveAlternatives(parseText(`<<${source}>>`).lone, { input, steps })).toBe(outcome),
)

test.each([
  '<<input.>>',
  '<<input.a',
  '<<input.a}}',
  '<<input.a[-1]>>',
  '<<input.a ?? 1 ?? 2>>',
  '<<input.a ?? none>>',
  '<<trigger.x>>',
  '{{ item-x }}',
])('%s is a fault', (text) => expect(parseText(text).faults).toHaveLength(1))

test('only what the author maps to a string becomes text', () => {
  const destination = {
    type: 'object',
    fields: { a: { type: 'string' }, b: { type: 'array', items: { type: 'string' } }, c: { type: 'string' } },
  }
  expect(filled({ a: '<<input.list[0]>>', b: [1], c: null, d: 1 }, destination)).toEqual({
    a: '{"k":1}',
    b: ['1'],
    c: null,
    d: 1,
  })
})

test('a key named __proto__ is an ordinary key', () => {
  expect(JSON.stringify(filled(JSON.parse('{"__proto__":{"a":"<<input.n>>"}}')))).toBe('{"__proto__":{"a":0}}')
})

test('conditions convert nothing', () => {
  expect([
    compare(1, 'eq', '1'),
    compare({ a: 1, b: 2 }, 'eq', { b: 2, a: 1 }),
    compare([{ a: 1 }], 'contains', { a: 1 }),
  ]).toEqual([false, true, true])
  expect([0, false, ' ', null, '', [], {}].map((value) => compare(value, 'empty', null))).toEqual([
    false,
    false,
    false,
    true,
    true,
    true,
    true,
  ])
  expect(() => compare('2', 'gt', 1)).toThrow('two numbers or two strings')
})

const pieces = [
  '<<',
  '>>',
  '{{',
  '}}',
  '\\',
  ' ',
  '.',
  '[',
  ']',
  '"',
  '*',
  '??',
  'input.',
  'step.',
  'item',
  'a',
  '0',
  'é',
  '\n',
]
const randomText = fc.array(fc.constantFrom(...pieces), { maxLength: 20 }).map((list) => list.join(''))
const options = { seed: 7, numRuns: 3000 }

test('any text parses, and what is not a reference or an escape is kept', () =>
  fc.assert(
    fc.property(randomText, (text) => {
      const rebuilt = parseText(text).parts.map((part) => (typeof part === 'string' ? part : text.slice(...part.range)))
      expect(rebuilt.join('').replaceAll('\\', '')).toBe(text.replaceAll('\\', ''))
    }),
    options,
  ))

test('escaped text comes back as it was', () =>
  fc.assert(
    fc.property(randomText, (text) => {
      expect(filled(escapeText(text))).toBe(text)
    }),
    options,
  ))

test('a reference that is written out parses to the same path', () =>
  fc.assert(
    fc.property(fc.array(fc.oneof(fc.string(), randomText, fc.nat(), fc.constant(EACH))), (rest) => {
      const path = { root: 'input', segments: ['a', ...rest] }
      expect(parseText(formatReference({ paths: [path] })).lone.paths).toMatchObject([path])
    }),
    { ...options, numRuns: 500 },
  ))
