import { renameStep } from '@skein/flow/refactor'
import { afterAll, expect, test } from 'vitest'
import { stubsOf } from '../src/runs/records/effect-stubs.ts'
import { evalsOf } from './support/evals.ts'
import { agent, startSkein } from './support/index.ts'
import { call, runsOf, service } from './support/runs.ts'

const skein = await startSkein({ examples: true })
afterAll(skein.stop)
const { execute, approvals, decide, ended } = runsOf(skein)
const { runs, trace, evals } = skein.trpc
const { draft, put, evaluate } = evalsOf(skein)

const transform = (name, value, more = {}) => ({ name, kind: 'transform', value, ...more })
const group = (name, steps, more = {}) => ({ name, kind: 'group', steps, ...more })

// each( big?, rounds( count ) )
const counter = () =>
  agent({
    inputs: { orders: { type: 'array' } },
    steps: [
      group(
        'each',
        [
          transform('big', { sum: '<<item.sum>>' }, { if: { left: '<<item.sum>>', op: 'gt', right: 10 } }),
          group('rounds', [transform('count', { text: '<<loop.previous.text ?? item.title>>+<<index>>' })], {
            repeat: { until: { left: '<<index>>', op: 'eq', right: 1 }, max: 5 },
            outputs: { text: '<<step.count.text>>' },
          }),
        ],
        { forEach: { in: '<<input.orders>>' }, outputs: { sum: '<<step.big.sum ?? 0>>' } },
      ),
    ],
    outputs: { sums: '<<step.each.items[*].sum>>' },
  })
const orders = [
  { sum: 3, title: 'Pens' },
  { sum: 30, title: 'Desk' },
]

const childrenOf = async (runId, span) => (await trace.children.query({ runId, span })).rows
const tried = async ({ slug }, more) => ended(await runs.test.mutate({ agent: slug, input: { orders }, ...more }))

test("a trace gives one member's items, results and loop values, and says why a step ran or did not", async () => {
  const target = counter()
  await draft(target)
  const { id: runId } = await tried(target)
  const [each] = await childrenOf(runId, 0)
  const members = await childrenOf(runId, each.id)
  expect(await trace.items.query({ runId, spans: [...members.map(({ id }) => id), 0] })).toEqual(['Pens', 'Desk', ''])
  expect(await trace.member.query({ runId, span: each.id, index: 2 })).toBeNull()

  const desk = await trace.member.query({ runId, span: each.id, index: 1 })
  const rounds = (await childrenOf(runId, desk)).find(({ name }) => name === 'rounds')
  const round = await trace.member.query({ runId, span: rounds.id, index: 1 })
  expect(Object.keys((await trace.results.query({ runId })).steps)).toEqual(['each'])
  expect(await trace.results.query({ runId, members: [desk, round] })).toMatchObject({
    steps: { big: { output: { sum: 30 } }, count: { output: { text: 'Desk+0+1' } } },
    members: { each: { index: 1, item: orders[1] }, rounds: { index: 1, loop: { previous: { text: 'Desk+0' } } } },
  })

  const root = await skein.ok('GET', `/runs/${runId}/trace`)
  expect(root.children[0].children.map(({ children }) => children.find(({ name }) => name === 'big'))).toMatchObject([
    { skipped: 'Its condition does not hold: item.sum is above 10 (item.sum was 3)' },
    { condition: 'item.sum is above 10 (item.sum was 30)' },
  ])
})

test('a span gives the value of each reference in its settings, and what went into its filters', async () => {
  const say = transform('say', {
    whole: '<<item.title>>',
    text: '<<index>>: <<step.all.orders | pluck("title") | join(item.title)>>',
  })
  const target = agent({
    inputs: { orders: { type: 'array' } },
    steps: [
      transform('all', { orders: '<<input.orders>>' }),
      group('each', [say], {
        forEach: { in: '<<input.orders | reverse>>' },
        outputs: { n: '<<step.say.whole | count>>' },
      }),
    ],
  })
  await draft(target)
  const { id: runId } = await tried(target)
  const [, each] = await childrenOf(runId, 0)
  const [, pens] = await childrenOf(runId, each.id)
  const [said] = await childrenOf(runId, pens.id)
  const referencesOf = async ({ id }) =>
    (await trace.span.query({ runId, span: id })).references.map(({ path, reference, value }) => [
      path.join('.'),
      reference,
      value,
    ])
  expect(await referencesOf(each)).toEqual([['forEach.in', 'input.orders', orders]])
  expect(await referencesOf(pens)).toEqual([['outputs.n', 'step.say.whole', 'Pens']])
  expect(await referencesOf(said)).toEqual([
    ['value.text', 'index', 1],
    ['value.text', 'step.all.orders', orders],
    ['value.text', 'step.all.orders | pluck("title") | join(item.title)', 'PensPensDesk'],
    ['value.text', 'item.title', 'Pens'],
  ])
})

