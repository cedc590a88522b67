import { deleteEndedRuns } from '@skein/store/retention'
import { deleteOldUsageEntries } from '@skein/store/usage'
import { afterAll, expect, test } from 'vitest'
import { scriptedModel } from '../../../packages/connectors/test/support/scripted-model.ts'
import { agent, restClient, startSkein, unique } from './support/index.ts'
import { call, never, runsOf, until } from './support/runs.ts'

const skein = await startSkein()
const asked = new Set()
const model = await scriptedModel(({ messages }) => {
  const { content } = messages.at(-1)
  const isFirst = !asked.has(content)
  asked.add(content)
  if (content.startsWith('hang')) return never()
  if (content === 'refuse') return { status: 400 }
  return {
    text: content.startsWith('flaky') && isFirst ? 'cut' : content,
    finish: content.startsWith('flaky') && isFirst ? 'length' : 'stop',
  }
})
afterAll(() => Promise.all([skein.stop(), model.close()]))

const [HOUR, DAY] = [3_600_000, 86_400_000]
const inputs = { text: { type: 'string', default: 'hi' } }
const ask = (name, on, more = {}) => ({ name, kind: 'llm', model: on, prompt: '<<input.text>>', ...more })
const iso = (at) => new Date(at).toISOString()
const sum = (rows, amountOf) => rows.reduce((total, row) => total + amountOf(row), 0)

/** An organization of its own. Every call takes 100 input tokens, so it costs $1 on `cheap` and $10 on `dear`. */
async function organization() {
  const org = await skein.otherOrg()
  await org.ok('PUT', '/models/cheap', { ...model.config, price: { inputPerMTok: 10_000, outputPerMTok: 0 } })
  await org.ok('PUT', '/models/dear', { ...model.config, price: { inputPerMTok: 100_000, outputPerMTok: 0 } })
  await org.ok('PUT', '/models/unpriced', { ...model.config, price: undefined })
  return {
    ...org,
    ...runsOf(org),
    db: (await skein.scope(org.key)).db,
    usage: async (query = '') => (await org.ok('GET', `/usage?${query}`)).rows,
    runs: async (query = '') => (await org.ok('GET', `/runs?limit=100&${query}`)).runs,
  }
}

/** Nested runs, a retried step, a failure, a cancelled call, a run that waits, and replays. */
async function busyOrganization() {
  const org = await organization()
  const leaf = agent({ inputs, steps: [ask('think', 'dear', { retry: { attempts: 2, backoffMs: 0 } })] })
  const text = { text: '<<input.text>>' }
  const top = agent({
    inputs,
    steps: [ask('sort', 'cheap', { prompt: 'sort' }), call('one', leaf, text), call('two', leaf)],
  })
  const asking = agent({
    inputs,
    steps: [ask('draft', 'cheap'), { name: 'review', kind: 'approval', message: '<<step.draft.output>>' }],
  })
  const waiting = agent({ steps: [call('inner', asking)] })
  await org.deploy(leaf, top, asking, waiting)

  const first = await org.execute(top)
  expect((await org.execute(top, { text: unique('flaky') })).usage.costUsd).toBeCloseTo(31)
  const failed = await org.execute(leaf, { text: 'refuse' })
  for (const [run, body] of [
    [first, {}],
    [first, { from: ['two'] }],
    [failed, {}],
  ])
    await org.ended(await org.ok('POST', `/runs/${run.id}:replay`, body))
  const hangs = unique('hang')
  const hanging = await org.begin(leaf, { text: hangs })
  await until(() => expect(asked).toContain(hangs))
  await org.ok('POST', `/runs/${hanging.id}:cancel`)
  await org.ended(hanging)
  expect((await org.execute(waiting)).status).toBe('waiting')
  return { ...org, leaf, top, asking, waiting }
}

test('the total equals the sum over the runs, with nested, retried, replayed, cancelled and waiting ones', async () => {
  const org = await busyOrganization()
  const runs = await org.runs()
  const spent = sum(runs, ({ usage }) => usage.costUsd)
  expect(spent).toBeCloseTo(21 + 31 + 10 + 1)

  for (const by of ['agent', 'step', 'model', 'key']) {
    const page = await org.trpc.usage.overTime.query({ by, starts: [Date.now() - DAY, Date.now() - 1000] })
    const rows = await org.usage(`by=${by}`)
    for (const parts of [rows, page.rows, page.parts, [page.total]]) {
      expect(sum(parts, ({ costUsd }) => costUsd)).toBeCloseTo(spent)
      for (const tokens of ['inputTokens', 'outputTokens'])
        expect(sum(parts, (row) => row[tokens])).toBe(sum(runs, ({ usage }) => usage[tokens]))
    }
  }

  const { leaf, top, asking } = org
  const figures = (calls, costUsd) => ({
    calls,
    inputTokens: calls * 100,
    outputTokens: calls * 10,
    costUsd: expect.closeTo(costUsd),
  })
  expect(await org.usage('by=step')).toEqual([
    { agent: leaf.slug, step: 'think', ...figures(6, 60), calls: 7, unpricedCalls: 1 },
    { agent: top.slug, step: 'sort', ...figures(2, 2) },
    { agent: asking.slug, step: 'draft', ...figures(1, 1) },
  ])
  const ended = runs.filter(({ endedAt }) => endedAt)
  expect(await org.usage('by=key&runs=true')).toMatchObject([
    { runs: ended.length, failedRuns: ended.filter(({ status }) => status === 'failed').length },
  ])
})

