import { scriptedModel, sendJson, serve } from '@skein/connectors/scripted-model'
import { afterAll, describe, expect, onTestFinished, test, vi } from 'vitest'
import { createDatabase, TEST_SERVER } from '../../../packages/store/test/support/postgres.js'
import { Meter } from '../src/resources/budget/meter.ts'
import { monthAt } from '../src/resources/budget/month.ts'
import { startSkein, unique } from './support/index.ts'
import { knowledgeOf } from './support/knowledge.ts'
import { assistant } from './support/models.ts'
import { publish } from './support/pages.ts'
import { receiver } from './support/receiver.ts'
import { runsOf, until } from './support/runs.ts'

const skein = await startSkein()
afterAll(skein.stop)

const DOLLAR_A_CALL = { inputPerMTok: 10_000, outputPerMTok: 0 }
const FREE = { inputPerMTok: 0, outputPerMTok: 0 }

/** A deployed agent with a model of its own. */
async function asker(org, { script = () => ({ text: 'Hi' }), step = {}, ...settings } = {}) {
  const served = await scriptedModel(script)
  onTestFinished(served.close)
  const [name, config] = [unique('model'), { ...served.config, price: DOLLAR_A_CALL, ...settings }]
  await org.ok('PUT', `/models/${name}`, config)
  const caller = assistant({ name }, step)
  await org.deploy(caller)
  return {
    name,
    config,
    caller,
    requests: served.requests,
    run: (at = org) => runsOf(at).execute(caller, { task: 'Hi' }),
  }
}

const budgetOf = async (org) => (await org.ok('GET', '/budget')).budget
const outcomeOf = ({ error, warnings }) => error?.code ?? warnings[0]?.code ?? 'fine'

async function outcomes(count, run) {
  const all = []
  while (all.length < count) all.push(outcomeOf(await run()))
  return all
}

async function spentOrg() {
  const org = await skein.otherOrg()
  await org.ok('PUT', '/budget', { limitUsd: 1 })
  await (await asker(org)).run()
  return org
}

test('it warns, stops at the limit, and goes on as soon as it is raised or removed', async () => {
  const org = await skein.otherOrg()
  const { run, requests } = await asker(org)
  expect(await budgetOf(org)).toBeNull()
  await run()
  const { budget } = await org.ok('PUT', '/budget', { limitUsd: 3, warnAtPercent: 50, timeZone: 'Asia/Kolkata' })
  expect(budget).toMatchObject({ spentUsd: 1, state: 'ok', endsAt: expect.stringContaining('T18:30') })
  expect(await outcomes(3, run)).toEqual(['fine', 'budget-low', 'over-budget'])
  expect(requests).toHaveLength(3)
  expect((await run()).error.message).toMatch(/until 1 \w+ \d{4}, 00:00 Asia\/Kolkata\. An admin can raise/)
  expect(await budgetOf(org)).toMatchObject({ spentUsd: 3, state: 'spent' })
  expect(outcomeOf(await (await asker(await skein.otherOrg())).run())).toBe('fine')

  await org.ok('PUT', '/budget', { limitUsd: 4 })
  expect(await outcomes(2, run)).toEqual(['fine', 'over-budget'])
  await org.ok('DELETE', '/budget')
  expect(outcomeOf(await run())).toBe('fine')
  expect((await org.ok('GET', '/audit?area=budget')).entries).toMatchObject([
    { action: 'budget.removed' },
    { action: 'budget.changed', details: { limitUsd: 4, limitUsdBefore: 3 } },
    { action: 'budget.changed', details: { limitUsd: 3 } },
  ])
})

test('it stops a loop between two calls, which neither a retry nor onError gets round, and warns the run once', async () => {
  const org = await skein.otherOrg()
  await org.ok('PUT', '/budget', { limitUsd: 4, warnAtPercent: 25 })
  const step = { forEach: { in: [1, 2, 3, 4, 5, 6], concurrency: 1 }, retry: { attempts: 3 }, onError: 'continue' }
  const { name, requests } = await asker(org)
  const looping = { ...assistant({ name }, step), outputs: {} }
  await org.deploy(looping)
  expect(await runsOf(org).execute(looping, { task: 'Hi' })).toMatchObject({
    error: { code: 'over-budget' },
    warnings: [{ code: 'budget-low' }],
  })
  expect(requests).toHaveLength(4)
})

