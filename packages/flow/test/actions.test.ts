import { describe, expect, test } from 'vitest'
import {
  Compiler,
  checkConnectionChange,
  conform,
  effectsOf,
  fieldsLeftBy,
  fits,
  inputLeftBy,
  withFixed,
} from '../src/index.ts'
import { agent, call, catalogOf, string } from './support.ts'

const optional = (field) => ({ ...field, required: false })
const object = (fields, more = {}) => ({ type: 'object', fields, ...more })
const integer = { type: 'integer' }

const refund = {
  name: 'refund',
  summary: 'Refund an order',
  effect: 'once',
  input: {
    order: string,
    body: object({
      cents: integer,
      note: optional({ ...string, nullable: true }),
      reason: optional({ ...string, enum: ['late', 'broken'] }),
      lines: optional({ type: 'array', items: object({ sku: string }) }),
      metadata: optional(object({ source: optional(string) }, { open: true })),
    }),
  },
  result: object({ status: integer, body: object({ receipt: string, extra: object({ id: string }, { open: true }) }) }),
}
const look = { ...refund, name: 'look', effect: 'none', input: {} }
const send = { ...refund, name: 'send', isMessage: true, input: { to: string } }
const write = { ...send, input: { text: optional(string), html: optional(string) }, exactlyOneOf: ['text', 'html'] }
const address = { ...send, input: { to: string, cc: optional(string), note: string }, fixedTogether: ['to', 'cc'] }
const shop = { kind: 'openapi', operations: { refund, look, send, write, address }, lacks: { refnd: 'refund' } }
const connections = {
  shop,
  db: { kind: 'postgres', database: { dialect: 'postgres', readOnly: false }, operations: {}, lacks: {} },
  down: { kind: 'mcp', operations: {}, lacks: {}, failure: 'It did not answer.' },
}

const pay = (input, more = {}) => ({
  name: 'pay',
  kind: 'action',
  connection: 'shop',
  operation: 'refund',
  input,
  ...more,
})
const sound = { order: 'o-1', body: { cents: 5 } }
const withBody = (more) => ({ ...sound, body: { cents: 5, ...more } })
const problemsOf = (step, outputs = {}) =>
  new Compiler({ ...catalogOf(), connections }).check(agent('a', { steps: [step], outputs })).problems
const faultsOf = (step, outputs?) => problemsOf(step, outputs).map(({ code, field }) => `${code} at ${field}`)

describe('the input of an action', () => {
  test.each([
    [sound, []],
    [withBody({ note: null, metadata: { any: 'key' } }), []],
    [{ ...sound, order: '<<secret.ORDER>>-<<context.tenant>>' }, []],
    [undefined, ['missing-input at input.order', 'missing-input at input.body.cents']],
    [{ ...sound, body: {} }, ['missing-input at input.body.cents']],
    [withBody({ nte: 'x' }), ['unknown-field at input.body.nte']],
    [withBody({ cents: 'many' }), ['type-mismatch at input.body.cents']],
    [withBody({ reason: 'bored' }), ['type-mismatch at input.body.reason']],
    [
      withBody({ lines: [{ skew: 'a' }] }),
      ['unknown-field at input.body.lines[0].skew', 'missing-input at input.body.lines[0].sku'],
    ],
    [{ ...sound, body: '<<run.id>>' }, ['type-mismatch at input.body']],
  ])('%j gives %j', (input, faults) => expect(faultsOf(pay(input))).toEqual(faults))

  test('takes one member for a list, where the operation says so', () => {
    const lines = { type: 'array', items: integer, orOne: true }
    expect([fits(integer, lines), fits(string, lines)]).toEqual([true, false])
    expect(conform({ lines: 5 }, { lines }, { unknownKeys: 'drop' }).value).toEqual({ lines: [5] })
  })

  test('of a message takes context, and no secret', () => {
    expect(faultsOf(pay({ to: '<<context.email>>' }, { operation: 'send' }))).toEqual([])
    expect(faultsOf(pay({ to: '<<secret.KEY>>' }, { operation: 'send' }))).toEqual(['misplaced-secret at input.to'])
  })

  test('gives exactly one of two alternatives, and a tool that fixes one hides the other', () => {
    const faultsWith = (input) => faultsOf(pay(input, { operation: 'write' }))
    expect([{ html: 'a' }, {}, { text: 'a', html: 'b' }].map(faultsWith)).toEqual([
      [],
      ['missing-input at input.text'],
      ['invalid-input at input.html'],
    ])
    expect([inputLeftBy({}, write), inputLeftBy({ html: 'a' }, write)]).toEqual([write.input, {}])
  })

  test('keeps null only where that is a value, and keys that are not described only where that is asked', () => {
    const given = withBody({ note: null, reason: null, newer: 1, metadata: { any: 'key' } })
    const kept = { cents: 5, note: null, metadata: { any: 'key' } }
    const conformed = (more) => conform(given, refund.input, { unknownKeys: 'drop', asGiven: true, ...more }).value.body
    expect(conformed({})).toEqual(kept)
    expect(conformed({ keepsDeepKeys: true })).toEqual({ ...kept, newer: 1 })
  })
})

