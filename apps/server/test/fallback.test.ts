import { chatChunk, scriptedModel, sendEvents, serve } from '@skein/connectors/scripted-model'
import { usageByModel } from '@skein/store/runs'
import OpenAI from 'openai'
import { afterAll, expect, onTestFinished, test, vi } from 'vitest'
import { Outages } from '../src/resources/models/outages.ts'
import { evalsOf } from './support/evals.ts'
import { ADMIN_KEY, startSkein, unique } from './support/index.ts'
import { assistant } from './support/models.ts'
import { gate, runsOf } from './support/runs.ts'

const skein = await startSkein()
afterAll(skein.stop)
const { execute } = runsOf(skein)

const DOWN = { status: 503, message: 'overloaded', headers: { 'retry-after': '0' } }
const ECHO = { kind: 'code', name: 'echo', description: 'Echoes', params: {}, source: 'return 1' }

async function model(script, more = {}) {
  const served = await scriptedModel(script)
  onTestFinished(served.close)
  const name = unique('model')
  const put = (changes) => skein.api('PUT', `/models/${name}`, { ...served.config, ...more, ...changes })
  expect((await put()).status).toBe(200)
  return { ...served, name, put }
}

/** An agent whose model has a fallback at twice the price. */
async function pair(first, second = () => ({ text: 'Spare' }), settings = {}) {
  const spare = await model(second, { model: 'other', price: { inputPerMTok: 2, outputPerMTok: 20 } })
  const main = await model(first, { fallback: spare.name })
  const caller = assistant(main, settings)
  await skein.deploy(caller)
  const asked = () => ({ main: main.requests.length, spare: spare.requests.length })
  return { main, spare, caller, asked, run: () => execute(caller, { task: 'Hi' }) }
}

const callsOf = async ({ id }) => (await skein.ok('GET', `/runs/${id}/trace`)).children[0].children

test('the fallback answers after the tries, and the trace, the warning and the cost say so', async () => {
  const { main, spare, run, asked } = await pair(() => DOWN)
  const ended = await run()
  expect(ended).toMatchObject({
    output: { answer: 'Spare' },
    usage: { costUsd: 0.0004, partial: false },
    warnings: [{ code: 'fallback-used', message: expect.stringContaining(spare.name) }],
  })
  expect(asked()).toEqual({ main: 3, spare: 1 })
  expect(await callsOf(ended)).toMatchObject([
    {
      name: main.name,
      model: { name: spare.name, id: 'other' },
      unavailable: [{ model: main.name, reason: expect.stringMatching(/503: overloaded \(tried 3 times\)/) }],
    },
  ])
  expect([...(await usageByModel((await skein.scope()).db, ended.id)).keys()]).toEqual([spare.name])
  const { rows } = await skein.ok('GET', `/usage?by=model&agent=${ended.agent}`)
  expect(rows).toMatchObject([{ model: spare.name, calls: 1, costUsd: 0.0004 }])
})

test('later calls of an outage pass the model over, until it is saved again', async () => {
  const { main, run, asked } = await pair((_body, nth) => (nth <= 3 ? DOWN : { text: 'Main' }))
  await run()
  const [call] = await callsOf(await run())
  expect(call.unavailable[0].reason).toMatch(/overloaded.*passed over/)
  expect(asked()).toEqual({ main: 3, spare: 2 })
  await main.put()
  expect(await run()).toMatchObject({ output: { answer: 'Main' }, warnings: [] })
})

test('after the pause, one caller is to try the model for all', () => {
  vi.useFakeTimers({ toFake: ['Date'] })
  onTestFinished(() => vi.useRealTimers())
  const outages = new Outages()
  outages.markDown('a', 'down')
  outages.markDown('b', 'busy', 3_600_000)
  const dueAfter = (seconds) => {
    vi.setSystemTime(Date.now() + seconds * 1000)
    return ['a', 'a', 'b'].map((name) => outages.outageOf(name).isDueForTry)
  }
  expect(dueAfter(29)).toEqual([false, false, false])
  expect(dueAfter(1)).toEqual([true, false, false])
  expect(dueAfter(270)).toEqual([true, false, true])
})

