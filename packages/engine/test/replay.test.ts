import { describe, expect, test } from 'vitest'
import { replay } from './support/replays.ts'
import { agent, approval, call, http, llm, never, post, transform, World } from './support/world.ts'

const model = ({ messages }) => ({ text: `${messages.at(-1).text}!` })

/** Runs `before` to its end, and prepares its replay against `after`. */
async function replayOf(before, after, { from, first = {}, second = {} } = {}) {
  const original = new World(before, { model, ...first })
  await original.finish()
  const world = await replay(original, after, { model, ...second, from })
  return {
    world,
    preview: world.preview,
    prompts: () => world.prompts.map(({ messages }) => messages.at(-1).text),
  }
}

// top: intro, inner ──▶ outro        inner: one ──▶ two
const top = agent('top', {
  steps: [llm('intro', { prompt: 'intro' }), call('inner', 'inner'), llm('outro', { prompt: '<<step.inner.v>>' })],
})
const inner = (prompt) =>
  agent('inner', {
    steps: [llm('one', { prompt: 'one' }), llm('two', { prompt, after: ['one'] })],
    outputs: { v: '<<step.two.output>>' },
  })

test('only the changed step, and those whose values changed, run again', async () => {
  const { world, prompts } = await replayOf([top, inner('old')], [top, inner('new')])
  const root = await world.run()
  expect([prompts(), root.usage.costUsd]).toEqual([['new', 'new!'], 2])
  expect(root.children.map(({ name, reused }) => [name, reused])).toEqual([
    ['inner', false],
    ['intro', true],
    ['outro', false],
  ])
})

test('from runs a step again; what gets the same value is still reused', async () => {
  const documents = [top, inner('same')]
  const { world, prompts, preview } = await replayOf(documents, documents, { from: ['inner', 'two'] })
  await world.run()
  expect([prompts(), preview.fromFound]).toEqual([['same'], true])
  expect((await replayOf(documents, documents, { from: ['two'] })).preview.fromFound).toBe(false)
})

test('a loop runs only the members that failed or are new', async () => {
  const loop = (list) => [
    agent('a', { steps: [http('get', { query: { n: '<<item>>' }, forEach: { in: list, concurrency: 1 } })] }),
  ]
  const first = { serve: (_name, { url }) => ({ status: url.endsWith('2') ? 500 : 200 }) }
  const { world } = await replayOf(loop([1, 2]), loop([1, 2, 3]), { first })
  await world.run()
  expect(world.requests.map(({ url }) => url.at(-1))).toEqual(['2', '3'])
})

test("a step that no longer repeats does not take the loop's result for its own", async () => {
  const flow = (more) => [
    agent('a', { steps: [{ name: 'once', kind: 'subagent', agent: 'b', ...more }], outputs: { all: '<<step.once>>' } }),
    agent('b', { outputs: { v: 1 } }),
  ]
  const repeat = { until: { left: '<<index>>', op: 'gte', right: 1 }, max: 2 }
  const { world } = await replayOf(flow({ repeat }), flow())
  expect((await world.run()).output).toEqual({ all: { v: 1 } })
})

test('an approval is asked again only if something that it led to runs again', async () => {
  const review = agent('review', { steps: [approval('ok')], outputs: { ok: '<<step.ok.approved>>' } })
  const flow = (body, prompt) => [
    agent('a', {
      steps: [call('review', 'review'), post('send', { body, after: ['review'] }), llm('aside', { prompt })],
    }),
    review,
  ]

  const aside = await replayOf(flow('x', 'old'), flow('x', 'new'))
  expect([aside.preview.effects, aside.preview.approvals, await aside.world.start()]).toEqual([[], [], 'ended'])

  const { world, preview } = await replayOf(flow('x', 'old'), flow('y', 'old'))
  expect(preview.effects).toEqual([
    { path: ['send'], description: 'POST https://service.test/send', certain: true, timesBefore: 1 },
  ])
  expect([preview.approvals, await world.start(), world.requests]).toEqual([[['review', 'ok']], 'parked', []])
})

