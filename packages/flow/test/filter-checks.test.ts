import { describe, expect, test } from 'vitest'
import { removeBrokenUse, removeEdge } from '../src/edit/index.ts'
import { describeType, EXIT, formatReference, linksOf, parseText, renameStepsInText } from '../src/index.ts'
import { agent, branch, check, codesOf, string, transform } from './support.ts'

const row = {
  type: 'object',
  fields: { name: string, score: { type: 'number' }, tags: { type: 'array', items: string } },
}
const inputs = {
  rows: { type: 'array', items: row },
  holes: { type: 'array', items: { ...row, required: false } },
  maybe: { type: 'array', items: row, required: false },
  text: string,
  n: { type: 'integer' },
  any: { type: 'any' },
}
const giving = (reference, more = {}) => agent('a', { inputs, outputs: { v: `<<${reference}>>` }, ...more })

describe('the syntax', () => {
  test('allows any spacing, marks around an argument, and marks within a text', () => {
    const { lone } = parseText(
      '{{ input.a??[1,{"b":{}}]|concat ( <<step.b.x ?? []|take( 2 )>> )\n| join("}}") | trim() }}',
    )
    expect(formatReference(lone)).toBe(
      '<<input.a ?? [1,{"b":{}}] | concat(step.b.x ?? [] | take(2)) | join("}}") | trim>>',
    )
  })

  test.each([
    ['input.a |', 'After | comes a filter'],
    ['input.a || "b"', 'Write ??'],
    ["input.a | join(', ')", 'double quotes'],
    ['input.a | pluck(name)', 'double quotes'],
    ['input.a | take: 2', 'in brackets'],
    ['input.a | take(2', 'Expected )'],
    ['input.a | first ?? 0', 'before the filters'],
    ['input.a | first.name', 'pluck("name") | first'],
    [`input.a${' | trim'.repeat(51)}`, 'at most 50'],
    [`input.a${' | plus(input.a'.repeat(9)}`, 'at most 8'],
    [`input.a | concat(${'['.repeat(5000)}${']'.repeat(5000)})`, 'at most 16'],
  ])('refuses %#', (source, message) => expect(parseText(`<<${source}>>`).faults[0].message).toContain(message))
})

test.each([
  ['input.rows | count', 'integer'],
  ['input.maybe | count', 'integer?'],
  ['input.maybe ?? [] | concat([]) | concat(input.maybe ?? []) | pluck("name")', 'string[]'],
  ['input.rows | pluck("tags") | flatten | unique | sort', 'string[]'],
  ['input.holes | pluck("score")', 'number?[]'],
  ['input.holes | compact | pluck("score")', 'number[]'],
  ['input.holes | where("name", "a") | pluck("score")', 'number[]'],
  ['input.rows[*].score | min', 'number?'],
  ['input.rows | pluck(input.text)', 'array'],
  ['input.n | times(2)', 'integer'],
  ['input.n | over(2)', 'number'],
  ['input.n | plus(0.5) | round(0)', 'integer'],
  ['input.any | upper', 'string?'],
  ['input.text | parse', 'any'],
])('%s is of the type %s', (reference, type) => {
  const { problems, outputs } = check(giving(reference))
  expect({ problems, type: describeType(outputs.fields.v) }).toEqual({ problems: [], type })
})

test.each([
  ['input.text | sum', 'type-mismatch'],
  ['input.rows | sum', 'type-mismatch'],
  ['input.rows | sort', 'type-mismatch'],
  ['input.rows | sort("tags")', 'type-mismatch'],
  ['input.rows[*].name | pluck("a")', 'type-mismatch'],
  ['input.rows | where("score", "9")', 'type-mismatch'],
  ['input.rows | take("2")', 'type-mismatch'],
  ['input.rows | take(1.5)', 'type-mismatch'],
  ['input.rows | concat(input.text)', 'type-mismatch'],
  ['input.maybe ?? "none" | join("")', 'type-mismatch'],
  ['input.n | over(0)', 'type-mismatch'],
  ['input.n | plus(input.text | sum)', 'type-mismatch'],
  ['input.text | date("yyyy ff")', 'type-mismatch'],
  ['input.text | constructor', 'bad-reference'],
  ['input.n | plus(item)', 'bad-reference'],
  ['input.n | plus(step.gone.n)', 'unknown-step'],
  ['input.maybe.length ?? 0', 'unknown-field'],
  ['secret.K | upper', 'misplaced-secret'],
])('%s is one %s', (reference, code) => expect(codesOf(giving(reference))).toEqual([code]))

