import { expect, test } from 'vitest'
import { pathOf } from '../src/index.ts'
import { finished, replay } from './support/replays.ts'
import { agent, approval, group, http, post, run, transform, World } from './support/world.ts'

const spanOf = ({ trace }, name) => trace.spans.find((span) => span.name === name)
const echo = (_name, { url }) => ({ body: { q: new URL(url).searchParams.get('q') } })

/** each( page → send ) over the list, with `note` as what is sent besides. */
const briefing = (list, note = 'hello') => [
  agent('a', {
    steps: [
      transform('greeting', { note }),
      group(
        'each',
        [
          http('page', { query: { q: '<<item>>' } }),
          post('send', { query: { q: '<<step.greeting.note>> <<step.page.body.q>>' } }),
        ],
        { forEach: { in: list }, outputs: { sent: '<<step.send.body.q>>' } },
      ),
    ],
    outputs: { sent: '<<step.each.items[*].sent>>' },
  }),
]

test('a failure within a member has the path down to its step', async () => {
  const serve = (name, request) => (request.url.endsWith('%20y') ? { status: 500 } : echo(name, request))
  const { error } = await run(briefing(['x', 'y']), { serve })
  expect(error).toMatchObject({ code: 'http-error', path: ['each', '[1]', 'send'] })
})

test('a member records its item, and its loop what all members read', async () => {
  const world = await finished(briefing(['x', 'y']), { serve: echo })
  expect(spanOf(world, '[1]').input).toEqual({ references: { item: 'y' } })
  expect(spanOf(world, 'each').input.references).toEqual({ 'step.greeting.note': 'hello' })
})

test('a retry of a group goes on from the failure, decisions included', async () => {
  const steps = [post('first'), approval('ask', { after: ['first'] }), http('last', { when: 'ask.approved' })]
  const serve = (name, _request, nth) => ({ status: name === 'last' && nth === 1 ? 500 : 200 })
  const world = await finished([agent('a', { steps: [group('g', steps, { retry: { attempts: 2, backoffMs: 0 } })] })], {
    serve,
  })
  const asked = world.trace.spans.filter(({ question }) => question).length
  expect({ status: world.trace.root.status, calls: world.names, asked }).toEqual({
    status: 'succeeded',
    calls: ['first', 'last', 'last'],
    asked: 1,
  })
})

test('a member that waits at an approval lets the next one start', async () => {
  const each = group('each', [approval('ask', { message: '<<item>>' })], {
    forEach: { in: ['x', 'y'], concurrency: 1 },
  })
  const world = new World([agent('a', { steps: [each] })])
  expect(await world.start()).toBe('parked')
  expect(world.pending.map(({ message }) => message)).toEqual(['x', 'y'])
})

test('a replay runs only the steps of a group whose values changed', async () => {
  const first = await finished(briefing(['x', 'y']), { serve: echo })
  const again = await replay(first, briefing(['x', 'y'], 'hi'), { serve: echo })
  expect(again.preview.effects.map(({ path }) => path.join())).toEqual(['each,[0],send', 'each,[1],send'])
  expect((await again.finish()).output).toEqual({ sent: ['hi x', 'hi y'] })
  expect(again.names).toEqual(['send', 'send'])
})

test('a replay from a step within one member runs that alone', async () => {
  const documents = briefing(['x', 'y'])
  const again = await replay(await finished(documents, { serve: echo }), documents, {
    serve: echo,
    from: ['each', '[1]', 'send'],
  })
  await again.finish()
  expect(again.requests.map(({ url }) => url)).toEqual(['https://service.test/send?q=hello%20y'])
})

test('a pin stands in for a step in every member, and a replay without it does not keep what it led to', async () => {
  const documents = briefing(['x', 'y'])
  const pinned = await finished(documents, { serve: echo, request: { pins: { page: { body: { q: 'pin' } } } } })
  expect(pinned.trace.root.output).toEqual({ sent: ['hello pin', 'hello pin'] })
  const again = await replay(pinned, documents, { serve: echo })
  expect(again.preview.effects).toHaveLength(2)
  expect((await again.finish()).output).toEqual({ sent: ['hello x', 'hello y'] })
})

test('a run up to a step within a group runs nothing after it, and a replay runs the rest', async () => {
  const documents = briefing(['x'])
  const partial = await finished(documents, { serve: echo, request: { only: 'page' } })
  expect({ calls: partial.names, output: partial.trace.root.output }).toMatchObject({
    calls: ['page'],
    output: { items: [{ body: { q: 'x' } }] },
  })
  const again = await replay(partial, documents, { serve: echo })
  expect({ output: (await again.finish()).output, calls: again.names }).toEqual({
    output: { sent: ['hello x'] },
    calls: ['send'],
  })
})

