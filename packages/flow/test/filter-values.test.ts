import fc from 'fast-check'
import { describe, expect, test, vi } from 'vitest'
import { jsonBytes } from '../src/filters/size.ts'
import { DEFAULT_LIMITS, FILTERS, fill, formatFilter, parseTemplate, stringifyJson, ValueError } from '../src/index.ts'

function frozen(value) {
  if (typeof value === 'object' && value !== null) Object.values(Object.freeze(value)).forEach(frozen)
  return value
}

const filled = (text, input, more = {}) =>
  fill(parseTemplate(text), { input: frozen(input), steps: new Map(), ...more })
const filtered = (v, filters, more?) => filled(`<<input.v | ${filters}>>`, { v }, more)

function failureOf(compute) {
  try {
    return { gave: compute() }
  } catch (error) {
    if (!(error instanceof ValueError)) throw error
    return `${error.code}: ${error.message}`
  }
}

const BIG = 9007199254740993n
const rows = [{ n: 'a', s: 9 }, { n: 'b', s: 100 }, null, { n: 'c', s: 9 }, { n: 'd' }]
const withProto = JSON.parse('[{"__proto__": 1}, {}]')

test.each([
  [[], 'count', 0],
  [['a', null, 1, { b: [2] }], 'join("|")', 'a||1|{"b":[2]}'],
  [[], 'first', null],
  [[1, 2], 'last', 2],
  [[1, 2], 'take(0)', []],
  [[1, 2], `take(${BIG})`, [1, 2]],
  [[1], 'concat([[2], {"a": ">>"}]) | concat(null)', [1, [2], { a: '>>' }]],
  [[1, [2, [3]], null], 'flatten', [1, 2, [3], null]],
  [[1, '1', { a: 1, b: 2 }, { b: 2, a: 1 }, 1e20, 10n ** 20n, 1], 'unique', [1, '1', { a: 1, b: 2 }, 1e20]],
  [[0, null, '', false], 'compact', [0, '', false]],
  [[10, BIG, 9, null, BIG - 1n], 'sort', [null, 9, 10, BIG - 1n, BIG]],
  [['10', '9'], 'sort', ['9', '10']],
  [['10', '9', 'a'], 'sort', ['10', '9', 'a']],
  [rows, 'sort("s") | pluck("n")', [null, 'd', 'a', 'c', 'b']],
  [rows, 'where("s", 9) | reverse | pluck("n")', ['c', 'a']],
  [rows, 'where("s", "9")', []],
  [rows, 'where("s", null) | count', 2],
  [withProto, 'pluck("__proto__")', [1, null]],
  [withProto, 'pluck("constructor")', [null, null]],
  [[0.1, null, 0.2], 'sum', 0.3],
  [[Number.MAX_SAFE_INTEGER, 2], 'sum', BIG],
  [[], 'sum', 0],
  [[null, 3, -1], 'min', -1],
  [['2026-01-02', '2026-03-01'], 'max', '2026-03-01'],
  [[null], 'max', null],

  ['a | *b*\r\n\\`c', 'escapeMarkdown', 'a \\| \\*b\\*&#10;&#92;&#96;c'],
  [-1.5, 'escapeMarkdown', '\u2060\\-1\\.5'],
  ['a😀é', 'count', 3],
  ['a😀b', 'truncate(2)', 'a😀'],
  ['a😀', 'split("")', ['a', '😀']],
  ['a,,b', 'split(",")', ['a', '', 'b']],
  ['', 'split(",")', []],
  [' Straße\n', 'trim | upper', 'STRASSE'],
  ['ÉA', 'lower', 'éa'],
  ['a.b.c', 'replace(".", "$&$1")', 'a$&$1b$&$1c'],
  [' +007.50 ', 'number', 7.5],
  ['-.5e1', 'number', -5],
  [String(BIG), 'number', BIG],
  [12, 'number', 12],
  [`\ufeff{"id": ${BIG}}`, 'parse', { id: BIG }],
  ['a"', 'json', '"a\\""'],
  [{ id: BIG }, 'text', `{"id":${BIG}}`],

  [0.1, 'plus(0.2)', 0.3],
  [0.3, 'minus(0.1)', 0.2],
  [19.99, 'times(100)', 1999],
  [10, 'over(3)', 10 / 3],
  [1e-300, 'over(4)', 2.5e-301],
  [1.005, 'round(2)', 1.01],
  [-2.5, 'round(0)', -3],
  [-0.4, 'round(0)', 0],
  [1250, 'round(-2)', 1300],
  [BIG, 'plus(2) | times(3) | over(3) | round(1)', BIG + 2n],
  [BIG, `minus(${BIG - 1n})`, 1],
  [6e23, 'times(2)', 1.2e24],
])('%o | %s', (value, filters, result) => expect(filtered(value, filters)).toEqual(result))

