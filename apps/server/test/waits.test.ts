import { deleteSpentEvents } from '@skein/store/suspensions'
import { afterAll, expect, test } from 'vitest'
import { evalsOf } from './support/evals.ts'
import { agent, restClient, startSkein, unique } from './support/index.ts'
import { call, eventsOf, gate, runsOf, service, until } from './support/runs.ts'

const skein = await startSkein({ env: { SKEIN_RUNS_PER_ORG: '2' } })
afterAll(skein.stop)
const { execute, begin, ended } = runsOf(skein)

const DAY = 86_400_000
const inputs = { key: { type: 'string' } }
const paid = (more = {}) => ({
  ...{ name: 'paid', kind: 'wait', event: '<<input.key>>', output: { amount: { type: 'number' } }, ...more },
})
const payable = (more = {}, before = []) =>
  agent({ inputs, steps: [...before, paid(more)], outputs: { amount: '<<step.paid.data.amount ?? 0>>' } })
const pay = (key, amount, headers?, client = skein) => client.api('POST', '/events', { key, data: { amount } }, headers)
const read = ({ id }) => skein.ok('GET', `/runs/${id}`)

const invoice = payable({ forMs: DAY })
const instalments = agent({
  inputs,
  steps: [
    call('each', invoice, { key: '<<input.key>>' }, { repeat: { until: { left: 1, op: 'eq', right: 2 }, max: 2 } }),
  ],
  outputs: { amounts: '<<step.each.items[*].amount>>' },
})
await skein.deploy(invoice, instalments)

/** A run of `invoice`'s shape that is held before its wait, until `proceed`. */
async function heldBeforeWait(key, more = {}) {
  const answer = gate()
  const { url, arrived } = await service(() => answer.opened)
  const a = payable({ after: ['ask'], ...more }, [{ name: 'ask', kind: 'http', url }])
  await skein.deploy(a)
  const result = execute(a, { key })
  await arrived(1)
  return { result, proceed: answer.open }
}

test('a run that waits says for what, outlives a restart, and is no approval', async () => {
  const key = unique('Rechnung \0 😀')
  const run = await execute(instalments, { key })
  const path = ['each', '[0]', 'paid']
  expect(run).toMatchObject({ status: 'waiting', waitingOn: [], waits: [{ path, event: key }] })
  expect(Date.parse(run.waits[0].until) - Date.parse(run.startedAt)).toBeGreaterThanOrEqual(DAY)
  expect((await skein.ok('GET', '/approvals')).approvals).toEqual([])
  await skein.restart()
  await pay(key, 1)
  await pay(key, 2)
  expect(await ended(run)).toMatchObject({ output: { amounts: [1, 2] }, waits: [] })
})

test('an event reaches every run that had started, and none that starts later or in another organization', async () => {
  const key = unique('invoice')
  const earlier = [await execute(invoice, { key }), await execute(invoice, { key })]
  const other = await skein.otherOrg()
  await other.deploy(invoice)
  const foreign = await runsOf(other).execute(invoice, { key })
  await pay(key, 5)
  const later = await execute(invoice, { key })
  expect((await Promise.all(earlier.map(ended))).map(({ output }) => output)).toEqual([{ amount: 5 }, { amount: 5 }])
  expect(await read(later)).toMatchObject({ status: 'waiting' })
  expect(await other.ok('GET', `/runs/${foreign.id}`)).toMatchObject({ status: 'waiting' })
})

test.each([
  [{}, 7],
  [{ forMs: 0 }, 7],
  [{ until: '2020-01-01' }, 0],
])('an early event is judged before the run would park (%j)', async (more, amount) => {
  const key = unique('invoice')
  const { result, proceed } = await heldBeforeWait(key, more)
  await pay(key, 7)
  proceed()
  expect(await result).toMatchObject({ status: 'succeeded', output: { amount } })
})

test('of two waits for one key, the first takes the first event', async () => {
  const key = unique('invoice')
  const outputs = { first: '<<step.paid.data.amount>>', second: '<<step.second.data.amount>>' }
  const a = agent({ inputs, steps: [paid(), paid({ name: 'second' })], outputs })
  await skein.deploy(a)
  const run = await execute(a, { key })
  await pay(key, 1)
  expect((await read(run)).waits).toEqual([{ path: ['second'], until: null, event: key }])
  await pay(key, 2)
  expect((await ended(run)).output).toEqual({ first: 1, second: 2 })
})