test('a long Retry-After is not waited for', async () => {
  const { run, asked } = await pair(() => ({ status: 429, headers: { 'retry-after': '120' } }))
  expect((await run()).output).toEqual({ answer: 'Spare' })
  expect(asked()).toEqual({ main: 1, spare: 1 })
})

test('an address that refuses connections falls back', async () => {
  const { main, run } = await pair(() => ({}))
  await main.close()
  const [call] = await callsOf(await run())
  expect(call).toMatchObject({
    status: 'succeeded',
    unavailable: [{ reason: expect.stringContaining('ECONNREFUSED') }],
  })
})

test("a silent address leaves the fallback a part of the step's time", async () => {
  const { run } = await pair(() => new Promise(() => {}), undefined, { timeoutMs: 12_000 })
  expect(await run()).toMatchObject({ output: { answer: 'Spare' }, usage: { costUsd: 0.0004, partial: true } })
}, 30_000)

test.for([{ status: 400 }, { status: 401 }, { status: 404 }, { text: 'No', finish: 'content_filter' }])(
  'the reply %j is no outage',
  async (reply) => {
    const { run, asked } = await pair(() => reply)
    expect((await run()).error.code).toBe('model-error')
    expect(asked()).toEqual({ main: 1, spare: 0 })
  },
)

test('a stream that is closed before its end falls back', async () => {
  const dying = await serve((_request, response) => {
    sendEvents(response, [chatChunk({ content: 'Hal' })])
    response.end()
  })
  onTestFinished(dying.close)
  const { main, run } = await pair(() => ({}))
  await main.put({ baseUrl: dying.url })
  expect(await run()).toMatchObject({ output: { answer: 'Spare' }, usage: { costUsd: 0.0004, partial: true } })
})

test("a fallback's reply that cannot be used counts under the fallback", async () => {
  const { spare, run } = await pair(
    () => DOWN,
    () => ({ text: 'No', finish: 'content_filter' }),
  )
  const { rows } = await skein.ok('GET', `/usage?by=model&agent=${(await run()).agent}&runs=true`)
  expect(rows).toMatchObject([{ model: spare.name, calls: 1, failedCalls: 1, costUsd: 0.0004 }])
})

test('a circle asks each model in turn, and the error names them all', async () => {
  const { main, spare, run, asked } = await pair(
    () => DOWN,
    () => ({ ...DOWN, message: 'down too' }),
  )
  const third = await model(() => ({ status: 401, message: 'bad key' }), { fallback: main.name })
  await spare.put({ fallback: third.name })
  const { error } = await run()
  expect(error.code).toBe('model-error')
  expect(error.message.split('\n')).toEqual([
    expect.stringMatching(`${main.name}.*overloaded`),
    expect.stringMatching(`${spare.name}.*down too`),
    expect.stringMatching(`${third.name}.*bad key`),
  ])
  expect({ ...asked(), third: third.requests.length }).toEqual({ main: 3, spare: 3, third: 1 })
})

test('a model that was passed over is asked after all when its fallback fails', async () => {
  const { run } = await pair(
    (_body, nth) => (nth <= 3 ? DOWN : { text: 'Main' }),
    () => ({ status: 401 }),
  )
  expect((await run()).status).toBe('failed')
  expect(await run()).toMatchObject({ output: { answer: 'Main' }, warnings: [] })
})