test('past the limit only a model that is known to be free is called, as a fallback too', async () => {
  const org = await spentOrg()
  const free = await asker(org, { price: FREE })
  const unknown = await asker(org, { price: undefined })
  const paid = await asker(org, { fallback: free.name })
  const script = () => ({ status: 503, headers: { 'retry-after': '0' } })
  const down = await asker(org, { price: FREE, fallback: paid.name, script })
  const ended = await Promise.all([free, unknown, paid, down].map(({ run }) => run()))
  expect(ended.map(outcomeOf)).toEqual(['fine', 'over-budget', 'over-budget', 'over-budget'])
  expect(ended[1].error.message).toContain('a price of 0')
  const trial = await org.trpc.models.test.mutate({ name: paid.name, config: paid.config })
  expect(trial).toMatchObject({ ok: false, message: expect.stringContaining('budget is spent') })
  expect([free, unknown, paid].map(({ requests }) => requests.length)).toEqual([1, 0, 0])
})

test('calls of unknown price are told apart', async () => {
  const org = await skein.otherOrg()
  await org.ok('PUT', '/budget', { limitUsd: 1 })
  await (await asker(org, { price: undefined })).run()
  expect(await budgetOf(org)).toMatchObject({ spentUsd: 0, unpricedCalls: 1, state: 'ok' })
})

test('embeddings count, and stop', async () => {
  const org = await skein.otherOrg()
  const served = await serve(({ body }, response) => {
    const data = body.input.map((_text, index) => ({ index, embedding: [1, 0] }))
    sendJson(response, 200, { data, usage: { prompt_tokens: 100 } })
  })
  onTestFinished(served.close)
  const config = { provider: 'openai-compatible', model: 'vectors', baseUrl: served.url, price: DOLLAR_A_CALL }
  await org.ok('PUT', '/models/vectors', config)
  await org.ok('PUT', '/budget', { limitUsd: 2 })
  const collection = await knowledgeOf(org).collection({ embeddingModel: 'vectors' })
  await collection.add(['first.txt', 'Dogs bark.'])
  await collection.settled()
  await collection.add(['second.txt', 'Cats purr.'])
  expect(await collection.settled()).toEqual({ 'first.txt': 'ready', 'second.txt': expect.stringContaining('budget') })
  const search = await org.api('POST', `${collection.path}:search`, { query: 'dogs' })
  expect([search.status, search.body.code]).toEqual([429, 'over-budget'])
  const searching = {
    format: 1,
    slug: 'searching',
    steps: [{ name: 'find', kind: 'search', knowledge: collection.name, query: 'dogs' }],
  }
  await org.deploy(searching)
  expect(outcomeOf(await runsOf(org).execute(searching))).toBe('over-budget')
  expect(served.requests).toHaveLength(2)
})

test("a page's visitor is told nothing of it", async () => {
  const org = await spentOrg()
  const page = await publish({ ...org, origin: skein.origin }, (await asker(org)).caller)
  const { events, status } = await page.chat('Hi')
  expect(status).toBe('failed')
  expect(JSON.stringify(events)).not.toMatch(/budget|\$/i)
})

test('a restart forgets neither the spending nor what the webhooks that ask were told', async () => {
  const org = await skein.otherOrg()
  const { url, requests } = await receiver()
  const events = ['budget.warning', 'budget.spent']
  await org.ok('PUT', '/webhooks/money', { url, events })
  await org.ok('PUT', '/webhooks/usual', { url: (await receiver()).url })
  await org.ok('PUT', '/budget', { limitUsd: 2, warnAtPercent: 50 })
  const { run, caller } = await asker(org)
  expect((await org.api('PUT', '/webhooks/one', { url, events, agent: caller.slug })).status).toBe(422)
  for (const count of [1, 2]) {
    await run()
    await until(() => expect(requests).toHaveLength(count))
  }
  expect(requests.map(({ raw }) => JSON.parse(raw))).toMatchObject([
    { type: 'budget.warning', data: { spentUsd: 1, limitUsd: 2, unpricedCalls: 0 } },
    { type: 'budget.spent', data: { spentUsd: 2, state: 'spent' } },
  ])

  await skein.restart()
  const read = vi.spyOn(Meter.prototype, 'read')
  onTestFinished(() => read.mockRestore())
  expect(outcomeOf(await run())).toBe('over-budget')
  // The call's own read, and that of the round which would tell the webhooks. A restart awaits that round.
  await until(() => expect(read.mock.calls.length).toBeGreaterThan(1))
  await skein.restart()
  const eventsOf = async (name) =>
    (await org.ok('GET', `/webhooks/${name}/deliveries`)).deliveries.map(({ event }) => event)
  expect((await eventsOf('money')).sort()).toEqual(['budget.spent', 'budget.warning'])
  expect((await eventsOf('usual')).filter((event) => events.includes(event))).toEqual([])
})