test('a step within a group can be pinned and tested, and a replay from it runs it', async () => {
  const target = counter()
  await draft(target)
  const pinned = await tried(target, { pins: { big: { sum: 7 } } })
  expect(pinned.output).toEqual({ sums: [0, 7] })
  const replay = (from) => skein.ok('POST', `/runs/${pinned.id}:replay`, { revision: 'draft', from })
  expect((await replay(['each', '[1]', 'rounds'])).output).toEqual({ sums: [0, 7] })
  expect((await replay(['each', '[1]', 'big'])).output).toEqual({ sums: [0, 30] })

  const alone = await tried(target, { only: 'big' })
  const { steps } = await trace.results.query({ runId: alone.id })
  expect({ status: steps.each.status, output: steps.each.output }).toEqual({ status: 'succeeded', output: undefined })
})

test('a pin on a group does not apply to a test of a step within it, or to a re-run from a step that has moved there', async () => {
  const say = transform('say', { text: 'ran' })
  const nested = (steps) => [group('outer', [group('inner', steps)])]
  const target = agent({ inputs: { orders: { type: 'array' } }, steps: [...nested([transform('idle', {})]), say] })
  const pins = { outer: {}, inner: {}, say: { text: 'pinned' } }
  await draft(target)
  const before = await tried(target, { pins })
  await draft({ ...target, steps: nested([say]) })
  const alone = await tried(target, { pins, only: 'say' })
  const rerun = await skein.ok('POST', `/runs/${before.id}:replay`, { revision: 'draft', from: ['say'] })
  for (const { id: runId } of [alone, rerun])
    expect((await trace.results.query({ runId })).steps.say.output).toEqual({ text: 'ran' })
})

test('the row of a repeat says when its condition was never met, also where it is reused', async () => {
  const until = (name, right) =>
    transform(name, {}, { repeat: { until: { left: '<<index>>', op: 'eq', right }, max: 2 } })
  const target = agent({ steps: [until('met', 1), until('never', 2)] })
  await skein.deploy(target)
  const run = await execute(target)
  for (const { id } of [run, await skein.ok('POST', `/runs/${run.id}:replay`, {})])
    expect((await childrenOf(id, 0)).filter(({ exhausted }) => exhausted).map(({ name }) => name)).toEqual(['never'])
})

test('an approval within a group keeps the type of its data', async () => {
  const review = { name: 'review', kind: 'approval', message: 'Pay?', data: { sum: 5 } }
  const target = agent({ steps: [group('each', [review], { forEach: { in: ['a'] } })] })
  await skein.deploy(target)
  const run = await execute(target)
  const [asked] = await approvals(run)
  expect(asked.path).toEqual(['each', '[0]', 'review'])
  expect((await decide(asked, { approved: true, data: { sum: 'all' } })).status).toBe(422)
  await decide(asked, { approved: true, data: { sum: 6 } })
  expect((await ended(run)).status).toBe('succeeded')
})

test('a wait within a group is woken by its event, and two runs are compared through the members', async () => {
  const paid = { name: 'paid', kind: 'wait', event: '<<item>>', output: { sum: { type: 'number' } } }
  const target = agent({ steps: [group('each', [paid], { forEach: { in: ['bill-in-group'] } })] })
  await skein.deploy(target)
  async function paidWith(sum) {
    const run = await execute(target)
    expect(run.waits).toMatchObject([{ path: ['each', '[0]', 'paid'] }])
    await skein.ok('POST', '/events', { key: 'bill-in-group', data: { sum } })
    return (await ended(run)).id
  }
  const [a, b] = [await paidWith(1), await paidWith(2)]
  const verdicts = []
  for (let [left, right] = [0, 0]; verdicts.length < 3; ) {
    const [pair] = (
      await skein.trpc.compare.children.query({ a: { runId: a, span: left }, b: { runId: b, span: right } })
    ).items
    verdicts.push(`${pair.key} ${pair.differs}`)
    ;[left, right] = [pair.a.row.id, pair.b.row.id]
  }
  expect(verdicts).toEqual(['each inside', '[0] inside', 'paid output'])
})

