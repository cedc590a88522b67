import { expect, test, vi } from 'vitest'
import { CallError } from '../src/index.ts'
import { agent, call, gate, http, llm, never, post, run, transform, World } from './support/world.ts'

const retry = { attempts: 3, backoffMs: 0 }
const statuses = ({ children }) => Object.fromEntries(children.map(({ name, status }) => [name, status]))

// slow ──▶ next      bad fails while slow is in flight
test('a failure aborts the steps in flight, and a step that was never decided has no span', async () => {
  const steps = [http('slow'), http('next', { after: ['slow'] }), http('bad')]
  const world = new World([agent('a', { steps })], {
    serve: (name) => (name === 'bad' ? { status: 404, body: 'gone' } : never()),
  })
  const root = await world.run()
  expect(root.error).toEqual({
    code: 'http-error',
    message: 'Step bad: GET service.test answered 404: gone',
    path: ['bad'],
  })
  expect(statuses(root)).toEqual({ bad: 'failed', slow: 'cancelled' })
  expect(world.requests.find(({ name }) => name === 'slow').signal.aborted).toBe(true)
})

test('a missing value names its setting by the labels of the form', async () => {
  const arms = [{ name: 'big', if: { left: 1, op: 'gt', right: '<<input.o.x>>' } }]
  const document = agent('a', { inputs: { o: { type: 'object' } }, steps: [{ name: 'b', kind: 'branch', arms }] })
  const { error } = await run([document], { request: { input: { o: {} } } })
  expect(error.message).toBe('Step b: in Arm big › Condition › Compared with, <<input.o.x>> has no value')
})

test('a missing value names the step and the field, and loses to a skipped reference', async () => {
  const inputs = { o: { type: 'object' } }
  const request = { input: { o: {} } }
  const missing = await run([agent('a', { inputs, steps: [transform('t', { v: '<<input.o.x>>' })] })], { request })
  expect(missing.error.message).toBe('Step t: in Result, <<input.o.x>> has no value')
  const steps = [
    transform('s', {}, { onError: 'continue' }),
    transform('t', { v: '<<input.o.x>>', w: '<<error.s.code>>' }),
  ]
  expect(statuses(await run([agent('a', { inputs, steps })], { request })).t).toBe('skipped')
})

test('a retry of a sub-agent keeps results and caught failures, and the idempotency key', async () => {
  const steps = [
    llm('ask'),
    http('caught', { onError: 'continue' }),
    post('flaky', { idempotent: true, after: ['ask', 'caught'] }),
  ]
  const world = new World([agent('a', { steps: [call('c', 'b', {}, { retry })] }), agent('b', { steps })], {
    serve: (name, _, nth) => ({ status: name === 'caught' || nth < 3 ? 503 : 200 }),
    model: () => ({ text: 'hi' }),
  })
  const root = await world.run()
  expect(root.children[0].children.map(({ status, usage }) => [status, usage.costUsd])).toEqual([
    ['failed', 1],
    ['failed', 0],
    ['succeeded', 0],
  ])
  expect(world.names).toEqual(['caught', 'flaky', 'flaky', 'flaky'])
  expect(new Set(world.requests.slice(1).map(({ headers }) => headers['idempotency-key'])).size).toBe(1)
})

test.each([
  ['times out', { timeoutMs: 200 }, never, 'timeout', 1],
  [
    'loses its connection',
    {},
    () => Promise.reject(new CallError('http-error', 'reset', { unanswered: true })),
    'http-error',
    1,
  ],
  ['never connects', {}, () => Promise.reject(new CallError('http-error', 'refused')), 'http-error', 9],
  ['is answered with 500', {}, () => ({ status: 500 }), 'http-error', 9],
])('a POST that %s is retried only if it cannot have had its effect', async (_, more, serve, code, sent) => {
  const documents = [
    agent('a', { steps: [call('c', 'b', {}, { retry })] }),
    agent('b', { steps: [post('pay', { retry, ...more })] }),
  ]
  const world = new World(documents, { serve })
  expect((await world.run()).error).toMatchObject({ code, path: ['c', 'pay'] })
  expect(world.requests).toHaveLength(sent)
})

