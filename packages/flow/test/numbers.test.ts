import fc from 'fast-check'
import { expect, test } from 'vitest'
import {
  conform,
  documentToYaml,
  exactNumbers,
  isEqual,
  parseAgentFile,
  parseDocumentText,
  parseJson,
  stringifyJson,
} from '../src/index.ts'

const ID = 1234567890123456789n

const large = fc.bigInt({ min: 2n ** 53n, max: 10n ** 30n }).chain((n) => fc.constantFrom(n, -n))
const awkwardText = fc.array(fc.constantFrom('"', '\\', `${ID}`, 'n', ':', ',', '$json', '007')).map((a) => a.join(''))
const { value } = fc.letrec((tie) => ({
  value: fc.oneof(
    { maxDepth: 3 },
    fc.oneof(large, awkwardText, fc.integer(), fc.constantFrom(null, true, 0.1234567890123456, 1e300)),
    fc.array(tie('value')),
    fc.dictionary(awkwardText, tie('value'), { noNullPrototype: true }),
  ),
}))

test.each([
  ['JSON', (given) => parseJson(stringifyJson(given))],
  ['indented JSON', (given) => parseJson(stringifyJson(given, 2))],
  ['YAML', (given) => parseDocumentText(documentToYaml(given))],
  [
    "another library's JSON",
    (given) => exactNumbers.deserialize(JSON.parse(JSON.stringify(exactNumbers.serialize(given)))),
  ],
])('any value comes back the same through %s', (_, roundTrip) => {
  fc.assert(
    fc.property(value, (given) => void expect(roundTrip(given)).toEqual(given)),
    { seed: 12, numRuns: 200 },
  )
})

test.each([
  ['9007199254740991', 9007199254740991],
  ['9007199254740993', 9007199254740993n],
  [`-${ID}`, -ID],
  [`${ID}.0`, ID],
  ['1.234567890123456789e18', ID],
  ['-1234567890.123456789E+10', ID * -10n],
  ['1234567890.123456789e9', ID],
  ['1.5e20', 1.5e20],
  ['1.2345678901234568e+18', 1.2345678901234568e18],
  ['0.1234567890123456789', 0.12345678901234568],
])('%s reads alike in JSON and in YAML', (text, number) => {
  expect({ json: parseJson(`[${text}]`), yaml: parseDocumentText(`- ${text}`) }).toEqual({
    json: [number],
    yaml: [number],
  })
})

test('a key named __proto__ stays a key', () => {
  expect(Object.entries(parseJson(`{"__proto__":${ID}}`))).toEqual([['__proto__', ID]])
})

test.each(['1e999', '9'.repeat(1001)])('a number that cannot be kept is refused', (text) => {
  expect(() => parseJson(`[${text}]`)).toThrow(/too large to keep/)
  expect(() => parseDocumentText(`a: ${text}`)).toThrow(/in quotes/)
})

test('a large number is an integer, and equals only itself', () => {
  const fields = { a: { type: 'integer' }, b: { type: 'number' } }
  expect(conform({ a: ID, b: ID }, fields, { unknownKeys: 'refuse' })).toEqual({ value: { a: ID, b: ID }, misfits: [] })
  expect({ neighbour: isEqual(ID, ID + 1n), stored: isEqual(1e20, parseJson(stringifyJson(1e20))) }).toEqual({
    neighbour: false,
    stored: true,
  })
})

test.each([
  ['007', 'would read 007 as 7'],
  ['01.50', 'would read 01.50 as 1.5'],
  ['+4915112345678', 'would read +4915112345678 as 4915112345678'],
  ['0x52908400098527886E0F7030069857D2E4169EE7', 'would read 0x529'],
  ['12345e7', 'would read 12345e7 as 123450000000'],
  ['12e4567', '12e4567 is not a number'],
  ['.inf', '.inf is not a number'],
  ['-.Inf', '-.Inf is not a number'],
  ['.nan', '.nan is not a number'],
  ['!important', 'takes !important for a tag'],
  ['!!set { a }', 'takes !!set for a tag'],
  ['!!binary aGk=', 'takes !!binary for a tag'],
])('YAML that would change %s is refused at its line, and is text in quotes', (written, cause) => {
  for (const parse of [parseDocumentText, parseAgentFile]) {
    expect(() => parse(`slug: a\nzip: ${written}`)).toThrow(cause)
    expect(() => parse(`slug: a\nzip: ${written}`)).toThrow(/line 2, column 6$/)
  }
  expect(parseDocumentText(documentToYaml({ zip: written }))).toEqual({ zip: written })
})

test('YAML keeps ordinary numbers, and a key as it was written', () => {
  expect(parseDocumentText(`{ a: [0, 0.5, .5, -3, +5, 0xFF, 1e3], 007: x, 1.10: y, ${ID}: z }`)).toEqual({
    a: [0, 0.5, 0.5, -3, 5, 255, 1000],
    '007': 'x',
    '1.10': 'y',
    [ID]: 'z',
  })
})