describe('a wait', () => {
  // paid ──received──▶ ship
  //      ──elapsed───▶ remind
  const documents = [
    agent('a', {
      steps: [
        { name: 'paid', kind: 'wait', event: 'invoice', forMs: 3_600_000 },
        post('ship', { when: 'paid.received', body: '<<step.paid.data>>' }),
        post('remind', { when: 'paid.elapsed' }),
      ],
    }),
  ]
  const pathsOf = ({ preview }) => preview.effects.map(({ path }) => path.join())

  async function paid() {
    const world = new World(documents)
    await world.start()
    world.wake(world.suspensions[0], { by: 'event', data: { amount: 5 } })
    await world.start()
    return world
  }

  test('that has ended is reused, with its arm and its data', async () => {
    const again = await replay(await paid(), documents, { from: ['ship'] })
    expect({ forecast: pathsOf(again), ending: await again.start() }).toEqual({ forecast: ['ship'], ending: 'ended' })
    expect(again.requests).toMatchObject([{ name: 'ship', body: { value: { amount: 5 } } }])
  })

  test('that runs again waits again, and may then take either arm', async () => {
    const again = await replay(await paid(), documents, { from: ['paid'] })
    expect({ forecast: pathsOf(again), ending: await again.start() }).toEqual({
      forecast: ['ship', 'remind'],
      ending: 'parked',
    })
    again.wake(again.suspensions[0], { by: 'time' })
    await again.start()
    expect(again.names).toEqual(['remind'])
  })
})

test('an unanswered POST is listed unless from names it', async () => {
  const documents = [agent('a', { steps: [call('c', 'b')] }), agent('b', { steps: [post('pay', { timeoutMs: 200 })] })]
  const first = { serve: never }
  expect((await replayOf(documents, documents, { first })).preview.unanswered).toEqual([['c', 'pay']])
  expect((await replayOf(documents, documents, { first, from: ['c'] })).preview.unanswered).toEqual([['c', 'pay']])
  expect((await replayOf(documents, documents, { first, from: ['c', 'pay'] })).preview.unanswered).toEqual([])
})

test('a change in an agent that a model calls keeps the turns and the tool calls before it', async () => {
  const tools = [
    { kind: 'agent', agent: 'inner' },
    { kind: 'http', name: 'pay', method: 'POST', url: 'https://service.test/pay' },
  ]
  const caller = agent('a', { steps: [llm('ask', { tools })] })
  const options = {
    model: (request) =>
      request.tools.length > 0 && request.messages.length === 1
        ? {
            calls: [
              ['pay', {}],
              ['inner', {}],
            ],
          }
        : model(request),
  }
  const { world, prompts, preview } = await replayOf([caller, inner('old')], [caller, inner('new')], {
    first: options,
    second: options,
  })
  await world.run()
  expect([prompts(), world.requests]).toEqual([['new', 'new!'], []])
  // Another answer from the sub-agent could have led the model to pay again.
  expect(preview.effects).toMatchObject([{ path: ['ask', 'pay'], certain: false }])
})

test.each([
  ['what it saw the first time', 5, ['before', 'reply', 'new']],
  ['the session as it is now, if it asks for other turns', 6, ['later', 'reply', 'new']],
])('a step with history that runs again sees %s', async (_, turns, seen) => {
  const chat = (prompt, turns) => [agent('chat', { steps: [llm('say', { prompt, history: { turns } })] })]
  const session = (prompt) => ({
    request: { sessionId: 's' },
    ports: { history: { turns: async () => [{ prompt, answer: 'reply' }] } },
  })
  const { world } = await replayOf(chat('old', 5), chat('new', turns), {
    first: session('before'),
    second: session('later'),
  })
  await world.run()
  expect(world.prompts[0].messages.map(({ text }) => text)).toEqual(seen)
})

test('a result that was half copied at a crash is copied to its end, and none of it runs again', async () => {
  const send = post('send', { body: '<<run.id>>', forEach: { in: [1, 2, 3] } })
  const documents = [agent('a', { steps: [call('sub', 'b')] }), agent('b', { steps: [send] })]
  const { world: whole } = await replayOf(documents, documents, { second: { yieldAfterMs: 0 } })
  await whole.start()
  const shapeOf = ({ trace }) => trace.spans.map(({ name, status, reused }) => [name, status, reused])
  expect(whole.rows.length).toBeGreaterThan(3)
  for (let cut = 1; cut < whole.rows.length; cut++) {
    const resumed = new World(documents, { rows: whole.rows.slice(0, cut), request: whole.request })
    await resumed.start()
    expect([shapeOf(resumed), resumed.names]).toEqual([shapeOf(whole), []])
  }
})

test.each([Infinity, 0])(
  'a replay that fails beside a copy still holds all of it, yielding after %d ms',
  async (yieldAfterMs) => {
    const send = post('send', { forEach: { in: Array.from({ length: 20 }, (_, i) => i) } })
    const inputs = { v: { type: 'any', required: false } }
    const [sound, failing] = [[], [transform('bad', { v: '<<input.v.missing>>' })]].map((more) => [
      agent('a', { inputs, steps: [send, ...more] }),
    ])
    const { world: second } = await replayOf(sound, failing, {
      first: { request: { input: { v: {} } } },
      second: { yieldAfterMs },
    })
    expect((await second.run()).status).toBe('failed')
    const third = await replay(second, sound)
    expect([(await third.run()).status, third.names]).toEqual(['succeeded', []])
  },
)