test('a POST that a sibling aborted blocks a retry, unless it never left', async () => {
  const outer = agent('a', { steps: [call('c', 'b', {}, { retry })] })
  const sent = new World([outer, agent('b', { steps: [post('pay'), http('bad')] })], {
    serve: (name) => (name === 'pay' ? never() : { status: 500 }),
  })
  expect((await sent.run()).children[0].children).toHaveLength(1)

  const failsAtOnce = [
    transform('t', { o: {} }),
    { name: 'x', kind: 'branch', arms: [{ name: 'y', if: { left: '<<step.t.o>>', op: 'contains', right: {} } }] },
  ]
  const unsent = new World([outer, agent('b', { steps: [post('pay'), ...failsAtOnce] })])
  expect((await unsent.run()).children[0].children).toHaveLength(3)
  expect(unsent.requests).toEqual([])
})

test("a run's budget cannot be caught inside it, but can by its caller", async () => {
  const steps = [llm('one'), llm('two', { after: ['one'], onError: 'continue', retry })]
  const child = agent('b', { limits: { maxCostUsd: 1 }, steps })
  const parent = agent('a', {
    steps: [call('c', 'b', {}, { onError: 'continue' })],
    outputs: { why: '<<error.c.code>>' },
  })
  const model = () => ({ text: 'hi' })
  expect((await run([child], { model })).error).toMatchObject({ code: 'over-budget', path: ['two'] })
  expect((await run([parent, child], { model })).output).toEqual({ why: 'over-budget' })
})

test("a run's deadline cannot be caught inside it", async () => {
  const root = await run([agent('a', { limits: { timeoutMs: 20 }, steps: [http('slow', { onError: 'continue' })] })], {
    serve: never,
  })
  expect([root.error.code, statuses(root)]).toEqual(['timeout', { slow: 'cancelled' }])
})

test('a cancelled run has no error, and a model call that it cut short is not shown as free', async () => {
  const world = new World([agent('a', { steps: [llm('ask', { onError: 'continue' })] })], { model: never })
  const done = world.run()
  await vi.waitUntil(() => world.prompts.length > 0)
  world.send({ type: 'cancel' })
  expect(await done).toMatchObject({ status: 'cancelled', error: null, usage: { partial: true } })
})

test('draining lets a call in flight finish, and leaves the next POST to be sent after the restart', async () => {
  const held = gate()
  const world = new World([agent('a', { steps: [post('one'), post('two', { after: ['one'] })] })], {
    serve: () => held.opened,
  })
  const done = world.start()
  await vi.waitUntil(() => world.requests.length > 0)
  world.execution.drain()
  held.open({})
  expect([await done, world.names]).toEqual(['stopped', ['one']])
  expect([(await world.run()).status, world.names]).toEqual(['succeeded', ['one', 'two']])
})

test.each([
  ['loopSize', { loopSize: 2 }, [transform('t', {}, { forEach: { in: [1, 2, 3] } })]],
  ['loopSize', { loopSize: 2 }, [transform('t', {}, { repeat: { until: { left: 1, op: 'empty' }, max: 9 } })]],
  ['spansPerRun', { spansPerRun: 3 }, [transform('t', {}, { forEach: { in: [1, 2, 3], onError: 'collect' } })]],
  ['resultBytes', { resultBytes: 50 }, [transform('t', { v: 'x'.repeat(60) })]],
  ['jsonDepth', { jsonDepth: 2 }, [transform('t', { v: [[1]] })]],
  ['agentDepth', { agentDepth: 0 }, [call('c', 'b')]],
])('past %s, the step fails with the name of the limit', async (name, limits, steps) => {
  const { error } = await run([agent('a', { steps }), agent('b')], { limits })
  expect([error.code, error.message]).toEqual(['limit-exceeded', expect.stringContaining(name)])
})

test("a request's own timeout takes the place of the limit on silence", async () => {
  const silences = {}
  const serve = (name, { silenceMs }) => void Object.assign(silences, { [name]: silenceMs })
  await run([agent('a', { steps: [http('plain'), http('patient', { timeoutMs: 3_600_000 })] })], { serve })
  expect(silences).toEqual({ plain: 300_000, patient: 0 })
})