test.each([
  ['input.rows | cuont', 'bad-reference', 'input.rows | count'],
  ['input.rows | length', 'bad-reference', 'input.rows | count'],
  ['input.rows | join', 'bad-reference', 'input.rows | join(", ")'],
  ['input.rows | first(1)', 'bad-reference', 'input.rows | first'],
  ['input.maybe ?? [] | pluck("nmae")', 'unknown-field', 'input.maybe ?? [] | pluck("name")'],
  ['input.rows.length', 'unknown-field', 'input.rows | count'],
  ['input.n | over(input.text["length"])', 'unknown-field', 'input.n | over(input.text | count)'],
  ['input.text | date("YYYY-MM-DDTHH")', 'type-mismatch', `input.text | date("yyyy-MM-dd'T'HH")`],
  ['input.text | date("yyyy-mm-dd")', 'type-mismatch', 'input.text | date("yyyy-MM-dd")'],
  ['input.text | date("d", "Tokyo")', 'type-mismatch', 'input.text | date("d", "Asia/Tokyo")'],
  ['input.text | shift(1, "dyas")', 'type-mismatch', 'input.text | shift(1, "days")'],
])('%s is a %s, with a fix', (reference, code, mended) => {
  const [{ fix, ...problem }, ...others] = check(giving(reference)).problems
  const text = `<<${reference}>>`
  const fixed = text.slice(0, fix.range[0]) + fix.text + text.slice(fix.range[1])
  expect({ code: problem.code, others, fixed }).toEqual({ code, others: [], fixed: `<<${mended}>>` })
  expect(codesOf(giving(mended))).toEqual([])
})

test.each([
  ['https://a.test', '<<secret.K>> <<input.text | upper>>', []],
  ['https://a.test', '<<secret.K | upper>>', ['misplaced-secret']],
  ['https://a.test', '<<input.any ?? context.k | text>>', ['misplaced-secret']],
  ['https://a.test', '<<input.text | replace("a", input.text | replace("b", secret.K))>>', ['misplaced-secret']],
  ['<<var.HOST | replace("a", var.OTHER)>>/x', '<<secret.K>>', []],
  ['<<var.HOST | replace("a", input.text)>>/x', '<<secret.K>>', ['misplaced-secret']],
])('a request to %s with the header %s', (url, key, codes) => {
  expect(codesOf(agent('a', { inputs, steps: [{ name: 'get', kind: 'http', url, headers: { key } }] }))).toEqual(codes)
})

describe('a reference in an argument', () => {
  // route.yes ─▶ b ─▶ Exit      a ─▶ Exit
  const steps = [
    branch('route', ['yes']),
    transform('a', { l: [{ x: 1 }] }),
    transform('b', { l: [] }, { when: 'route.yes' }),
  ]
  const joined = giving('step.b.l ?? step.a.l | concat(step.b.l) | take(3)', { steps })

  test('has a wire, and may be skipped', () => {
    const document = giving('step.a.l | concat(step.b.l)', { steps })
    expect(linksOf(document).flatMap(({ from, to }) => (to === EXIT ? [from] : []))).toEqual(['a', 'b'])
    expect(codesOf(document)).toEqual(['maybe-skipped'])
  })

  test('follows a rename', () => {
    expect(renameStepsInText('<<step.b.l|concat( <<step.b.l>> )|join("step.b")>>', new Map([['b', 'bee']]))).toBe(
      '<<step.bee.l|concat( <<step.bee.l>> )|join("step.b")>>',
    )
  })

  test('goes with its wire and takes its filter along, while the other filters stay', () => {
    expect(removeEdge(joined, { from: 'b', to: EXIT }).outputs.v).toBe('<<step.a.l | take(3)>>')
    expect(removeEdge(joined, { from: 'a', to: EXIT }).outputs.v).toBe('<<step.b.l | concat(step.b.l) | take(3)>>')
  })

  test('can be removed where its field does not exist', () => {
    const document = giving('step.a.l | concat(step.a.l | pluck("y"))', { steps })
    expect(removeBrokenUse(document, check(document).problems[0]).outputs.v).toBe('<<step.a.l>>')
  })
})

describe('filters after the closing marks', () => {
  const problemsOf = (v) =>
    check(agent('a', { inputs, steps: [transform('t', { list: [v] })], outputs: { v } })).problems

  test.each([
    ['<<input.rows>> | take(2) | count', '<<input.rows | take(2) | count>>'],
    ['Top: {{ input.rows | reverse }}|pluck("name") \nBye', 'Top: {{ input.rows | reverse |pluck("name")}} \nBye'],
    ['<<input.n>> | <<input.rows>> | take(<<input.n>>)', '<<input.n>> | <<input.rows | take(<<input.n>>)>>'],
    ['<<input.text>> | upper>>', '<<input.text | upper>>'],
  ])('%j gets a warning, whose fix moves them in', (text, mended) => {
    const found = problemsOf(text).map(({ code, severity, fix }) => ({
      code,
      severity,
      mended: text.slice(0, fix.range[0]) + fix.text + text.slice(fix.range[1]),
    }))
    expect(found).toEqual(Array(2).fill({ code: 'filter-outside', severity: 'warning', mended }))
    expect(problemsOf(mended)).toEqual([])
  })

  test.each([
    '<<input.text>> | <<input.n>> |',
    '| <<input.rows>> | count |',
    '<<input.rows>> | first name',
    '<<input.text>> | sort',
    '<<input.text>> | Home',
    '<<input.rows>>\n| count',
  ])('%j is text', (text) => expect(problemsOf(text)).toEqual([]))
})
