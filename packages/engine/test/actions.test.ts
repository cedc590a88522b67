import { parseText } from '@skein/flow'
import { describe, expect, test } from 'vitest'
import { CallError, failedReply } from '../src/index.ts'
import { finished, lost, replay, skip } from './support/replays.ts'
import { agent, llm, never, World } from './support/world.ts'

const string = { type: 'string' }
const object = (fields, more = {}) => ({ type: 'object', fields, ...more })
const input = {
  order: string,
  body: object({ cents: { type: 'integer' }, note: { ...string, required: false, nullable: true } }),
}
const result = object({ id: string, count: { type: 'integer' } })
const operations = {
  refund: { name: 'refund', summary: 'Refund an order', input, result, effect: 'once' },
  look: { name: 'look', summary: 'Look', input: {}, result, effect: 'none' },
}
const connections = { shop: { kind: 'openapi', operations, lacks: {} } }

const sound = { order: 'o-1', body: { cents: 5 } }
const pay = (more = {}) => ({
  name: 'pay',
  kind: 'action',
  connection: 'shop',
  operation: 'refund',
  input: sound,
  ...more,
})
const paying = (more?, document?) => [agent('a', { steps: [pay(more)], outputs: { v: '<<step.pay>>' }, ...document })]

/** Options for a world whose connection answers with `answer(input, call)`, and the calls that reach it. */
function shop(answer = (_input, _call) => ({ id: 'r-1' }), callee = {}) {
  const calls = []
  const operation = async (_connection, name) => ({
    ...{ operation: operations[name], references: [], credentials: [], laterVariables: {}, ...callee },
    async send(input, call) {
      calls.push({ name, input, ...call })
      return answer(input, call)
    },
  })
  return { calls, connections, ports: { connections: { operation } } }
}

describe('the input', () => {
  test('becomes text where text is described, and what has no value is left out', async () => {
    const service = shop()
    const inputs = { id: { type: 'integer' } }
    await finished(paying({ input: { ...sound, order: '<<input.id>>' } }, { inputs }), {
      ...service,
      request: { input: { id: 7 } },
    })
    expect(service.calls[0].input).toEqual({ order: '7', body: { cents: 5 } })
  })

  test('that the compiler could not see is checked before anything is sent', async () => {
    const service = shop()
    const documents = paying({ input: { order: 'o', body: '<<input.body>>' } }, { inputs: { body: { type: 'any' } } })
    const { trace } = await finished(documents, { ...service, request: { input: { body: { cents: 'many' } } } })
    expect(trace.root.error).toMatchObject({
      code: 'invalid-input',
      message: expect.stringContaining('body.cents must be an integer'),
    })
    expect(service.calls).toEqual([])
  })
})

describe('after a crash', () => {
  async function resumed(documents) {
    const first = shop(never)
    const world = new World(documents, first)
    world.start()
    await expect.poll(() => first.calls.length).toBe(1)
    const second = shop()
    const again = await finished(documents, { ...second, rows: world.rows, request: { id: world.request.id } })
    world.execution.stop()
    return {
      error: again.trace.root.error?.code,
      keys: [...first.calls, ...second.calls].map((call) => call.idempotencyKey),
    }
  }

  test('a call that is sent once is not sent again', async () =>
    expect(await resumed(paying())).toEqual({ error: 'interrupted', keys: [undefined] }))

  test('one that reads is', async () =>
    expect(await resumed(paying({ operation: 'look', input: {} }))).toEqual({ keys: [undefined, undefined] }))

  test('one that is idempotent is, with the same key', async () => {
    const { error, keys } = await resumed(paying({ idempotent: true }))
    expect({ error, keys }).toEqual({ keys: [expect.any(String), keys[0]] })
  })
})

test('a call that times out before it has left is tried again, and one that has left is not', async () => {
  async function outcomeOf(stall) {
    const service = shop((_input, call) => (service.calls.length === 1 ? stall(call) : { id: 'r-1' }))
    const { root } = (await finished(paying({ timeoutMs: 200, retry: { attempts: 9, backoffMs: 0 } }), service)).trace
    return root.error?.code ?? root.status
  }
  expect(await outcomeOf((call) => call.prepare(never()))).toBe('succeeded')
  expect(await outcomeOf((call) => call.prepare(Promise.resolve()).then(never))).toBe('timeout')
})