test("in a tool loop, the fallback gets the other model's calls under plain ids", async () => {
  const twice = { calls: Array(2).fill(['echo', {}]) }
  const { spare, run } = await pair(
    (_body, nth) => (nth === 1 ? twice : DOWN),
    (_body, nth) => (nth === 1 ? { calls: [['echo', {}]] } : { text: 'Done' }),
    { tools: [ECHO] },
  )
  const ended = await run()
  expect(ended.output).toEqual({ answer: 'Done' })
  const { messages } = spare.requests.at(-1).body
  const ids = ['call00001', 'call00002', 'call_1_0']
  expect(messages.flatMap(({ tool_calls = [] }) => tool_calls.map(({ id }) => id))).toEqual(ids)
  expect(messages.flatMap(({ tool_call_id = [] }) => tool_call_id)).toEqual(ids)
  expect((await callsOf(ended)).filter(({ type }) => type === 'tool')).toHaveLength(3)
})

test("an OpenAI client gets the fallback's whole answer after text that broke off", async () => {
  const seen = gate()
  const breaking = await serve(async (_request, response) => {
    sendEvents(response, [chatChunk({ content: 'Half an' })])
    await seen.opened
    sendEvents(response, [{ error: { type: 'overloaded_error', message: 'Busy' } }])
    response.end()
  })
  onTestFinished(breaking.close)
  const { main, caller } = await pair(() => ({}))
  await main.put({ baseUrl: breaking.url })
  const client = new OpenAI({ baseURL: `${skein.origin()}/v1/default/openai`, apiKey: ADMIN_KEY })
  const messages = [{ role: 'user', content: 'Hi' }]
  let shown = ''
  for await (const { choices } of await client.chat.completions.create({
    model: caller.slug,
    stream: true,
    messages,
  })) {
    shown += choices[0]?.delta.content ?? ''
    if (shown) seen.open()
  }
  expect(shown).toBe('Half an\n\nSpare')
})

test('an evaluation does not fall back, so its case is not evaluated', async () => {
  const { caller, asked } = await pair(() => DOWN)
  const evals = evalsOf(skein)
  await evals.put(caller, [{ input: { task: 'Hi' }, expected: { answer: 'Spare' } }])
  expect(await evals.evaluate(caller)).toMatchObject({ passed: 0, failed: 0, errors: 1 })
  expect(asked().spare).toBe(0)
})

test('embeddings do not fall back', async () => {
  const { main, asked } = await pair(() => DOWN)
  const { body } = await skein.api('PUT', '/knowledge/notes', { embeddingModel: main.name })
  expect(body.detail).toContain('overloaded')
  expect(asked().spare).toBe(0)
})

test('a replay reuses what the fallback answered, and still says who did', async () => {
  const { spare, run, asked } = await pair(() => DOWN)
  const replayed = await skein.ok('POST', `/runs/${(await run()).id}:replay`, {})
  expect(replayed).toMatchObject({ usage: { costUsd: 0 }, warnings: [{ code: 'fallback-used' }] })
  expect(await callsOf(replayed)).toMatchObject([{ reused: true, model: { name: spare.name } }])
  expect(asked()).toEqual({ main: 3, spare: 1 })
})

test('a fallback must be another real model, and stays while it is named', async () => {
  const spare = await model(() => ({}))
  const main = await model(() => ({}), { fallback: spare.name })
  const refusals = [
    await main.put({ fallback: 'missing' }),
    await main.put({ fallback: main.name }),
    await main.put({ fallback: 'simulated' }),
    await spare.put({ provider: 'simulated' }),
    await skein.api('DELETE', `/models/${spare.name}`),
  ]
  expect(refusals.map(({ status, body }) => `${status} ${body.detail}`)).toEqual([
    expect.stringMatching(/^422 .*no model named missing/),
    expect.stringMatching(/^422 .*its own fallback/),
    expect.stringMatching(/^422 .*simulated model/),
    expect.stringMatching(`^422 .*the fallback of ${main.name}`),
    expect.stringMatching(`^409 .*the model ${main.name}, as its fallback`),
  ])
  await skein.ok('DELETE', `/models/${main.name}`)
  await skein.ok('DELETE', `/models/${spare.name}`)
})