test('events that race with their waits all arrive', async () => {
  const runs = await Promise.all(
    Array.from({ length: 20 }, async (_, amount) => {
      const key = unique('invoice')
      const run = await begin(instalments, { key })
      await pay(key, amount)
      await pay(key, -1)
      return (await ended(run)).output.amounts
    }),
  )
  expect(runs).toEqual(runs.map((_, amount) => [amount, -1]))
})

test('an event that is sent after the time has run out is too late, whether or not a sweep has come by', async () => {
  const key = unique('invoice')
  const run = await execute(invoice, { key })
  await (await skein.scope()).db.suspension.updateMany({ where: { runId: run.id }, data: { until: Date.now() - 1 } })
  await pay(key, 5)
  expect((await ended(run)).output).toEqual({ amount: 0 })
})

test('a repeated Idempotency-Key sends one event, and is refused with another body', async () => {
  const [key, once] = [unique('invoice'), { 'idempotency-key': unique('once') }]
  const run = await execute(instalments, { key })
  const answers = await Promise.all([pay(key, 1, once), pay(key, 1, once), pay(key, 1, once)])
  expect(new Set(answers.map(({ body }) => body.id))).toEqual(new Set([expect.stringMatching(/^evt_/)]))
  expect(await pay(key, 9, once)).toMatchObject({ status: 422, body: { code: 'idempotency-key-reused' } })
  await pay(key, 2)
  expect((await ended(run)).output).toEqual({ amounts: [1, 2] })
})

test("a key for some agents wakes only those agents' runs, and one that cannot run agents sends nothing", async () => {
  const keyWith = async (options) =>
    restClient(skein.origin, 'default', (await skein.trpc.keys.create.mutate({ name: unique('k'), ...options })).key)
  const key = unique('invoice')
  const [own, foreign] = [await execute(invoice, { key }), await execute(instalments, { key })]
  expect((await pay(key, 9, {}, await keyWith({ rights: ['runs:read'] }))).status).toBe(403)
  await pay(key, 1, {}, await keyWith({ agents: [invoice.slug] }))
  expect((await ended(own)).output).toEqual({ amount: 1 })
  await pay(key, 2)
  await pay(key, 3)
  expect((await ended(foreign)).output).toEqual({ amounts: [2, 3] })
})

test.each([{}, { key: '' }, { key: 7 }, { key: 'k'.repeat(257) }, { key: 'k', payload: 1 }])(
  'a body that is no event is refused (%#)',
  async (body) => expect((await skein.api('POST', '/events', body)).status).toBe(422),
)

test('runs that sleep hold no slot, and can be cancelled', async () => {
  const repeat = { until: { left: 1, op: 'eq', right: 2 }, max: 2, delayMs: DAY }
  const polls = agent({ steps: [{ name: 'poll', kind: 'transform', value: { v: 1 }, repeat }] })
  await skein.deploy(polls)
  const runs = [await execute(polls), await execute(polls), await execute(polls)]
  expect(runs[2]).toMatchObject({ status: 'waiting', waits: [{ path: ['poll'], event: null }] })
  for (const { id } of runs) expect(await skein.ok('POST', `/runs/${id}:cancel`)).toMatchObject({ status: 'cancelled' })
  expect(await (await skein.scope()).db.suspension.count({ where: { runId: { in: runs.map(({ id }) => id) } } })).toBe(
    0,
  )
})

test('the clock ends a wait, and the stream tells of both ends', async () => {
  const a = payable({ forMs: 200 })
  await skein.deploy(a)
  const response = await skein.raw('POST', `/agents/${a.slug}:stream`, JSON.stringify({ input: { key: 'never sent' } }))
  const events = await eventsOf(response).done
  expect(events.filter(({ event }) => ['suspended', 'woken', 'end'].includes(event))).toMatchObject([
    { data: { event: 'never sent', until: expect.any(String) } },
    { data: { by: 'time' } },
    { data: { output: { amount: 0 } } },
  ])
})