test('a row leads to its runs, nested and waiting ones too', async () => {
  const { runs, leaf, asking, top } = await busyOrganization()
  const agentsOf = async (query) => (await runs(`nested=true&${query}`)).map((run) => run.agent)
  expect(await agentsOf('model=cheap')).toEqual([asking.slug, top.slug, top.slug])
  expect(await agentsOf(`agent=${top.slug}&step=sort`)).toHaveLength(2)
  expect(await agentsOf(`agent=${leaf.slug}&step=think&model=dear&status=succeeded`)).toHaveLength(5)
  for (const query of ['step=think&model=cheap', 'step=thin', 'model=ear', 'model=d_ar', 'step=%25', 'test=true'])
    expect(await agentsOf(query)).toEqual([])
})

test('runs that an earlier release stored are counted from their journals, to the same figures', async () => {
  const org = await busyOrganization()
  const report = () => Promise.all(['agent', 'step', 'key'].map((by) => org.usage(`by=${by}&runs=true`)))
  const [before, usedCheap] = [await report(), await org.runs('nested=true&model=cheap')]
  for (const table of ['usageEntry', 'usageHour', 'usageStarter']) await org.db[table].deleteMany()
  await org.db.run.updateMany({ data: { modelUses: null } })

  // The second time, everything is counted already.
  for (const _ of [1, 2]) {
    await org.db.usageBacklog.create({ data: { orgId: org.db.orgId } })
    expect((await org.ok('GET', '/usage')).counting).toBe(true)
    await skein.restart()
    await until(async () => expect(await org.ok('GET', '/usage')).not.toHaveProperty('counting'))
    expect(await report()).toEqual(before)
    org.db = (await skein.scope(org.key)).db
  }
  expect(await org.runs('nested=true&model=cheap')).toEqual(usedCheap)
})

test('a run records the key, trigger or person that started it, and usage and runs can be split by that', async () => {
  const org = await organization()
  const leaf = agent({ inputs, steps: [ask('think', 'cheap')], outputs: { said: '<<step.think.output>>' } })
  const top = agent({ steps: [call('leaf', leaf)] })
  await org.deploy(leaf, top)
  const twins = [
    await org.trpc.keys.create.mutate({ name: 'twin' }),
    await org.trpc.keys.create.mutate({ name: 'twin' }),
  ]
  for (const { key } of [twins[0], twins[0], twins[1]])
    await runsOf(restClient(skein.origin, org.slug, key)).execute(top)
  const hook = await org.ok('PUT', `/agents/${top.slug}/triggers/hook`, {
    kind: 'webhook',
    signature: 'none',
    reply: true,
  })
  expect(
    (
      await fetch(skein.origin() + hook.path, {
        method: 'POST',
        body: '{}',
        headers: { 'content-type': 'application/json' },
      })
    ).ok,
  ).toBe(true)
  await org.ended(await org.trpc.runs.test.mutate({ agent: leaf.slug, revision: 'draft' }))
  await org.ok('PUT', `/agents/${leaf.slug}/datasets/cases`, { cases: [{ input: {} }] })
  await org.trpc.evals.start.mutate({ slug: leaf.slug, name: 'cases' })
  await until(async () => expect(await org.runs('source=evaluation&status=succeeded')).toHaveLength(1))

  const rows = await org.usage('by=key')
  const named = rows.map(({ key, startedBy, calls }) => [startedBy.type, startedBy.name, key, calls])
  expect(named).toHaveLength(4)
  expect(named).toEqual(
    expect.arrayContaining([
      ['key', 'twin', twins[0].id, 2],
      ['key', 'twin', twins[1].id, 1],
      ['trigger', 'hook', undefined, 1],
      ['user', 'admin', undefined, 2],
    ]),
  )
  for (const { startedBy, calls } of rows)
    expect((await org.runs(`startedBy=${startedBy.id}`)).map((run) => run.startedBy)).toEqual(
      Array(calls).fill(startedBy),
    )
  expect(await org.runs(`key=${twins[1].id}&nested=true`)).toHaveLength(2)
  expect(sum(await org.usage('test=true'), ({ calls }) => calls)).toBe(2)
  expect(sum(await org.usage('test=false'), ({ calls }) => calls)).toBe(4)
})

