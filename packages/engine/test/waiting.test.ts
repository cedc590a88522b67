import { afterEach, expect, test, vi } from 'vitest'
import { agent, approval, call, gate, http, never, post, World } from './support/world.ts'

afterEach(() => vi.useRealTimers())

const reviewed = agent('b', {
  inputs: { n: { type: 'integer' } },
  steps: [approval('ok', { message: 'member <<input.n>>' }), http('work', { when: 'ok.approved' })],
})
const retried = [
  { ...reviewed, steps: [call('inner', 'c', { n: '<<input.n>>' }, { retry: { attempts: 2 } })] },
  { ...reviewed, slug: 'c' },
]
const looped = (count, more = {}) =>
  agent('a', {
    steps: [
      call('all', 'b', { n: '<<item>>' }, { forEach: { in: [...Array(count).keys()], concurrency: 2 }, ...more }),
    ],
  })

test('a member that waits for a person releases its permit, and acquires one again to go on', async () => {
  let [inFlight, peak] = [0, 0]
  const serve = async () => {
    peak = Math.max(peak, ++inFlight)
    for (let i = 0; i < 20; i++) await new Promise(setImmediate)
    inFlight--
  }
  const world = new World([looped(7), reviewed], { serve })
  expect([await world.start(), world.pending.length]).toEqual(['parked', 7])
  for (const { message } of world.pending) world.decide(message)
  expect([(await world.run()).status, peak]).toEqual(['succeeded', 2])
})

test('decisions that reach a live run keep to the concurrency too', async () => {
  const [held, work] = [gate(), gate()]
  const root = { ...looped(5), steps: [...looped(5).steps, http('other')] }
  const world = new World([root, reviewed], { serve: (name) => (name === 'other' ? held : work).opened })
  const done = world.start()
  await vi.waitUntil(() => world.pending.length === 5)
  for (const { message } of world.pending) world.decide(message)
  await vi.waitUntil(() => world.pending.length === 0 && world.requests.length >= 3)
  expect(world.names).toEqual(['other', 'work', 'work'])
  work.open()
  held.open()
  expect([await done, world.requests.length]).toEqual(['ended', 6])
})

test.each([
  ['never yields', Infinity, [reviewed]],
  ['yields at every step', 0, [reviewed]],
  ['yields at every try', 0, retried],
])('waking a loop for one member records nothing about the others, if the run %s', async (_, yieldAfterMs, callees) => {
  const world = new World([looped(50, { timeoutMs: 600_000 }), ...callees], { yieldAfterMs })
  await world.start()
  const before = world.trace.length
  world.decide('member 7')
  expect(await world.start()).toBe('parked')
  expect(world.trace.length - before).toBeLessThan(12)
})

test('a timeout counts neither the wait for a person nor the time that the server was down', async () => {
  vi.useFakeTimers({ toFake: ['Date'] })
  const child = agent('b', { steps: [approval('ok'), http('work', { when: 'ok.approved' })] })
  const world = new World(
    [agent('a', { limits: { timeoutMs: 60_000 }, steps: [call('c', 'b', {}, { timeoutMs: 60_000 })] }), child],
    {
      serve: (_name, _request, nth) => (nth === 1 ? never() : new Promise((answer) => setTimeout(answer, 20))),
    },
  )
  await world.start()
  vi.setSystemTime(Date.now() + 86_400_000)
  world.decide('ok')
  world.start()
  await vi.waitUntil(() => world.requests.length === 1)
  world.execution.stop()
  vi.setSystemTime(Date.now() + 86_400_000)
  expect((await world.run()).status).toBe('succeeded')
})

test('working time adds up across a wait', async () => {
  vi.useFakeTimers({ toFake: ['Date'] })
  const steps = [http('first'), approval('ok', { after: ['first'] }), http('second', { when: 'ok.approved' })]
  const world = new World([agent('a', { limits: { timeoutMs: 60_000 }, steps })], {
    serve: (name) => (name === 'first' ? void vi.setSystemTime(Date.now() + 60_000) : never()),
  })
  expect((await world.finish()).error.code).toBe('timeout')
})

test('a decision that is already in the inbox keeps the run from parking', async () => {
  const world = new World([agent('a', { steps: [approval('ok')], outputs: { ok: '<<step.ok.approved>>' } })], {
    onCommit({ events }) {
      const asked = events.find(({ type }) => type === 'asked')
      if (asked)
        world.inbox.push({ id: 'm', type: 'decision', approvalId: asked.question.id, decision: { approved: true } })
    },
  })
  expect((await world.run()).output).toEqual({ ok: true })
})

test('after a rejection the data counts as skipped', async () => {
  const when = { any: ['ok.approved', 'ok.rejected'] }
  const steps = [approval('ok', { data: { v: 1 } }), post('send', { when, body: '<<step.ok.data>>' })]
  const world = new World([agent('a', { steps, outputs: { v: '<<step.ok.data.v ?? "none">>' } })])
  expect([(await world.finish(() => false)).output, world.requests]).toEqual([{ v: 'none' }, []])
})

test('the end of a run withdraws its pending approvals', async () => {
  const world = new World([agent('a', { steps: [approval('ok'), http('bad')] })], { serve: () => ({ status: 500 }) })
  await world.run()
  const [asked] = world.commits.flatMap((commit) => commit.asked)
  expect([asked.path, world.commits.at(-1).withdrawn]).toEqual([['ok'], [asked.id]])
})
