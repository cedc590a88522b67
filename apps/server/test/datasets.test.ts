import { writeWorkbook } from '@skein/connectors/tables'
import fc from 'fast-check'
import { afterAll, expect, test } from 'vitest'
import { evalsOf, labelled, labeller } from './support/evals.ts'
import { agent, startSkein } from './support/index.ts'

const skein = await startSkein()
afterAll(skein.stop)
const { path, draft, put, cases, upload } = evalsOf(skein)

const XLSX = 'application/vnd.openxmlformats-officedocument.spreadsheetml.sheet'
const order = agent({
  inputs: { order_id: { type: 'string' }, price: { type: 'number' }, rush: { type: 'boolean', required: false } },
  outputs: { note: 'for <<input.order_id>>' },
})
await draft(order)

const CLEAN = [
  { input: { order_id: '007', price: 1.5, rush: true }, expected: { note: 'two\nlines, "quoted"; ok' } },
  { input: { order_id: 'é', price: 1234.25 }, expected: {} },
]
const NOTE = '"two\nlines, ""quoted""; ok"'
const csv = `order_id,price,rush,note\n007,1.5,true,${NOTE}\né,1234.25,,\n`
const flat = CLEAN.map(({ input, expected }) => ({ ...input, ...expected }))

test.each([
  ['clean', csv],
  ['a byte order mark and CRLF', `\ufeff${csv.replaceAll('\n', '\r\n')}`],
  ['semicolons and decimal commas', `order_id;price;rush;note\n007;1,5;TRUE;${NOTE}\né;1.234,25;;`],
  [
    'tabs in UTF-16',
    Buffer.from(`\ufefforder_id\tprice\trush\tnote\n007\t1.5\tyes\t${NOTE}\né\t1234.25\t\t`, 'utf16le'),
  ],
  [
    'a title, empty rows and loose headers',
    `Orders, 2026\n\n Order ID ;PRICE;Rush ;Note\n;;;\n007; 1,5 ;True;${NOTE}\n  \né;1 234,25;;\n;;;\n`,
  ],
  [
    'prefixed headers in another order',
    `expected.note,Input.Rush,input.price,input.order_id\n${NOTE},1,15e-1,007\n,,"1,234.25",é`,
  ],
  ["Windows' name for CSV", csv, 'application/vnd.ms-excel'],
  ['a declared charset', Buffer.from(csv, 'latin1'), 'text/csv; charset=windows-1252'],
  ['a list in JSON', `\ufeff${JSON.stringify(CLEAN, null, 2)}`, 'application/json'],
  ['flat records', JSON.stringify(flat), 'application/json'],
  ['JSON Lines', `${CLEAN.map((one) => JSON.stringify(one)).join('\r\n\r\n')}\r\n`, 'application/x-ndjson'],
  ['JSON Lines with no type', flat.map((one) => JSON.stringify(one)).join('\n'), 'application/octet-stream'],
  ['JSON Lines with bare carriage returns', flat.map((one) => JSON.stringify(one)).join('\r'), 'text/plain'],
  [
    'a workbook with a title',
    await writeWorkbook([
      ['Orders'],
      [null],
      ['Order ID', 'Price', 'Rush', 'Note'],
      ['007', 1.5, true, CLEAN[0].expected.note],
      [null],
      ['é', '1234,25'],
    ]),
    XLSX,
  ],
])('%s gives the same cases', async (_name, bytes, type?) => {
  await put(order, [])
  expect(await upload(order, bytes, type)).toEqual({ status: 200, body: { cases: 2 } })
  expect(await cases(order)).toEqual(CLEAN)
})

test.each([
  ['Title\n\norder_id,price\na,1\n\nb,cheap', 'row 6, column price: Expected a number, not the text "cheap"'],
  ['order_id;price\na;1,234', 'row 2, column price: 1,234 could be 1234 or 1.234'],
  ['order_id,price\na,', 'row 2, column price: price is required'],
  ['order_id,price\na,1,5', 'row 2, column C: The row has 3 cells and the header 2'],
  ['order_id,price,note\na,1', 'row 2, column note: The row has 2 cells and the header 3'],
  ['order_id,price,note\na,1,x\nb,2,"open\nc,3,y', 'row 3, column note: A quote opens here and is never closed'],
  ['order_id,note\na,b', 'There is no column for the required input price'],
  ['order_id,price,label\na,1,b', 'There is no column for any output (note). These columns match no field: label'],
  ['order_id,pirce,note\na,1,b', 'column pirce: The agent has no field pirce. Did you mean price?'],
  ['order_id,price\na,1\nb,2.5\nTotal,3.5', 'row 4: This is a row of totals'],
  ['order_id,price,Price\na,1,2', 'Columns B and C are both input.price'],
  [Buffer.from(csv, 'latin1'), 'The file is not UTF-8 text'],
  ['```json\n[{"order_id":"a","price":1}]\n```', 'begins with a comment or a ``` fence', 'text/plain'],
  ['', 'The file is empty'],
  ['PK\x03\x04 and no more', 'is not an Excel workbook'],
  ['{"order_id":"a","price":1}\n{"order_id":', 'Line 2 is not valid JSON', 'application/jsonl'],
  [
    '{"cases":[{"input":{"order_id":7,"price":1}}]}',
    'case 1, input.order_id: order_id must be a string',
    'application/json',
  ],
  ['[{"input":{"order_id":"a","price":1},"expected":{"nose":1}}]', 'no output nose', 'application/json'],
])('%j is refused, and nothing changes', async (bytes, message, type?) => {
  await put(order, CLEAN)
  const { status, body } = await upload(order, bytes, type)
  expect([status, body.code, body.detail]).toEqual([422, 'invalid-input', expect.stringContaining(message)])
  expect(await cases(order)).toEqual(CLEAN)
})