test.each([
  [5, 'count', 'count takes a list or text, not 5'],
  [['1'], 'sum', 'sum works on numbers, not on the text "1"'],
  [[1, 'a'], 'sort', '1 and the text "a" have no order'],
  [[{}], 'sort', 'sort works on numbers or texts or booleans, not on an object'],
  [['a'], 'pluck("length")', 'a member of the list is the text "a", which has no field "length"'],
  [[1], 'take(-1)', 'n must be a whole number, 0 or more, not -1'],
  [[1], 'join(null)', 'join takes text as text, not null'],
  ['a', 'replace("", "b")', 'old cannot be empty'],
  ...['', ' ', '12px', '1,000', '0x10', 'Infinity', '.'].map((text) => [text, 'number', 'is not a number']),
  ['1e999', 'number', 'too large'],
  ['{a}', 'parse', 'is not JSON'],
  [1, 'over(0)', 'divided by zero'],
  [1e308, 'times(10)', 'too large to keep'],
  [10n ** 999n, 'times(100)', 'too large to keep'],
  [BIG, 'plus(0.5)', 'without rounding'],
  ...['2026-02-30', '31 Feb 2026 10:00 GMT', '03/01/2026', 'soon 1', '1 Mar 2026 10:00 IST'].map((text) => [
    text,
    'date("yyyy")',
    'is not a time',
  ]),
  [1772395200, 'date("yyyy")', 'put times(1000) first'],
  ['2026-01-01', 'shift(8000, "years")', 'outside the years'],
  ['2026-01-01', `shift(${BIG}, "months")`, 'outside the years'],
])('%o | %s fails', (value, filters, cause) => {
  const failure = failureOf(() => filtered(value, filters))
  expect(failure).toMatch(/^invalid-input: <<input.v \| /)
  expect(failure).toContain(cause)
})

describe.each(['UTC', 'America/Santiago', 'Pacific/Kiritimati'])('on a server in %s', (zone) => {
  const FULL = '"yyyy-MM-dd HH:mm:ss"'
  test.each([
    ['2026-03-01T20:00:00Z', 'date("yyyy-MM-dd", "Asia/Tokyo")', '2026-03-02'],
    ['2026-03-01T20:00:00.123456+0530', `date(${FULL})`, '2026-03-01 14:30:00'],
    ['2026-09-06 00:30', `date(${FULL}, null)`, '2026-09-06 00:30:00'],
    ['2026-09-05T22:30:00Z', `date(${FULL}, "Europe/Paris")`, '2026-09-06 00:30:00'],
    ['2026-03-01T20:00Z', 'date("HH:mm XXX Z", "-03:30")', '16:30 -03:30 -0330'],
    ['2026-03-01', `date(${FULL}, "America/Los_Angeles")`, '2026-03-01 00:00:00'],
    ['2026-09-06', `date(${FULL}, "America/Santiago")`, '2026-09-06 01:00:00'],
    ['Sun, 01 Mar 2026 20:00:00 EST', `date(${FULL})`, '2026-03-02 01:00:00'],
    ['1 Mar 26 9:05 +0100 (CET)', `date(${FULL})`, '2026-03-01 08:05:00'],
    [1803888000000, 'date("EEE d MMM, h:mm a")', 'Mon 1 Mar, 8:00 AM'],
    ['2027-01-01', `date("YYYY-'W'ww DDD 'o''clock'")`, "2026-W53 001 o'clock"],
    ['2024-01-31T10:00:00Z', 'shift(1, "month")', '2024-02-29T10:00:00.000Z'],
    ['2026-01-30T23:00:00-05:00', 'shift(1, "months")', '2026-03-01T04:00:00.000Z'],
    ['2024-02-29', 'shift(-1, "years")', '2023-02-28'],
    ['2026-09-05', 'shift(1, "days")', '2026-09-06'],
    ['2026-09-05', 'shift(-90, "minutes")', '2026-09-04T22:30:00.000Z'],
  ])('%s | %s', (value, filters, result) => {
    vi.stubEnv('TZ', zone)
    expect(filtered(value, filters)).toBe(result)
  })
})