test('a variable shows with the value that the run started with', async () => {
  await skein.ok('PUT', '/variables/SHOP', { value: 'staging' })
  const target = agent({ outputs: { text: 'At <<var.SHOP>>' } })
  await skein.deploy(target)
  const { id: runId } = await execute(target)
  await skein.ok('PUT', '/variables/SHOP', { value: 'live' })
  expect((await trace.span.query({ runId, span: 0 })).references).toEqual([
    { path: ['outputs', 'text'], reference: 'var.SHOP', value: 'staging', cut: false },
  ])
})

test('a model step within a group keeps its history, unless the group loops', async () => {
  const ask = (name) => ({ name, kind: 'llm', model: 'simulated', prompt: 'Hello', history: { turns: 5 } })
  const target = agent({
    steps: [group('plain', [ask('kept')]), group('each', [ask('fresh')], { forEach: { in: [1] } })],
  })
  await skein.deploy(target)
  await execute(target, {}, { sessionId: 'talk' })
  const turns = await skein.trpc.sessions.turns.query({ agent: target.slug, sessionId: 'talk', test: false })
  expect(turns.map(({ step }) => step)).toEqual(['kept'])
})

test('a case made from a run follows the rename of a step within a group, and outlives a plain group', async () => {
  const shop = await service((_request, nth) => ({ id: nth }))
  const send = { name: 'send', kind: 'http', method: 'POST', url: shop.url }
  const looping = (steps, outputs) =>
    group('each', steps, { forEach: { in: ['a', 'b'], concurrency: 1 }, outputs: { id: outputs } })
  const target = agent({
    steps: [looping([group('plain', [send], { outputs: { id: '<<step.send.body.id>>' } })], '<<step.plain.id>>')],
    outputs: { ids: '<<step.each.items[*].id>>' },
  })
  await skein.deploy(target)
  const { id: runId } = await execute(target)
  const caseNow = async () => (await evals.caseOfRun.query({ runId })).case
  expect(Object.keys((await caseNow()).effects)).toEqual(['each[0].send', 'each[1].send'])
  await put(target, [await caseNow()])
  expect(await evaluate(target)).toMatchObject({ passed: 1 })

  const ungrouped = { ...target, steps: [looping([send], '<<step.send.body.id>>')] }
  await draft(renameStep(ungrouped, 'send', 'order', [{ part: 'steps', path: 'send' }]).document)
  expect(Object.keys((await caseNow()).effects)).toEqual(['each[0].order', 'each[1].order'])
  expect(await evaluate(target)).toMatchObject({ passed: 1 })
  expect(shop.requests).toHaveLength(2)
})

test("a stub's key may leave out groups and indexes, and the most exact one wins", () => {
  // reply is a sub-agent, each and inner are loops of groups, and plain is a group.
  const place = { path: ['reply', 'each', '[3]', 'plain', 'inner', '[1]', 'send'], groups: [1, 3, 4] }
  const keys = [
    'reply.each[3].plain.inner[1].send',
    'reply.each[3].inner[1].send',
    'reply.each[3].inner.send',
    'reply.each.inner.send',
    'reply.each[3].send',
    'inner[1].send',
    'reply.send',
    'send',
  ]
  const winnerOf = (given) =>
    stubsOf({ effects: Object.fromEntries(given.map((key) => [key, key])) })({ type: 'effect', ...place })?.result
  expect(keys.map((_, from) => winnerOf(keys.slice(from)))).toEqual(keys)
  expect(winnerOf(['each[2].inner.send', 'other.send'])).toBeUndefined()
})

test('a sub-agent that is called within a group names that step as its caller', async () => {
  const child = agent({ outputs: { v: 1 } })
  const target = agent({ steps: [group('each', [call('ask', child)], { forEach: { in: [1] } })] })
  await skein.deploy(child, target)
  await execute(target)
  const { items } = await runs.list.query({ agent: child.slug, nested: true })
  expect(items.map(({ caller }) => caller)).toEqual([{ agent: target.slug, step: 'ask' }])
})