test('periods and bars that follow each other add up, to the millisecond', async () => {
  const org = await organization()
  const asker = agent({ inputs, steps: [ask('think', 'cheap')] })
  await org.deploy(asker)
  const cut = Date.parse((await org.execute(asker)).endedAt) + 1
  await until(() => expect(Date.now()).toBeGreaterThan(cut))
  await org.execute(asker)
  await org.execute(asker)

  const starts = [...Array.from({ length: 99 }, (_, at) => cut - (99 - at) * 3 * HOUR), cut]
  const { parts } = await org.trpc.usage.overTime.query({ by: 'step', starts })
  expect(Object.fromEntries(parts.map(({ bucket, calls }) => [bucket, calls]))).toEqual({ 98: 1, 99: 2 })

  const callsIn = async (query) => sum(await org.usage(query), ({ calls }) => calls)
  expect(await callsIn(`to=${iso(cut)}`)).toBe(1)
  expect(await callsIn(`from=${iso(cut)}`)).toBe(2)
  expect(await callsIn(`from=${iso(cut - 5 * HOUR)}&to=${iso(cut + 5 * HOUR)}`)).toBe(3)
  expect(await callsIn(`from=${iso(cut + DAY).slice(0, 10)}&agent=other`)).toBe(0)
  for (const query of ['by=colour', 'from=monday', 'from=2027-02-01&to=2027-01-01', 'form=2027-01-01'])
    expect((await org.api('GET', `/usage?${query}`)).status).toBe(422)
})

test('usage outlives its runs, its agent and its single entries', async () => {
  const org = await organization()
  const asker = agent({ inputs, steps: [ask('think', 'cheap'), ask('guess', 'unpriced')] })
  await org.deploy(asker)
  await org.execute(asker)
  const before = await org.usage('by=model')
  expect(before).toMatchObject([{ model: 'cheap' }, { model: 'unpriced', costUsd: 0, unpricedCalls: 1 }])

  for await (const _ of deleteEndedRuns(org.db, Date.now() + 1));
  await org.ok('DELETE', `/agents/${asker.slug}`)
  expect(await org.runs()).toEqual([])
  expect(await org.usage(`by=model&from=${iso(Date.now() - HOUR / 2)}`)).toEqual(before)

  const older = { data: { at: { decrement: 40 * DAY } } }
  await org.db.usageEntry.updateMany(older)
  await org.db.usageHour.updateMany(older)
  await deleteOldUsageEntries(skein.app().unbound, () => {})
  expect(await org.db.usageEntry.count()).toBe(0)
  expect(await org.usage(`by=model&from=${iso(Date.now() - 40 * DAY - HOUR / 2)}`)).toEqual(before)
})

test('retention waits until the runs of an earlier release are counted', async () => {
  const [org, other] = [await organization(), await organization()]
  const asker = agent({ inputs, steps: [ask('think', 'cheap')] })
  await org.deploy(asker)
  await org.execute(asker)
  await org.db.run.updateMany({ data: { startedAt: 1, endedAt: 1 } })
  for (const table of ['usageEntry', 'usageHour']) await org.db[table].deleteMany()
  await org.db.usageBacklog.create({ data: { orgId: org.db.orgId } })
  const swept = async ({ ok }) => {
    await ok('PUT', '/retention', { days: 1 })
    await until(async () => expect((await ok('GET', '/retention')).sweeping).toBe(false))
  }

  await org.ok('PUT', '/retention', { days: 1 })
  await swept(other)
  expect(await org.runs()).toHaveLength(1)

  await skein.restart()
  await until(async () => expect(await org.usage()).toMatchObject([{ calls: 1 }]))
  await swept(org)
  expect(await org.runs()).toEqual([])
})

test('a nested run that is cancelled while it waits is counted', async () => {
  const org = await organization()
  const inner = agent({ steps: [{ name: 'review', kind: 'approval', message: 'Sure?' }] })
  const outer = agent({ steps: [call('inner', inner)] })
  await org.deploy(inner, outer)
  await org.ok('POST', `/runs/${(await org.execute(outer)).id}:cancel`)
  await until(async () => expect((await org.usage('runs=true')).map(({ runs }) => runs)).toEqual([1, 1]))
  expect(await org.usage()).toEqual([])
})
