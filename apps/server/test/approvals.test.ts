import { afterAll, expect, test } from 'vitest'
import { agent, startSkein } from './support/index.ts'
import { call, gate, runsOf, service, until } from './support/runs.ts'

const skein = await startSkein()
afterAll(skein.stop)
const { execute, begin, ended, approvals, decide } = runsOf(skein)

const asking = (settings = {}, document = {}) =>
  agent({
    steps: [{ name: 'ask', kind: 'approval', message: 'Sure?', ...settings }],
    outputs: { by: '<<step.ask.decidedBy>>', expired: '<<step.ask.expired>>', data: '<<step.ask.data>>' },
    ...document,
  })

test('an approver decides in the studio and is recorded; a viewer cannot', async () => {
  const a = asking()
  await skein.deploy(a)
  const run = await execute(a)
  const verdict = { id: run.waitingOn[0].id, approved: true, comment: 'Fine' }
  await expect(skein.member('viewer').trpc.approvals.decide.mutate(verdict)).rejects.toThrow(/cannot decide approvals/)
  expect((await decide(verdict, { approved: true, data: 'where there was none' })).status).toBe(422)
  await skein.member('approver').trpc.approvals.decide.mutate(verdict)
  expect((await ended(run)).output.by).toBe('approver')
  const { items } = await skein.trpc.approvals.list.query({ runId: run.id, status: 'settled' })
  expect(items).toMatchObject([{ status: 'approved', decidedBy: 'approver', comment: 'Fine', path: ['ask'] }])
})

test('edited data must have the declared type, or else the type of what was shown', async () => {
  const inputs = { count: { type: 'integer' }, note: { type: 'string', required: false }, loose: { type: 'any' } }
  const data = { count: '<<input.count>>', note: '<<input.note>>', loose: '<<input.loose>>' }
  const a = asking({ data }, { inputs })
  await skein.deploy(a)
  const run = await execute(a, { count: 1, loose: { price: 5 } })
  const edit = (change) =>
    decide(run.waitingOn[0], { approved: true, data: { count: 1, note: null, loose: { price: 5 }, ...change } })
  const wrong = {
    'data.count': { count: 1.5 },
    'data.note': { note: 7 },
    'data.loose.price': { loose: { price: 'five' } },
    'data.cuont': { cuont: 2 },
  }
  for (const [field, change] of Object.entries(wrong)) {
    expect(await edit(change)).toMatchObject({ status: 422, body: { code: 'invalid-input', problems: [{ field }] } })
  }
  const edited = { count: 2, note: 'added', loose: { price: 5.5 } }
  expect((await edit(edited)).status).toBe(200)
  expect((await ended(run)).output.data).toEqual(edited)
})

test('of racing decisions exactly one counts', async () => {
  const a = asking({ data: 0 })
  await skein.deploy(a)
  const run = await execute(a)
  const answers = await Promise.all([1, 2, 3, 4].map((data) => decide(run.waitingOn[0], { approved: true, data })))
  expect(answers.map(({ status }) => status).sort()).toEqual([200, 409, 409, 409])
  expect((await ended(run)).output.data).toBe(answers.find(({ status }) => status === 200).body.data)
})

test('an approval expires by the clock, across a restart', async () => {
  const a = asking({ expiresInMs: 300 })
  await skein.deploy(a)
  const run = await begin(a)
  await skein.restart()
  expect((await ended(run)).output).toEqual({ by: null, expired: true, data: null })
  const { items } = await skein.trpc.approvals.list.query({ runId: run.id, status: 'settled' })
  expect(await decide(items[0], { approved: true })).toMatchObject({ status: 409, body: { detail: /expired/ } })
})

test('a decision reaches a run that is still busy, and the end of a run withdraws the rest', async () => {
  const held = gate()
  const [slow, next] = [await service(() => held.opened), await service()]
  const a = agent({
    steps: [
      ...['one', 'two'].map((name) => ({ name, kind: 'approval', message: name })),
      { name: 'next', kind: 'http', url: next.url, when: 'one.approved' },
      { name: 'slow', kind: 'http', url: slow.url },
      { name: 'fails', kind: 'transform', value: { v: '<<step.slow.body.absent>>' } },
    ],
  })
  await skein.deploy(a)
  const run = await begin(a)
  await slow.arrived(1)
  const pending = await approvals(run)
  await decide(
    pending.find(({ message }) => message === 'one'),
    { approved: true },
  )
  await next.arrived(1)
  held.open()
  expect([(await ended(run)).status, await approvals(run)]).toEqual(['failed', []])
})

test('no wake-up is lost when decisions race with parking', async () => {
  const child = asking()
  const forEach = { in: Array.from({ length: 8 }, (_, i) => i) }
  const a = agent({ steps: [call('first', child, {}, { forEach }), call('second', child, {}, { after: ['first'] })] })
  await skein.deploy(child, a)
  const decideAll = async () => {
    const run = await begin(a)
    let decided = 0
    await until(async () => {
      for (const approval of await approvals(run))
        decided += Number((await decide(approval, { approved: true })).status === 200)
      expect(decided).toBe(9)
    })
    return (await ended(run)).status
  }
  expect(await Promise.all(Array.from({ length: 8 }, decideAll))).toEqual(Array(8).fill('succeeded'))
})

test('a nested run waits with its root, and lists only its own approvals', async () => {
  const child = asking()
  const a = agent({ steps: [call('x', child), call('y', child)] })
  await skein.deploy(child, a)
  const run = await execute(a)
  const { items } = await skein.trpc.runs.list.query({ agent: child.slug, nested: true, status: 'waiting' })
  expect([run.waitingOn.length, items.length]).toEqual([2, 2])
  for (const nested of items) expect(await approvals(nested)).toMatchObject([{ path: [nested.caller.step, 'ask'] }])
  expect((await skein.api('POST', `/runs/${items[0].id}:cancel`)).status).toBe(409)
})

test('a run whose context cannot be read is kept until the key is back, and can be cancelled', async () => {
  const a = asking()
  await skein.deploy(a)
  const [kept, dropped] = await Promise.all([1, 2].map(() => execute(a, {}, { context: { user: 'u' } })))
  await skein.restart({ SKEIN_ENCRYPTION_KEY: 'another key', SKEIN_LOG_LEVEL: 'silent' })
  await decide(kept.waitingOn[0], { approved: true })
  expect((await skein.ok('POST', `/runs/${dropped.id}:cancel`)).status).toBe('cancelled')
  expect((await skein.ok('GET', `/runs/${kept.id}`)).endedAt).toBeNull()
  await skein.restart()
  expect((await ended(kept)).status).toBe('succeeded')
})

test('an approval names its session, and keeps what was asked beside what was approved', async () => {
  const a = asking({ data: { amount: 500 } })
  await skein.deploy(a)
  const [{ id }] = (await execute(a, {}, { sessionId: 'customer-7' })).waitingOn
  await decide({ id }, { approved: true, data: { amount: 50 } })
  expect(await skein.trpc.approvals.get.query({ id })).toMatchObject({
    sessionId: 'customer-7',
    askedData: { amount: 500 },
    data: { amount: 50 },
  })
})
