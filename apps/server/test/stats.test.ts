import { afterAll, expect, test } from 'vitest'
import { scriptedModel } from '../../../packages/connectors/test/support/scripted-model.ts'
import { chargesOf } from '../src/runs/stats/costs.ts'
import { agent, startSkein } from './support/index.ts'
import { until } from './support/runs.ts'

const skein = await startSkein()
const model = await scriptedModel(({ messages }) =>
  messages[0].content === 'fail' ? { status: 400 } : { text: messages[0].content },
)
afterAll(() => Promise.all([skein.stop(), model.close()]))

// Every call takes 100 input tokens, so it costs $1 on `cheap` and $10 on `dear`.
await skein.ok('PUT', '/models/cheap', { ...model.config, price: { inputPerMTok: 10_000, outputPerMTok: 0 } })
await skein.ok('PUT', '/models/dear', { ...model.config, price: { inputPerMTok: 100_000, outputPerMTok: 0 } })
await skein.ok('PUT', '/models/unpriced', { ...model.config, price: undefined })

const HOUR = 3_600_000
const inputs = { text: { type: 'string', default: 'hi' } }
const ask = (on) => ({ name: 'ask', kind: 'llm', model: on, prompt: '<<input.text>>' })
const call = (name, { slug }) => ({ name, kind: 'subagent', agent: slug })
const execute = ({ slug }, text?) => skein.ok('POST', `/agents/${slug}:execute`, { input: { text } })
const overTime = ({ slug }, more = {}, { trpc } = skein) =>
  trpc.stats.overTime.query({ agent: slug, from: Date.now() - 2.5 * HOUR, bucketMs: HOUR, buckets: 3, ...more })
const shares = (split) => split.map(({ name, costUsd }) => [name, Math.round(costUsd)])

// top ─┬ middle ─ leaf      and middle is called directly too
//      └ leaf
test('cost is split by sub-agent, caller and model, and each split adds up to the total', async () => {
  const leaf = agent({ inputs, steps: [ask('dear')] })
  const middle = agent({ inputs, steps: [ask('cheap'), call('leaf', leaf)] })
  const top = agent({ inputs, steps: [call('middle', middle), call('leaf', leaf)] })
  await skein.deploy(leaf, middle, top)
  for (const each of [top, top, middle]) await execute(each)

  const stats = await overTime(middle)
  expect(stats.total).toMatchObject({ runs: 3, failed: 0, costUsd: expect.closeTo(33), partial: false })
  expect(stats.buckets.map(({ runs, costUsd }) => [runs, Math.round(costUsd)])).toEqual([
    [0, 0],
    [0, 0],
    [3, 33],
  ])
  expect(shares(stats.bySubAgent)).toEqual([
    [leaf.slug, 30],
    [null, 3],
  ])
  expect(shares(stats.byCaller)).toEqual([
    [top.slug, 22],
    [null, 11],
  ])
  expect(shares(stats.byModel)).toEqual([
    ['dear', 30],
    ['cheap', 3],
  ])
  expect(shares((await overTime(top)).bySubAgent)).toEqual([
    [middle.slug, 22],
    [leaf.slug, 20],
  ])
  expect((await overTime(middle, {}, await skein.otherOrg())).total).toMatchObject({
    runs: 0,
    costUsd: 0,
    medianMs: null,
  })
})

test('revisions are counted apart, and test runs only on request', async () => {
  const document = agent({ inputs, steps: [ask('cheap')] })
  await skein.deploy(document)
  const first = await execute(document)
  await execute(document, 'fail')
  await skein.deploy({ ...document, steps: [ask('unpriced')] })
  await execute(document)
  await skein.ok('POST', `/runs/${first.id}:replay`, { revision: 'draft' })

  expect(await skein.trpc.stats.byRevision.query({ agent: document.slug })).toMatchObject([
    { revision: 2, runs: 1, failed: 0, costUsd: 0, partial: true },
    { revision: 1, runs: 2, failed: 1, costUsd: expect.closeTo(1) },
  ])
  expect((await overTime(document, { revision: 1 })).total.runs).toBe(2)
  expect((await overTime(document, { tests: true })).total.runs).toBe(4)
  expect((await overTime(document, { tests: true, revision: 'draft' })).total.runs).toBe(1)
})

test('the median and the 95th percentile are taken by nearest rank', async () => {
  const document = agent({ inputs })
  await skein.deploy(document)
  const { db } = await skein.scope()
  for (let seconds = 21; seconds > 0; seconds--) {
    const { id, startedAt } = await execute(document)
    await db.run.update({ where: { id }, data: { endedAt: Date.parse(startedAt) + seconds * 1000 } })
  }
  expect((await overTime(document)).total).toMatchObject({ runs: 21, medianMs: 11_000, p95Ms: 20_000 })
})

test('an agent that calls itself is charged once', () => {
  const spent = { model: 'fast', bucket: 0, costUsd: 1, partial: false }
  expect(
    chargesOf(
      [
        {
          ...spent,
          chain: [
            ['a', 1],
            ['b', 1],
            ['a', 1],
          ],
        },
      ],
      'a',
    ),
  ).toEqual([{ ...spent, revision: 1, caller: null, subAgent: 'b' }])
})

test('a revision is judged without re-runs, and by the runs that ended', async () => {
  const document = agent({ inputs, steps: [ask('cheap')] })
  await skein.deploy(document)
  const first = await execute(document)
  await skein.ok('POST', `/runs/${first.id}:replay`, {})
  const wait = { name: 'wait', kind: 'approval', message: 'Sure?' }
  await skein.deploy({ ...document, steps: [wait] })
  const [stuck, cancelled] = [await execute(document), await execute(document)]
  await skein.ok('POST', `/runs/${cancelled.id}:cancel`)

  const byRevision = (more) => skein.trpc.stats.byRevision.query({ agent: document.slug, ...more })
  expect((await byRevision({}))[1]).toMatchObject({ runs: 2, meanCostUsd: expect.closeTo(0.5) })
  await until(async () =>
    expect(await byRevision({ reruns: false })).toMatchObject([
      {
        runs: 2,
        succeeded: 0,
        failed: 0,
        cancelled: 1,
        unfinishedSince: Date.parse(stuck.startedAt),
        meanCostUsd: null,
      },
      { runs: 1, succeeded: 1, unfinishedSince: null, meanCostUsd: expect.closeTo(1) },
    ]),
  )
})
