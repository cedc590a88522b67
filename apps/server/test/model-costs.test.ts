import { scriptedModel, sendJson, serve } from '@skein/connectors/scripted-model'
import { spentSince } from '@skein/store/usage'
import { afterAll, describe, expect, onTestFinished, test } from 'vitest'
import { cachingAnthropic } from '../../../packages/connectors/test/support/caching-anthropic.ts'
import { agent, startSkein, unique } from './support/index.ts'
import { knowledgeOf } from './support/knowledge.ts'
import { runsOf } from './support/runs.ts'

const skein = await startSkein()
afterAll(skein.stop)
const { execute, ended } = runsOf(skein)

async function add(standIn, more = {}) {
  onTestFinished(standIn.close)
  const name = unique('model')
  await skein.ok('PUT', `/models/${name}`, { ...standIn.config, ...more })
  return { ...standIn, name }
}

async function deployed(steps, more = {}) {
  const document = agent({ steps, ...more })
  await skein.deploy(document)
  return document
}

async function callsOf({ id }) {
  const below = (span) => (span.type === 'model' ? [span] : span.children.flatMap(below))
  return below(await skein.ok('GET', `/runs/${id}/trace`))
}

test("a model shows the table's price, which sending it back does not make its own", async () => {
  const settings = { provider: 'anthropic', model: 'claude-haiku-4-5', baseUrl: 'http://127.0.0.1:1', isProxy: true }
  await skein.ok('PUT', '/models/known', settings)
  const read = (await skein.ok('GET', '/models')).models.find(({ name }) => name === 'known')
  expect(read.listed).toMatchObject({
    table: { name: 'genai-prices', version: expect.stringMatching(/^\d+\.\d+\.\d+$/) },
    price: { inputPerMTok: 1, outputPerMTok: 5, cacheReadPerMTok: 0.1, cacheWritePerMTok: 1.25 },
    contextWindow: 200_000,
  })
  const changed = await skein.ok('PUT', '/models/known', { ...read, model: 'claude-sonnet-4-5' })
  expect(changed).toEqual({
    ...settings,
    name: 'known',
    model: 'claude-sonnet-4-5',
    hasKey: false,
    listed: expect.anything(),
  })
  expect(changed.listed.price.inputPerMTok).toBe(3)

  for (const bad of [{ prices: {} }, { contextWindow: 0 }, { provider: 'openai-compatible' }])
    expect((await skein.api('PUT', '/models/known', { ...settings, ...bad })).status).toBe(422)
})

test('a famous name on a server of your own has no price', async () => {
  const { name } = await add(await scriptedModel(() => ({ text: 'Hi' })), { model: 'gpt-4o', price: undefined })
  const run = await execute(await deployed([{ name: 'ask', kind: 'llm', model: name, prompt: 'Hi' }]))
  expect(run.usage).toEqual({ inputTokens: 100, outputTokens: 10, costUsd: 0, partial: true })
})

test.for([
  ['a filter stopped', { finish: 'content_filter', usage: [100, 10] }, 0.0002],
  ['the window ended', { finish: 'length', usage: [4000, 96] }, 0.00496],
])('a reply that %s fails, and costs what its provider counted', async ([, reply, costUsd]) => {
  const { name, config } = await add(await scriptedModel(() => ({ text: 'Hal', ...reply })))
  const step = { name: 'ask', kind: 'llm', model: name, prompt: 'Hi', maxOutputTokens: 500 }
  const run = await execute(await deployed([step]))
  expect(run).toMatchObject({ status: 'failed', usage: { inputTokens: reply.usage[0], costUsd, partial: false } })
  await skein.trpc.models.test.mutate({ name, config })
  const { rows } = await skein.ok('GET', '/usage?by=model')
  expect(rows.find(({ model }) => model === name)).toMatchObject({ calls: 2, costUsd: 2 * costUsd })
})

test('a typed window leaves out history before the call, and never stops a prompt', async () => {
  const model = await add(await scriptedModel(() => ({ text: 'Hi' })), { contextWindow: 250 })
  const chat = await deployed(
    [{ name: 'ask', kind: 'llm', model: model.name, prompt: '<<input.text>>', history: { turns: 9 } }],
    {
      inputs: { text: { type: 'string' } },
    },
  )
  const sessionId = unique('session')
  const runs = []
  for (const words of [80, 80, 80, 900]) runs.push(await execute(chat, { text: 'word '.repeat(words) }, { sessionId }))
  expect(model.requests.map(({ body }) => body.messages.length)).toEqual([1, 3, 3, 1])
  expect(runs.map(({ status, warnings }) => [status, ...warnings.map(({ code }) => code)])).toEqual([
    ['succeeded'],
    ['succeeded'],
    ['succeeded', 'history-trimmed'],
    ['succeeded', 'history-trimmed'],
  ])
})