test('a call reads nothing, with a budget or without', async () => {
  const org = await skein.otherOrg()
  const { run } = await asker(org)
  const { budgets } = skein.app()
  await budgets.loop.stop()
  const read = vi.spyOn(Meter.prototype, 'read')
  onTestFinished(() => Promise.all([read.mockRestore(), vi.useRealTimers(), skein.restart()]))
  vi.useFakeTimers({ toFake: ['Date'] })
  await outcomes(3, run)
  expect(read).toHaveBeenCalledTimes(0)
  await org.ok('PUT', '/budget', { limitUsd: 6, warnAtPercent: 100 })
  expect(await outcomes(4, run)).toEqual(['fine', 'fine', 'fine', 'over-budget'])
  expect(read).toHaveBeenCalledTimes(1)
})

test('the next month starts over', async () => {
  const org = await spentOrg()
  const { run } = await asker(org)
  const { endsAt } = await budgetOf(org)
  vi.useFakeTimers({ toFake: ['Date'], now: Date.parse(endsAt), shouldAdvanceTime: true })
  onTestFinished(() => vi.useRealTimers())
  expect(await outcomes(2, run)).toEqual(['fine', 'over-budget'])
})

test('a month runs from midnight to midnight in its zone', () => {
  const month = (time, zone) => {
    const { name, startsAt, endsAt } = monthAt(Date.parse(time), zone)
    return [name, new Date(startsAt).toISOString(), new Date(endsAt).toISOString()]
  }
  expect(month('2027-02-28T23:00Z', 'Europe/Berlin')).toEqual([
    '2027-03',
    '2027-02-28T23:00:00.000Z',
    '2027-03-31T22:00:00.000Z',
  ])
  expect(month('2027-01-01T04:00Z', 'America/New_York')).toEqual([
    '2026-12',
    '2026-12-01T05:00:00.000Z',
    '2027-01-01T05:00:00.000Z',
  ])
})

test.for([{ limitUsd: 0 }, { limitUsd: '5' }, { warnAtPercent: 0.8 }, { timeZone: 'Mars/Olympus' }])(
  '%j is refused by name',
  async (wrong) => {
    const { status, body } = await skein.api('PUT', '/budget', { limitUsd: 5, ...wrong })
    expect([status, body.problems[0].field]).toEqual([422, Object.keys(wrong)[0]])
  },
)

test('a change that is based on an older budget is refused', async () => {
  const org = await skein.otherOrg()
  const { version } = await org.trpc.budget.get.query()
  await org.ok('PUT', '/budget', { limitUsd: 5 })
  await expect(org.trpc.budget.set.mutate({ budget: { limitUsd: 9 }, basedOn: version })).rejects.toThrow('changed')
})

describe.runIf(TEST_SERVER)('on two servers', () => {
  test('what one spends stops the other, and raising it reaches both at once', async () => {
    const database = await createDatabase()
    const [one, two] = await Promise.all([1, 2].map(() => startSkein({ env: { SKEIN_DATABASE_URL: database.url } })))
    onTestFinished(() => Promise.all([one.stop(), two.stop()]).then(database.drop))
    await one.ok('PUT', '/budget', { limitUsd: 2, warnAtPercent: 100 })
    const { name, config, run } = await asker(one)
    await Promise.all([run(one), run(two)])
    for (const server of [one, two]) {
      const guard = server.app().budgets.guardOf(await server.scope())
      await until(() => expect(guard.admit(name, config)).rejects.toMatchObject({ code: 'over-budget' }))
    }
    await one.ok('PUT', '/budget', { limitUsd: 10 })
    expect(outcomeOf(await run(two))).toBe('fine')
  })
})