const calls = Object.entries(FILTERS).map(([name, { parameters = [] }]) =>
  formatFilter({ name, args: parameters.map(({ suggestions: [value] }) => ({ value })) }),
)

test('null passes through every filter', () => {
  expect(calls.map((call) => filtered(null, call))).toEqual(calls.map(() => null))
})

test('any filter of any value gives JSON or a clear error', () => {
  const property = fc.property(fc.jsonValue(), fc.constantFrom(...calls), (value, call) => {
    const outcome = failureOf(() => filtered(value, call))
    if (typeof outcome !== 'string') expect(stringifyJson(outcome.gave)).toBeTypeOf('string')
  })
  fc.assert(property, { seed: 16, numRuns: 1500 })
})

test('arguments are references with alternatives and filters, and a missing one is named', () => {
  const input = { a: [2, 4], b: [6], none: null }
  expect(filled('<<input.a | concat(input.none ?? input.b) | sum | over({{ input.a | count }})>>', input)).toBe(6)
  expect(failureOf(() => filled('<<input.a | concat(input.c)>>', input))).toBe(
    'missing-value: <<input.c>> has no value',
  )
})

test('.length of a value that turns out to be a list points to count', () => {
  expect(failureOf(() => filled('<<input.v.length>>', { v: [] }))).toContain('use `| count`')
})

test.each(['secret.K | upper', 'context.k | upper', 'input.v ?? secret.K | upper', 'input.v | replace("a", secret.K)'])(
  '%s fails even if no compiler saw it',
  (reference) => {
    const hidden = { secrets: new Map([['K', 'hush']]), context: { k: 'hush' } }
    expect(failureOf(() => filled(`<<${reference}>>`, { v: 'a' }, hidden))).toContain('cannot read a secret')
  },
)

describe('the limits', () => {
  const within = (resultBytes) => ({ limits: { resultBytes, jsonDepth: 3 } })

  test.each([
    ['aéa', 'replace("a", "€€")'],
    [['a', 1, ['é']], 'join("--")'],
    ['a"é', 'split("")'],
    ['a--b--c', 'split("--")'],
    [{ a: '"\n\u0001😀' }, 'json'],
    [[1, {}], 'text'],
    [[1], 'concat([2, "é"])'],
    [[{}, {}], 'pluck("a")'],
    ['ŉŉ', 'upper'],
    ['[1e9]', 'parse'],
  ])('%o | %s may fill resultBytes, and no more', (value, filters) => {
    const result = filtered(value, filters)
    const bytes = Buffer.byteLength(typeof result === 'string' ? result : stringifyJson(result))
    expect(filtered(value, filters, within(bytes))).toEqual(result)
    expect(failureOf(() => filtered(value, filters, within(bytes - 1)))).toMatch(/^limit-exceeded: .*resultBytes/)
  })

  // Each of these would be longer than any text can be, so building it would throw a RangeError.
  test.each(['replace("a", input.v)', 'split("") | join(input.v)'])('%s is refused before it is built', (filters) => {
    expect(failureOf(() => filtered('a'.repeat(100_000), filters))).toMatch(/^limit-exceeded/)
  })

  test('parse keeps to jsonDepth', () => {
    expect(filtered('[[[]]]', 'parse', within(99))).toEqual([[[]]])
    expect(failureOf(() => filtered('[[[[]]]]', 'parse', within(99)))).toContain('jsonDepth (3)')
  })

  test('a value is measured as its JSON', () => {
    const measured = (value) => jsonBytes(value, DEFAULT_LIMITS) === Buffer.byteLength(JSON.stringify(value))
    fc.assert(fc.property(fc.jsonValue({ stringUnit: 'binary' }), measured), { seed: 16 })
  })
})