const delivery = [post('send'), http('confirm', { after: ['send'] })]
const failsOnce = { serve: (name) => ({ status: name === 'confirm' ? 500 : 200 }) }
const flat = [agent('a', { steps: delivery })]
const grouped = [
  agent('a', { steps: [group('outer', [group('inner', delivery)], { retry: { attempts: 2, backoffMs: 0 } })] }),
]

test.each([
  ['into a group', flat, grouped],
  ['out of a group', grouped, flat],
])('a replay does not repeat a step that has moved %s', async (_, before, now) => {
  const again = await replay(await finished(before, failsOnce), now)
  const { status } = await again.finish()
  expect({ status, forecast: again.preview.effects, calls: again.names }).toEqual({
    status: 'succeeded',
    forecast: [],
    calls: ['confirm'],
  })
})

test('a replay from a group runs all of its steps, wherever they now stand', async () => {
  const again = await replay(await finished(grouped), flat, { from: ['outer'] })
  await again.finish()
  expect(again.preview.effects).toMatchObject([{ path: ['send'], timesBefore: 1 }])
  expect(again.names).toEqual(['send', 'confirm'])
})

test('an approval that has moved into a group is asked again if what follows it changed', async () => {
  const steps = (amount) => [approval('ask'), post('pay', { when: 'ask.approved', query: { amount } })]
  const again = await replay(await finished([agent('a', { steps: steps(1) })]), [
    agent('a', { steps: [group('g', steps(2))] }),
  ])
  expect(again.preview).toMatchObject({ approvals: [['g', 'ask']], effects: [{ path: ['g', 'pay'], timesBefore: 1 }] })
  expect(await again.start()).toBe('parked')
})

test('a replay tells a value that was skipped from one that is missing', async () => {
  const reading = (runs) => [
    agent('a', {
      steps: [
        http('x', { if: { left: runs, op: 'eq', right: true } }),
        group('g', [transform('y', { v: '<<step.x.body.nope>>' })]),
      ],
    }),
  ]
  const again = await replay(await finished(reading(false)), reading(true))
  expect((await again.finish()).error).toMatchObject({ code: 'missing-value', path: ['g', 'y'] })
})

test("the steps of a group may together read more than one step's limit", async () => {
  const pages = ['a', 'b', 'c', 'd', 'e']
  const counts = pages.map((name) => transform(`${name}Size`, { n: `<<step.${name}.body | count>>` }))
  const documents = [agent('a', { steps: [...pages.map((name) => http(name)), group('g', counts)] })]
  const serve = (name) => ({ body: name.repeat(9000) })
  expect((await run(documents, { serve, limits: { resultBytes: 10_000 } })).status).toBe('succeeded')
})

test("a case's reply of 400 or more fails the request, as the service's would", async () => {
  const documents = [
    agent('a', {
      steps: [post('send', { onError: 'continue' })],
      outputs: { v: '<<error.send.status>> <<error.send.body.why>>' },
    }),
  ]
  const stubs = () => ({ result: { status: 404, body: { why: 'gone' } } })
  expect((await run(documents, { request: { stubs } })).output).toEqual({ v: '404 gone' })
})

const guarded = (condition, more = {}) => [
  agent('a', {
    inputs: { n: { type: 'any' } },
    steps: [post('send', { if: condition, ...more })],
    outputs: { code: more.onError ? '<<error.send.code>>' : 'none' },
  }),
]
const isAbove = (right) => ({ left: '<<input.n>>', op: 'gt', right })

test('a skip gives the condition and the value that decided it', async () => {
  const world = await finished(guarded(isAbove(5)), { request: { input: { n: 3 } } })
  expect(spanOf(world, 'send')).toMatchObject({
    status: 'skipped',
    notes: { skipped: 'Its condition does not hold: input.n is above 5 (input.n was 3)' },
  })
})

test('a condition that cannot be decided fails its step, which may go on', async () => {
  const request = { input: { n: 'three' } }
  expect((await run(guarded(isAbove(5)), { request })).error).toMatchObject({ code: 'invalid-input', path: ['send'] })
  expect((await run(guarded(isAbove(5), { onError: 'continue' }), { request })).output).toEqual({
    code: 'invalid-input',
  })
})

test('a replay does not repeat a step whose condition changed and still holds, and shows the new one', async () => {
  const first = await finished(guarded(isAbove(1)), { request: { input: { n: 3 } } })
  const again = await replay(first, guarded(isAbove(2)))
  await again.finish()
  const reused = again.trace.spans.filter(({ reused }) => reused)
  expect({ forecast: again.preview.effects, calls: again.names, reused: reused.map(pathOf) }).toEqual({
    forecast: [],
    calls: [],
    reused: [['send']],
  })
  expect(reused[0].notes.condition).toBe('input.n is above 2 (input.n was 3)')
})
