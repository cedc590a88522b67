import { writeWorkbook } from '@skein/connectors/tables'
import { afterAll, expect, test } from 'vitest'
import { evalsOf } from './support/evals.ts'
import { agent, startSkein } from './support/index.ts'
import { service } from './support/runs.ts'

const skein = await startSkein()
afterAll(skein.stop)
const { path, draft, put, cases, upload, evaluate, results } = evalsOf(skein)

const XLSX = 'application/vnd.openxmlformats-officedocument.spreadsheetml.sheet'
const text = { type: 'string' }
const sorter = agent({ inputs: { text }, outputs: { main_category: 'wrong', reason: 'because' } })
const single = agent({ inputs: { text }, outputs: { text: 'wrong' } })
await draft(sorter, single)
const preview = async ({ slug }, file, query = '') =>
  (await skein.raw('POST', `/agents/${slug}/datasets:preview${query}`, file)).json()

test.each([
  'Expected main_category',
  'EXPECTED MAIN CATEGORY',
  'expected_main_category',
  'expectedMainCategory',
  'Expected: main-category',
  'Expected\u00a0main category',
  'Expected (main category)',
  'Expected output: main category',
  'Main category (expected)',
  'main_category_expected',
])('the header %s is matched, so a wrong agent fails', async (header) => {
  expect((await upload(sorter, `Case,Input text,${header},reason\n1,hi,billing,because`)).body).toEqual({
    cases: 1,
    ignoredColumns: ['Case'],
  })
  expect(await cases(sorter)).toEqual([
    { input: { text: 'hi' }, expected: { main_category: 'billing', reason: 'because' } },
  ])
  expect(await evaluate(sorter)).toMatchObject({ passed: 0, failed: 1 })
})

test.each(['Expected', 'Expected output', 'Expected text'])('%s is the only output', async (header) => {
  await upload(single, `text,${header}\na,b`)
  expect(await cases(single)).toEqual([{ input: { text: 'a' }, expected: { text: 'b' } }])
})

test("a field's own name outranks a wording", async () => {
  const target = agent({ inputs: { expected_day: text }, outputs: { day: 'Monday' } })
  await draft(target)
  await upload(target, 'expected_day,Expected day\na,b')
  expect(await cases(target)).toEqual([{ input: { expected_day: 'a' }, expected: { day: 'b' } }])
})

test.each([
  ['text,reason,Expected label\na,b,c', 'column Expected label: The agent has no output label'],
  ['text,reason,Expected main catgory\na,b,c', 'Did you mean main_category?'],
  ['text,reason,Expcted main category\na,b,c', 'Did you mean expected.main_category?'],
  ['text,Expected\na,b', 'It could mean expected.main_category or expected.reason'],
  ['text,reason,Expected reason\na,b,c', 'Columns B and C are both expected.reason'],
  ['[{"text":"a","reason":"b","Expected reason":"c"}]', 'Another column gives expected.reason too', 'application/json'],
])('%j is refused', async (file, message, type?) => {
  expect((await upload(sorter, file, type)).body.detail).toContain(message)
})

test('every column that is left out is named, with or without a header', async () => {
  const file = 'text,main_category,reason,Expected delivery,,\na,b,c,d,e,'
  expect((await upload(sorter, file)).body.ignoredColumns).toEqual(['Expected delivery', 'column E'])
  const workbook = await writeWorkbook([
    ['text', 'reason'],
    ['a', 'b', 'c'],
  ])
  expect((await upload(sorter, workbook, XLSX)).body.ignoredColumns).toEqual(['column C'])
})

test('a preview, a dataset and an evaluation each tell what nothing checks', async () => {
  const file = 'text,main_category\na,wrong\nb,\nc,'
  const coverage = {
    unchecked: 2,
    firstUnchecked: [2, 3],
    uncheckedOutputs: ['reason'],
    unknownOutputs: [],
    unknownFields: [],
  }
  const key = { slug: sorter.slug, name: 'golden' }
  expect((await preview(sorter, file)).coverage).toEqual(coverage)
  await upload(sorter, file)
  expect(await skein.trpc.evals.coverage.query(key)).toEqual(coverage)
  expect((await skein.trpc.evals.cases.query(key)).map(({ unchecked }) => unchecked)).toEqual([false, true, true])
  const evaluation = await evaluate(sorter)
  expect(evaluation).toMatchObject({ passed: 3, unchecked: 2, uncheckedOutputs: ['reason'] })
  const listed = await skein.ok('GET', `/agents/${sorter.slug}/evaluations/${evaluation.id}/cases?gap=unchecked`)
  expect(listed.cases.map(({ input }) => input.text)).toEqual(['b', 'c'])

  await skein.ok('PUT', `/agents/${sorter.slug}/gate`, { dataset: 'golden', minPassRate: 1 })
  expect(await skein.trpc.evals.checks.query({ slugs: [sorter.slug] })).toMatchObject([
    { status: 'passed', message: expect.stringContaining('Nothing checks 2 of those that pass') },
  ])
  await skein.trpc.evals.changeScorer.mutate({ ...key, to: { type: 'pattern', field: 'reason', pattern: '^b' } })
  const complete = { unchecked: 0, uncheckedOutputs: [] }
  expect((await preview(sorter, file, '?dataset=golden')).coverage).toMatchObject(complete)
  expect(await evaluate(sorter)).toMatchObject(complete)
})