test('a number with two readings follows its neighbours, or the mark that is named', async () => {
  const prices = async (text, query?) => {
    await upload(order, `order_id;price\n${text}`, 'text/csv', query)
    return (await cases(order)).map(({ input }) => input.price)
  }
  expect(await prices('a;1,234\nb;2,5')).toEqual([1.234, 2.5])
  expect(await prices('a;1.234\nb;2,5')).toEqual([1234, 2.5])
  expect(await prices('a;1,234', '?decimal=point')).toEqual([1234])
})

test('a name that is both an input and an output needs its prefix on one of them', async () => {
  const echo = agent({ inputs: { text: { type: 'string' } }, outputs: { text: '<<input.text>>' } })
  await draft(echo)
  expect((await upload(echo, 'text\na')).body.detail).toContain('It could mean input.text or expected.text')
  expect((await upload(echo, 'text,expected.text,id\na,b,1')).body).toEqual({ cases: 1, ignoredColumns: ['id'] })
  expect(await (await skein.raw('GET', path(echo), undefined, { accept: 'text/csv' })).text()).toBe(
    'input.text,expected.text\na,b\n',
  )
})

test('a preview shows the columns, and an import follows the mapping that was chosen', async () => {
  const file = 'Reference,Amount,Who\n007,2,me'
  const preview = await (await skein.raw('POST', `/agents/${order.slug}/datasets:preview`, file)).json()
  expect(preview.columns[0]).toEqual({ header: 'Reference', target: null, samples: ['007'] })
  expect(preview.problems).toHaveLength(2)
  await put(order, CLEAN)
  await upload(order, file, 'text/csv', '?mode=append&columns=input.order_id,input.price,')
  expect(await cases(order)).toEqual([...CLEAN, { input: { order_id: '007', price: 2 }, expected: {} }])
})

test('an exported cell never starts like a formula', async () => {
  const target = labeller('text')
  await draft(target)
  await put(target, labelled({ '=1+1': '+x', '@SUM(A1)': '-2', "'=x": "'tis" }))
  const response = await skein.raw('GET', path(target), undefined, { accept: 'text/csv' })
  expect(await response.text()).toBe("text,label\n'=1+1,'+x\n'@SUM(A1),'-2\n''=x,'tis\n")
})

test.each(['csv', 'xlsx', 'jsonl', 'json'])('any cases come back from %s as they were', async (format) => {
  const optional = (type) => ({ type, required: false })
  const target = agent({
    inputs: { text: { type: 'string' }, hint: optional('string'), n: optional('number'), extra: optional('any') },
    outputs: { text: '<<input.text>>', list: ['<<input.n>>'] },
  })
  await draft(target)
  const piece = fc.constantFrom(
    ...' \t\r\n,;|"\'=+-@é\0\u00a0😀\ud800',
    '#json',
    '007',
    '1,5',
    'true',
    'null',
    '_x000D_',
    'text',
  )
  const text = fc.array(piece, { maxLength: 4 }).map((pieces) => pieces.join(''))
  const n = fc.oneof(
    fc.integer().map((whole) => whole / 1000),
    fc.double({ noNaN: true, noDefaultInfinity: true }),
  )
  const value = fc.oneof(text, n, fc.boolean(), fc.constant(null), fc.array(text, { maxLength: 2 }))
  const some = (model, requiredKeys = []) => fc.record(model, { requiredKeys })
  const one = some(
    {
      input: some({ text, hint: fc.option(text), n: fc.option(n), extra: value }, ['text']),
      expected: some({ text: value, list: value }),
      context: some({ user: text }),
    },
    ['input', 'expected'],
  )
  const given = JSON.parse(JSON.stringify(fc.sample(one, { seed: 7, numRuns: 500 })))
  await put(target, given)
  const exported = await skein.raw('GET', `${path(target)}?format=${format}`)
  await put(target, [])
  const bytes = Buffer.from(await exported.arrayBuffer())
  expect((await upload(target, bytes, exported.headers.get('content-type'))).body).toEqual({ cases: 500 })
  expect(await cases(target)).toEqual(given)
})

test('a dataset past the limit is refused, and context is stored encrypted', async () => {
  const { status, body } = await upload(order, `order_id,price\n${'a,1\n'.repeat(100_001)}`)
  expect([status, body.code, body.limit]).toEqual([422, 'limit-exceeded', 'datasetCases'])
  await put(order, [{ ...CLEAN[0], context: { token: 'of-an-end-user' } }])
  expect(JSON.stringify(await (await skein.scope()).db.datasetCase.findMany())).not.toContain('of-an-end-user')
})