describe("Anthropic's cache", () => {
  const lookUp = {
    kind: 'code',
    name: 'look_up',
    description: 'Looks up',
    source: 'return { facts: "fact ".repeat(800) }',
  }
  async function loop({ turns, callsAtOnce = 1, ...step }) {
    const calls = Array.from({ length: callsAtOnce }, () => ['look_up', {}])
    const script = ({ messages }) => (messages.length < 2 * turns - 1 ? { calls } : { text: '{"a":1}' })
    const model = await add(await cachingAnthropic(script))
    const ask = { name: 'ask', kind: 'llm', model: model.name, system: 'Be exact. '.repeat(1200), prompt: 'Go' }
    const asking = await deployed([{ ...ask, tools: [lookUp], ...step }])
    const run = await execute(asking)
    expect(run.status).toBe('succeeded')
    return { ...model, run, asking }
  }

  test.each([1, 15])('gives each turn the whole of the one before, with %i calls at once', async (callsAtOnce) => {
    const { usages, run, requests } = await loop({ turns: 6, callsAtOnce })
    expect(requests[1].raw).toContain('fact '.repeat(800))
    expect(usages.map(({ read }) => read)).toEqual([0, ...usages.slice(0, -1).map(({ total }) => total)])
    expect(
      (await callsOf(run)).map(({ usage, cachedTokens }) => ({ total: usage.inputTokens, ...cachedTokens })),
    ).toEqual(usages)

    const sum = (key) => usages.reduce((total, usage) => total + usage[key], 0)
    const output = run.usage.outputTokens * 15
    expect(run.usage.costUsd).toBeCloseTo((sum('read') * 0.3 + sum('written') * 3.75 + output) / 1e6, 9)
    const saved = 1 - run.usage.costUsd / ((sum('total') * 3 + output) / 1e6)
    expect(saved).toBeGreaterThan(0.5)
  })

  test('is read and not written by the last turn that a step allows', async () => {
    const { usages } = await loop({ turns: 2, maxIterations: 2 })
    expect(usages[1]).toMatchObject({ read: usages[0].total, written: 0 })
  })

  test.each([{ tools: [] }, { tools: [], output: { a: { type: 'any' } } }, { maxIterations: 1 }])(
    'is not written by a single call: %j',
    async (step) => {
      const { requests } = await loop({ turns: 1, ...step })
      expect(requests.map(({ raw }) => raw.includes('cache_control'))).toEqual([false])
    },
  )
})