test('an event is deleted once it is a day old and no open run can take it', async () => {
  const org = await skein.otherOrg()
  await org.deploy(invoice)
  const run = await runsOf(org).execute(invoice, { key: 'other' })
  const { unbound } = skein.app()
  const sent = async (age) => {
    const { id } = (await pay('unheard', 1, {}, org)).body
    await unbound.event.update({ where: { id }, data: { sentAt: Date.now() - age } })
    return id
  }
  await unbound.run.update({ where: { id: run.id }, data: { startedAt: Date.now() - 3 * DAY } })
  const ids = [await sent(4 * DAY), await sent(2 * DAY), await sent(0)]
  const kept = async () => {
    await deleteSpentEvents(unbound)
    return (await unbound.event.findMany({ where: { id: { in: ids } }, orderBy: { sentAt: 'asc' } })).map(
      ({ id }) => id,
    )
  }
  expect(await kept()).toEqual(ids.slice(1))
  await org.ok('POST', `/runs/${run.id}:cancel`)
  expect(await kept()).toEqual(ids.slice(2))
})

const suspensionOf = (run) =>
  until(async () => {
    const [{ span }] = (await skein.trpc.runs.get.query({ id: run.id })).waits
    const { row } = await skein.trpc.trace.span.query({ runId: run.id, span })
    return { runId: run.id, key: row.suspension.key }
  })

test('a wait in a test run can be ended by hand, which no other run hears of', async () => {
  const key = unique('invoice')
  const real = await execute(invoice, { key })
  const run = await skein.trpc.runs.test.mutate({ agent: instalments.slug, input: { key } })
  const first = await suspensionOf(run)
  await skein.trpc.waits.sendEvent.mutate({ ...first, data: { amount: 3 } })
  await expect(skein.trpc.waits.skip.mutate(first)).rejects.toThrow('no longer waits')
  await skein.trpc.waits.skip.mutate(await suspensionOf(run))
  expect((await ended(run)).output).toEqual({ amounts: [3, 0] })
  await expect(skein.trpc.waits.skip.mutate(await suspensionOf(real))).rejects.toThrow('Only a wait in a test run')
  expect((await read(real)).status).toBe('waiting')
})

test('a case that is made from a run supplies its event, and one without lets the time run out at once', async () => {
  const key = unique('invoice')
  const run = await execute(invoice, { key })
  await pay(key, 8)
  await ended(run)
  const { case: made } = await skein.trpc.evals.caseOfRun.query({ runId: run.id })
  expect(made.effects).toEqual({ paid: { data: { amount: 8 } } })
  const evals = evalsOf(skein)
  await evals.put(invoice, [made, { input: { key }, expected: { amount: 0 } }])
  expect(await evals.evaluate(invoice)).toMatchObject({ passed: 2, failed: 0 })
})

test('a case keeps apart a wait that elapsed from one of the same name, and keeps data that did not fit', async () => {
  const silent = payable({ event: 'never sent', forMs: 0 })
  const steps = [paid({ onError: 'continue' }), call('other', silent, { key: '' })]
  const outputs = { fault: '<<error.paid.code ?? "none">>', other: '<<step.other.amount>>' }
  const a = agent({ inputs, steps, outputs })
  await skein.deploy(silent, a)
  const key = unique('invoice')
  const run = await execute(a, { key })
  await pay(key, 'five')
  expect((await ended(run)).output).toEqual({ fault: 'invalid-output', other: 0 })
  const { case: made } = await skein.trpc.evals.caseOfRun.query({ runId: run.id })
  await evalsOf(skein).put(a, [made])
  expect(await evalsOf(skein).evaluate(a)).toMatchObject({ passed: 1 })
})

test('an event with no data can be sent to a test run', async () => {
  const a = agent({ steps: [{ name: 'go', kind: 'wait', event: 'go' }], outputs: { data: '<<step.go.data>>' } })
  await skein.deploy(a)
  const run = await skein.trpc.runs.test.mutate({ agent: a.slug })
  await skein.trpc.waits.sendEvent.mutate(await suspensionOf(run))
  expect((await ended(run)).output).toEqual({ data: {} })
})
