import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { closeReference, openReference } from '../src/editor/templates/open-reference.ts'
import { textOfValue, valueOfText } from '../src/editor/templates/template-text.ts'
import { repeatsClosing } from '../src/editor/templates/type-over.ts'

describe('what is typed', () => {
  test.each([
    ['5', 'number', 5],
    ['0.50', 'number', 0.5],
    ['true', 'boolean', true],
    ['["a", <<input.b>>]', 'array', ['a', '<<input.b>>']],
    ['{"a":{"b":{{input.c}}}}', 'object', { a: { b: '{{input.c}}' } }],
    ['{ "type": <<step.x.headers["content-type"]>> }', 'any', { type: '<<step.x.headers["content-type"]>>' }],
    ['[<<input.a | concat(<<input.b>>) | join(">>")>>]', 'any', ['<<input.a | concat(<<input.b>>) | join(">>")>>']],
    ['["All: <<input.a | join("\\n")>>"]', 'any', ['All: <<input.a | join("\\n")>>']],
    ['["All: <<input.a | join(\\", \\")>>"]', 'any', ['All: <<input.a | join(", ")>>']],
    ['5', 'string', '5'],
    ['{"a": 1}', 'string', '{"a": 1}'],
    ['"5"', 'any', '5'],
    ['"So they said"', 'any', '"So they said"'],
    ['1.10', 'any', '1.10'],
    ['007', 'any', '007'],
    ['12345678901234567890', 'integer', 12345678901234567890n],
    ['1e999', 'number', '1e999'],
    ['<<input.n>>', 'number', '<<input.n>>'],
    ['[1]', 'object', '[1]'],
    ['{"a": ', 'object', '{"a": '],
  ])('%s for a destination of type %s', (text, reading, value) => expect(valueOfText(text, reading)).toEqual(value))

  test('a reference in a tree is shown without quotes, but a key never is', () => {
    expect(textOfValue({ '<<item>>': '<<item>>' }, 'any')).toBe('{ "<<item>>": <<item>> }')
  })

  test('any value reads back from its text unchanged', () => {
    const piece = fc.constantFrom(
      '<<input.a>>',
      '{{item}}',
      '<<item["a"] ?? ">>">>',
      '"',
      '\\',
      '5',
      '[',
      ']',
      ' ',
      '\n',
      'null',
      ':',
    )
    const text = fc.array(piece, { maxLength: 4 }).map((pieces) => pieces.join(''))
    const { value } = fc.letrec((tie) => ({
      value: fc.oneof(
        { maxDepth: 3 },
        text,
        fc.integer(),
        fc.boolean(),
        fc.constant(null),
        fc.array(tie('value'), { maxLength: 3 }),
        fc.dictionary(text, tie('value'), { maxKeys: 3 }),
      ),
    }))
    fc.assert(
      fc.property(value, (one) => void expect(valueOfText(textOfValue(one, 'any'), 'any')).toEqual(one)),
      { seed: 1, numRuns: 1000 },
    )
  })
})

describe('the reference at the cursor', () => {
  test.each([
    ['Hello <<', { closing: '>>', typed: '' }],
    ['<<item>> and {{ step.a.', { closing: '}}', typed: 'step.a.' }],
    ['<<step.a.x ?? inp', { closing: '>>', typed: 'inp' }],
    ['<<input.a>>', undefined],
    ['\\<<', undefined],
    ['<<input.a ?? "no', undefined],
    ['a << b + c', undefined],
    ['cat <<EOF "a | b <<input.a <<in', { closing: '>>', typed: 'in' }],
    ['| <<item>> | ', undefined],
    ['{{ input.a ?? {} |co', { closing: '}}', typed: 'co', filter: { subject: 'input.a ?? {}' } }],
    ['<<item | join("|>>") | ', { closing: '>>', typed: '', filter: { subject: 'item | join("|>>")' } }],
    ['<<item | concat(input.b | ', { closing: '', typed: '', filter: { subject: 'input.b' } }],
    ['<<item | concat(input.b ?? st', { closing: '', typed: 'st' }],
    ['<<item | concat(<<input.b>>) | concat({{in', { closing: '}}', typed: 'in' }],
    [
      '<<item | where("a,b", "x',
      { closing: '', typed: '"x', filter: { subject: 'item', call: { name: 'where', earlier: ['"a,b"'] } } },
    ],
  ])('%s', (before, expected) => expect(openReference(before)).toEqual(expected))

  test.each([
    ['', { remove: 0, add: '>>', skip: 0 }],
    ['words <<item>>', { remove: 0, add: '>>', skip: 0 }],
    ['ssage >> more', { remove: 5, add: '', skip: 3 }],
    ['.x ?? "none">>', { remove: 2, add: '', skip: 0 }],
    ['ws | count>>', { remove: 2, add: '', skip: 0 }],
    [' | <<item>> |', { remove: 0, add: '>>', skip: 0 }],
  ])('is closed once before %j', (after, expected) => expect(closeReference(after, '>>')).toEqual(expected))
})

test.each([
  ['<<item | take(2^)>>', true],
  ['<<item^>>', true],
  ['{{item}^}', true],
  ['<<item | join("^)")>>', false],
  ['<<item>>^>', false],
])('typing what closes %s steps over it: %s', (marked, stepsOver) => {
  const [text, at] = [marked.replace('^', ''), marked.indexOf('^')]
  expect(repeatsClosing(text, at, text[at])).toBe(stepsOver)
})

test('a reference within a string of a tree is shown as it would be typed alone', () => {
  expect(textOfValue(['"a" <<item | join("-")>>'], 'any')).toBe('["\\"a\\" <<item | join("-")>>"]')
})