describe('embeddings', () => {
  /** Each text is 1,000 tokens, which cost a cent. `refuses()` may turn a request down. */
  async function library(refuses = () => false) {
    const served = await serve(({ path, body }, response) => {
      if (path !== '/embeddings') return sendJson(response, 404, {})
      if (refuses()) return sendJson(response, 402, { error: { message: 'Out of credit' } })
      const data = body.input.map((_, index) => ({ index, embedding: [1, 0] }))
      sendJson(response, 200, { data, usage: { prompt_tokens: 1000 * data.length } })
    })
    const price = { inputPerMTok: 10, outputPerMTok: 0 }
    const model = await add({
      ...served,
      config: { provider: 'openai-compatible', model: 'embedder', baseUrl: served.url, price },
    })
    const collection = await knowledgeOf(skein).collection({ embeddingModel: model.name })
    await collection.add(['refunds.txt', 'A refund takes 14 days.'])
    await collection.settled()
    const search = (name, more = {}) => ({ name, kind: 'search', knowledge: collection.name, query: 'refund', ...more })
    return { model, collection, search }
  }
  const spent = async () => (await spentSince((await skein.scope()).db, 0)).costUsd

  test('of a search step count in its run once, and not in a replay', async () => {
    const { model, search } = await library()
    const before = await spent()
    const run = await execute(await deployed([search('find')]))
    const usage = { inputTokens: 1000, outputTokens: 0, costUsd: 0.01, partial: false }
    expect(run.usage).toEqual(usage)
    expect(await callsOf(run)).toMatchObject([{ name: model.name, embeds: true, usage, model: { id: 'embedder' } }])

    const asked = model.requests.length
    const replay = await ended(await skein.ok('POST', `/runs/${run.id}:replay`, {}))
    expect(replay).toMatchObject({ status: 'succeeded', usage: { inputTokens: 0, costUsd: 0, partial: false } })
    expect(model.requests).toHaveLength(asked)
    expect((await spent()) - before).toBeCloseTo(0.01, 9)
  })

  test("of a knowledge tool count beside the model's own calls", async () => {
    const { model, collection } = await library()
    const chat = await add(
      await scriptedModel(({ tools }, nth) =>
        nth === 1 ? { calls: [[tools[0].function.name, { query: 'refund' }]] } : { text: 'Done' },
      ),
    )
    const tools = [{ kind: 'knowledge', knowledge: collection.name }]
    const run = await execute(await deployed([{ name: 'ask', kind: 'llm', model: chat.name, prompt: 'Hi', tools }]))
    expect((await callsOf(run)).map(({ name }) => name)).toEqual([chat.name, model.name, chat.name])
    expect(run.usage.costUsd).toBeCloseTo(0.0104, 9)
  })

  test("spend a run's budget, and do not start once it is spent", async () => {
    const { search } = await library()
    const steps = [search('first'), search('second', { query: '<<step.first.passages>>' })]
    const run = await execute(await deployed(steps, { limits: { maxCostUsd: 0.01 } }))
    expect(run).toMatchObject({ error: { code: 'over-budget' }, usage: { costUsd: 0.01 } })
  })

  test("of unknown price leave the run's cost known, for a page's budget and a cost scorer", async () => {
    const { model, search } = await library()
    await skein.ok('PUT', `/models/${model.name}`, { ...model.config, price: undefined })
    const chat = await add(await scriptedModel(() => ({ text: 'Hi' })))
    const steps = [search('find'), { name: 'ask', kind: 'llm', model: chat.name, prompt: '<<step.find.passages>>' }]
    const helper = await deployed(steps)
    const base = `/agents/${helper.slug}`
    const { path } = await skein.ok('PUT', `${base}/triggers/web`, { kind: 'page' })
    const post = { method: 'POST', body: '{"input":{}}', headers: { 'content-type': 'application/json' } }
    await (await fetch(`${skein.origin()}${path}/runs`, post)).text()
    const { triggers } = await skein.ok('GET', `${base}/triggers`)
    expect(triggers[0].today).toMatchObject({ runs: 1, spentUsd: 0.0002, unpricedRuns: 0 })

    const [run] = (await skein.ok('GET', `/runs?agent=${helper.slug}`)).runs
    expect((await callsOf(run)).map(({ usage }) => usage.partial)).toEqual([true, false])
    const { rows } = await skein.ok('GET', `/usage?agent=${helper.slug}`)
    expect(rows).toMatchObject([{ calls: 2, unpricedCalls: 1 }])

    await skein.ok('PUT', `${base}/datasets/cheap`, { cases: [{ input: {} }], scorers: [{ type: 'cost', maxUsd: 1 }] })
    expect(await skein.ok('POST', `${base}/datasets/cheap:evaluate`, {})).toMatchObject({ passed: 1 })
  })

  test('that are refused cost nothing, and the next try counts', async () => {
    let refusals = 0
    const { search } = await library(() => refusals-- > 0)
    refusals = 1
    const run = await execute(await deployed([search('find', { retry: { attempts: 2, backoffMs: 0 } })]))
    expect(run).toMatchObject({ status: 'succeeded', usage: { costUsd: 0.01, partial: false } })
    expect((await callsOf(run)).map(({ status }) => status)).toEqual(['failed', 'succeeded'])
  })

  test('outside runs count for the organization, as a Test does', async () => {
    const before = await spent()
    // One to try the collection's model, and one for the document.
    const { model, collection } = await library()
    expect((await spent()) - before).toBeCloseTo(0.02, 9)
    await collection.search('refund')
    await skein.trpc.models.test.mutate({ name: model.name, config: model.config })
    const chat = await add(await scriptedModel(() => ({ text: 'Hi' })))
    await skein.trpc.models.test.mutate({ name: chat.name, config: chat.config })
    expect((await spent()) - before).toBeCloseTo(0.0402, 9)
  })
})