test('an expectation that every answer meets checks nothing', async () => {
  const given = ['', []].map((wanted) => ({ input: { text: 'a' }, expected: { text: wanted } }))
  await put(single, given, { scorers: [{ type: 'contains', field: 'text' }] })
  expect(await evaluate(single)).toMatchObject({ passed: 2, unchecked: 2 })
})

const [ID, NEXT] = ['1234567890123456789', '1234567890123456790']
const echo = agent({
  inputs: { id: { type: 'integer' }, more: { type: 'any', required: false } },
  outputs: { id: '<<input.id>>', more: '<<input.more>>' },
})
await draft(echo)
const stored = async () => (await skein.raw('GET', `${path(echo)}?format=jsonl`)).text()
const LINES = `{"input":{"id":${ID},"more":[-${ID}]},"expected":{"id":${ID}}}\n{"input":{"id":${ID},"more":${ID}},"expected":{"id":${NEXT}}}\n`

test.each([
  ['application/x-ndjson', LINES],
  ['application/json', `[${LINES.trim().replace('\n', ',')}]`],
  ['text/csv', `id,Input more,Expected id\n${ID},[-${ID}],${ID}\n"1,234,567,890,123,456,789",#json ${ID},${NEXT}.0`],
])('large whole numbers keep their digits from %s to the score', async (type, file) => {
  expect((await upload(echo, file, type)).body).toEqual({ cases: 2 })
  expect(await stored()).toBe(LINES)
  expect((await results(await evaluate(echo))).map(({ trials }) => trials[0].scores[0].reason)).toEqual([
    null,
    `Expected ${NEXT}, got ${ID}`,
  ])
})

test.each(['csv', 'xlsx', 'json'])('large whole numbers come back from %s', async (format) => {
  await upload(echo, LINES, 'application/x-ndjson')
  const exported = await skein.raw('GET', `${path(echo)}?format=${format}`)
  await put(echo, [])
  await upload(echo, Buffer.from(await exported.arrayBuffer()), exported.headers.get('content-type'))
  expect(await stored()).toBe(LINES)
})

test('a tolerance is exact for large whole numbers, and one with no known type still matches', async () => {
  await upload(echo, `id,Expected id,Input more,Expected more\n${ID},${NEXT},#json ${ID},${ID}`)
  const verdicts = async (tolerance) => {
    const scorers = [{ type: 'number' as const, field: 'id', tolerance }]
    await skein.ok('PUT', `/agents/${echo.slug}/datasets/golden?mode=append`, { cases: [], scorers })
    return (await results(await evaluate(echo)))[0].trials[0].scores.map(({ verdict }) => verdict)
  }
  expect([await verdicts(0.5), await verdicts(1)]).toEqual([
    ['failed', 'passed'],
    ['passed', 'passed'],
  ])
})

test('a number that cannot be kept is refused', async () => {
  const workbook = await writeWorkbook([['Input id'], [Number(ID)]])
  expect((await upload(echo, workbook, XLSX)).body.detail).toContain('more digits than a workbook keeps')
  expect((await upload(echo, 'Input id\n1.23457E+18')).body.detail).toContain('too large to be exact')
  expect((await upload(echo, `Input id\n${'9'.repeat(1001)}`)).body.detail).toContain('too large to keep')
  expect((await upload(echo, '[{"input":{"id":1e999}}]', 'application/json')).body.detail).toContain(
    'too large to keep',
  )
})

test('a supplied effect and context keep large whole numbers', async () => {
  const target = agent({
    steps: [{ name: 'send', kind: 'http', method: 'POST', url: (await service()).url }],
    outputs: { id: '<<step.send.body.id>>' },
  })
  await draft(target)
  const line = `{"input":{},"expected":{"id":${ID}},"effects":{"send":{"body":{"id":${ID}}}},"context":{"user":${ID}}}\n`
  await upload(target, line, 'application/x-ndjson')
  expect(await (await skein.raw('GET', `${path(target)}?format=jsonl`)).text()).toBe(line)
  expect(await evaluate(target)).toMatchObject({ passed: 1, unchecked: 0 })
})