test('a misspelt field of the result has a fix, unless the object is open', () => {
  const outputs = { a: '<<step.pay.body.reciept>>', b: '<<step.pay.body.extra.other.deeper>>' }
  expect(problemsOf(pay(sound), outputs)).toMatchObject([{ code: 'unknown-field', fix: { text: '.receipt' } }])
})

test.each([
  [{ connection: 'shp' }, { code: 'unknown-connection', severity: 'error', fix: { text: 'shop' } }],
  [{ connection: 'tickets' }, { code: 'unknown-connection', message: 'There is no connection tickets.' }],
  [{ operation: 'refnd' }, { code: 'unknown-operation', severity: 'error', fix: { text: 'refund' } }],
  [{ operation: '' }, { code: 'unknown-operation', severity: 'error', message: 'Choose the operation' }],
  [{ connection: 'db' }, { severity: 'error', message: expect.stringContaining('is a database') }],
  [{ connection: 'down' }, { severity: 'error', message: expect.stringContaining('It did not answer') }],
  [{ operation: 'notLoaded' }, { severity: 'warning', message: expect.stringContaining('is not checked') }],
])('an action with %j is told so', (settings, problem) =>
  expect(problemsOf(pay(sound, settings))).toMatchObject([problem]),
)

test('an operation has the effect that it describes, and one that is not known may have any', () => {
  const sentOnce = (settings, known = connections) =>
    effectsOf(pay(sound, settings), known).map(({ isSentOnce }) => isSentOnce)
  expect({
    read: sentOnce({ operation: 'look' }),
    write: sentOnce({}),
    idempotent: sentOnce({ idempotent: true }),
    unknown: sentOnce({ operation: 'look' }, {}),
  }).toEqual({ read: [], write: [true], idempotent: [false], unknown: [true] })
})

describe('as a tool', () => {
  const tool = (more) => ({ kind: 'action', connection: 'shop', operation: 'refund', ...more })
  const asking = (...tools) => ({ name: 'ask', kind: 'llm', model: 'fast', prompt: 'go', tools })

  test('it need fix nothing, and what it fixes is checked', () => {
    expect(faultsOf(asking(tool()))).toEqual([])
    expect(faultsOf(asking(tool({ input: { body: { nte: 'x' } } })))).toEqual([
      'unknown-field at tools[0].input.body.nte',
    ])
    expect(faultsOf(asking(tool(), tool()))).toEqual(['invalid-document at tools[1]'])
    expect(faultsOf(asking(tool(), tool({ name: 'again' })))).toEqual([])
  })

  test('one fixed input of a set leaves the model none of it, so the author gives what it requires', () => {
    const leftBy = (input) => Object.keys(inputLeftBy(input, address))
    expect([{}, { to: 'a' }, { note: 'a' }].map(leftBy)).toEqual([['to', 'cc', 'note'], ['note'], ['to', 'cc']])
    const faultsWith = (input) => faultsOf(asking(tool({ operation: 'address', input })))
    expect([{ to: 'a' }, { cc: 'a' }].map(faultsWith)).toEqual([[], ['missing-input at tools[0].input.to']])
  })

  test('its approval reads only what the model gives', () => {
    const approval = { message: '<<arg.body.cents>> for <<arg.order>>' }
    expect(faultsOf(asking(tool({ approval })))).toEqual([])
    expect(faultsOf(asking(tool({ approval, input: { order: 'mine' } })))).toEqual([
      'unknown-field at tools[0].approval.message',
    ])
  })

  test('the model gives the rest of an object that the author has begun, and nothing in place of a reference', () => {
    const left = fieldsLeftBy({ order: 'mine', body: { cents: 5, metadata: { source: 'agent' } } }, refund.input)
    expect(left).toMatchObject({ body: { required: false } })
    expect([Object.keys(left), Object.keys(left.body.fields)]).toEqual([['body'], ['note', 'reason', 'lines']])
    expect(Object.keys(fieldsLeftBy({ body: '<<input.body>>' }, refund.input))).toEqual(['order'])
    expect(withFixed({ body: { note: 'hi', cents: 9 } }, sound)).toEqual(withBody({ note: 'hi' }))
  })
})

test('a new description is held to the live agents that call it, and to their callers', () => {
  const payer = agent('payer', { steps: [pay(sound)], outputs: { reply: '<<step.pay.body>>' } })
  const caller = agent('caller', { steps: [call('paid', 'payer')], outputs: { v: '<<step.paid.reply.receipt>>' } })
  function brokenBy(operations) {
    const checking = checkConnectionChange({ ...catalogOf(payer, caller), connections }, 'shop', {
      ...shop,
      ...operations,
    })
    for (let next = checking.next(); ; next = checking.next())
      if (next.done) return next.value.map(({ code, agent }) => `${code} ${agent}`)
  }
  const changed = (more) => ({ operations: { refund: { ...refund, ...more } } })
  expect(brokenBy(changed({ summary: 'Other words' }))).toEqual([])
  expect(brokenBy(changed({ result: object({ body: object({ renamed: string }) }) }))).toEqual(['breaks-caller caller'])
  expect(brokenBy(changed({ input: { ...refund.input, more: string } }))).toEqual(['breaks-caller payer'])
  expect(brokenBy({ operations: {}, lacks: { refund: null } })).toEqual(['breaks-caller payer'])
})