describe('credentials', () => {
  const secrets = { KEY: 'a-secret-of-the-shop' }
  const callee = {
    references: parseText('<<secret.KEY>>').parts,
    credentials: [
      { value: 'typed-into-settings', label: '[header key]' },
      { value: 'postgres', label: '[password]', onlyInFailures: true },
    ],
  }
  const echo = `${secrets.KEY} typed-into-settings postgres`

  test('reach the connection, and are hidden in its reply', async () => {
    const service = shop(() => ({ id: echo }), callee)
    const { trace } = await finished(paying(), { ...service, secrets })
    expect(service.calls[0].bindings.secrets.get('KEY')).toBe(secrets.KEY)
    expect(trace.root.output.v).toEqual({ id: '[secret KEY] [header key] postgres' })
    expect(trace.root.children[0].warnings.map(({ code }) => code)).toEqual(['value-hidden', 'value-hidden'])
  })

  test('are hidden in its failure, and in the reply that came with that', async () => {
    const service = shop(() => Promise.reject(failedReply(echo, { status: 400, body: { echo } })), callee)
    const world = await finished(paying({ onError: 'continue' }, { outputs: { v: '<<error.pay>>' } }), {
      ...service,
      secrets,
    })
    const hidden = '[secret KEY] [header key] [password]'
    expect(world.trace.root.output.v).toEqual({
      code: 'http-error',
      message: `Step pay: ${hidden}`,
      status: 400,
      body: { echo: hidden },
    })
  })

  test('in the input are sent, and never recorded', async () => {
    const service = shop()
    const world = await finished(paying({ input: { ...sound, order: '<<secret.KEY>>' } }), { ...service, secrets })
    expect(service.calls[0].input.order).toBe(secrets.KEY)
    expect(world.rows.join()).not.toContain(secrets.KEY)
  })
})

test('a reply past the limit fails the step', async () => {
  const { trace } = await finished(paying(), {
    ...shop(() => ({ id: 'x'.repeat(2000) })),
    limits: { resultBytes: 1000 },
  })
  expect(trace.root.error.code).toBe('limit-exceeded')
})

test('an evaluation must supply an effect, and may let a read happen', async () => {
  const outcomeOf = async (documents, stubs) => {
    const service = shop()
    const { root } = (await finished(documents, { ...service, request: { stubs } })).trace
    return { sent: service.calls.length, ended: root.error?.code ?? root.output.v.id }
  }
  expect(await outcomeOf(paying(), () => undefined)).toEqual({ sent: 0, ended: 'effect-not-supplied' })
  expect(await outcomeOf(paying(), () => ({ result: { id: 'given' } }))).toEqual({ sent: 0, ended: 'given' })
  expect(await outcomeOf(paying({ operation: 'look', input: {} }), () => undefined)).toEqual({ sent: 1, ended: 'r-1' })
})

describe('a replay', () => {
  const look = { operation: 'look', input: {} }

  test('lists the calls that have an effect, and no others', async () => {
    const documents = [agent('a', { steps: [pay({ name: 'first', ...look }), pay({ after: ['first'] })] })]
    const failed = await finished(
      documents,
      shop(() => Promise.reject(new CallError('connection-error', 'Down'))),
    )
    const { preview } = await replay(failed, documents, shop())
    expect(preview.effects).toMatchObject([{ path: ['pay'], description: 'refund on shop' }])
  })

  test('takes a result of the shape that the operation gives for a call that went through', async () => {
    const source = await finished(paying(), shop(lost))
    const callOf = async (given) =>
      (await replay(source, paying(), { ...shop(), resolve: [skip(['pay'], given)] })).preview.calls[0]
    expect(await callOf({ id: 'r-9' })).toMatchObject({ parts: ['id', 'count'], fault: undefined })
    expect((await callOf({ body: {} })).fault).toContain('is { id, count }')
    expect((await callOf({ count: 'many' })).fault).toContain('count must be an integer')
  })

  test('does not hold back a step that now only reads', async () => {
    const again = await replay(await finished(paying(), shop(lost)), paying(look), shop())
    expect([again.preview.unanswered, (await again.finish()).status]).toEqual([[], 'succeeded'])
  })
})

describe('as a tool', () => {
  const asking = (more) => [
    agent('a', {
      steps: [llm('ask', { tools: [{ kind: 'action', connection: 'shop', operation: 'refund', ...more }] })],
    }),
  ]
  const calling = (args) => (_request, nth) => (nth === 1 ? { calls: [['refund', args]] } : { text: 'done' })

  test('what is fixed is hidden from the model, which cannot replace it', async () => {
    const service = shop()
    const model = calling({ order: 'theirs', body: { cents: 900, 'cents[]': 900, note: 'hello' } })
    const { prompts } = await finished(asking({ input: sound }), { ...service, model })
    expect(prompts[0].tools[0].parameters.properties).toEqual({
      body: { type: 'object', properties: { note: string }, required: [], additionalProperties: false },
    })
    expect(service.calls[0].input).toEqual({ order: 'o-1', body: { cents: 5, note: 'hello' } })
  })

  test('what the model leaves out is not sent as null, and a person sees what it gave', async () => {
    const service = shop()
    const world = new World(asking({ input: { order: 'o-1' }, approval: true }), {
      ...service,
      model: calling({ order: 'theirs', body: { cents: 5 } }),
    })
    await world.start()
    expect([world.pending[0].data, service.calls]).toEqual([{ body: { cents: 5 } }, []])
    expect(world.pending[0].message).toContain('It calls refund on shop, with these inputs fixed: {"order":"o-1"}')
    await world.finish()
    expect(service.calls[0].input).toEqual(sound)
  })

  test("its approval's message reads what the model left out as nothing", async () => {
    const approval = { message: 'Refund <<arg.body.cents>><<arg.body.note>>?' }
    const world = new World(asking({ approval }), { ...shop(), model: calling(sound) })
    await world.start()
    expect(world.pending[0].message).toBe('Refund 5?')
  })
})
