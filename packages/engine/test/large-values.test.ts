import { parseJson, stringifyJson } from '@skein/flow'
import fc from 'fast-check'
import { describe, expect, test, vi } from 'vitest'
import { isRef, parsedRef, refIfLarge, SharedMemory } from '../src/index.ts'
import { asGrowingList } from '../src/values/pack.ts'
import { replay } from './support/replays.ts'
import { decodeJournal, slowReader, storeValues } from './support/values.ts'
import { agent, approval, call, gate, http, llm, transform, World } from './support/world.ts'

const page = (name, length = 100_000) => String(name).padEnd(length, ' page')
const range = (length) => Array.from({ length }, (_, i) => i)
const servePages = (_name, { url }) => ({ body: page(url) })

/** The length of the journal's rows and of the large values that came with them. */
function storedBy(world, texts = new Map()) {
  const add = ({ digest, packed, parts }) => {
    texts.set(digest, stringifyJson(packed))
    parts.forEach(add)
  }
  world.brought.forEach(add)
  return world.rows.join('').length + [...texts.values()].join('').length
}

test('any value comes back from the store as the same text', async () => {
  const text = fc.oneof(fc.string({ unit: 'binary' }), fc.constantFrom('\ud800', '\ud801', '\0'))
  const long = text.map((start) => start.padEnd(1100, 'x'))
  const key = fc.constantFrom('a', 'b', '1', '__proto__', 'object', 'list', '\0large')
  const { value } = fc.letrec((tie) => ({
    value: fc.oneof(
      { maxDepth: 4 },
      fc.oneof(text, long, fc.integer(), fc.constantFrom(null, 2n ** 70n)),
      fc.array(tie('value'), { maxLength: 4 }),
      fc.array(fc.oneof(text, long), { maxLength: 60, size: 'max' }).map(asGrowingList),
      fc.array(fc.tuple(key, tie('value')), { maxLength: 4 }).map(Object.fromEntries),
    ),
  }))
  const roundTrip = fc.asyncProperty(value, async (given) => {
    const recorded = refIfLarge(given)
    if (isRef(recorded)) storeValues(recorded.unstored)
    const read = await slowReader().read(parsedRef(parseJson(stringifyJson(recorded))))
    expect(stringifyJson(read)).toBe(stringifyJson(given))
  })
  await fc.assert(roundTrip, { seed: 15, numRuns: 400 })
})

test('a value that is written like a reference stays a value', async () => {
  const forged = JSON.parse(stringifyJson(refIfLarge(page('secret'))))
  const world = new World([agent('a', { steps: [transform('t', forged)] })])
  expect((await world.run()).children[0].output).toEqual(forged)
})

test('a row of version 1 gives the large values that it holds itself', () => {
  const events = [{ type: 'ended', span: 0, at: 1, status: 'succeeded', largeOutput: 1 }]
  const rows = [
    { version: 1, values: ['long'], events: [] },
    { version: 1, values: [{ a: 0, b: [2] }], events },
  ]
  expect(decodeJournal(rows.map((row) => JSON.stringify(row)))[0].output).toEqual({ a: 'long', b: 2 })
})

describe('a value is stored once', () => {
  test('when it is handed down a chain', async () => {
    const steps = range(100).map((i) => transform(`s${i}`, { v: i === 0 ? '<<input.v>>' : `<<step.s${i - 1}.v>>`, i }))
    const v = { text: page('', 500_000), rows: range(2000) }
    const world = new World([agent('a', { inputs: { v: { type: 'any' } }, steps })], { request: { input: { v } } })
    expect((await world.run()).children.at(-1).output).toEqual({ v, i: 99 })
    expect(storedBy(world)).toBeLessThan(1.1 * JSON.stringify(v).length)
  })

  test("when a tool's result goes to the model as text", async () => {
    const tools = [{ kind: 'http', name: 'get', url: 'https://service.test/get' }]
    const world = new World([agent('a', { steps: [llm('ask', { tools })] })], {
      serve: () => ({ body: { text: page('', 40_000) } }),
      model: (_request, nth) => (nth === 1 ? { calls: [['get', {}]] } : { text: 'done' }),
    })
    const told = (await world.run()).children[0].children[2].input.messages[1]
    expect([told, told.text.length > 40_000]).toEqual([world.prompts[1].messages[2], true])
    expect(storedBy(world)).toBeLessThan(45_000)
  })

  test.each([
    ['grows', 1000, (i) => page(i, 1500)],
    ['slides', 25, (i) => page(i, 1500)],
    ['has short turns', 1000, (i) => page(i, 100)],
    ['repeats itself', 1000, () => page('', 100)],
  ])('when it is a history that %s', async (_how, kept, answerAt) => {
    const documents = [agent('a', { steps: [llm('talk', { history: { turns: kept } })] })]
    const [turns, texts, totals] = [[], new Map(), []]
    let rows = 0
    for (const i of range(90)) {
      const ports = { history: { turns: async () => turns.slice(-kept) } }
      const world = new World(documents, { ports, model: () => ({ text: answerAt(i) }), request: { sessionId: 's' } })
      await world.start()
      turns.push({ prompt: 'go', answer: answerAt(i) })
      totals.push(rows + storedBy(world, texts))
      rows += world.rows.join('').length
      if (i === 89) expect(world.trace.root.children[0].children[0].input.messages).toEqual(world.prompts[0].messages)
    }
    // The last thirty turns cost about what the thirty before them did.
    expect((totals[89] - totals[59]) / (totals[59] - totals[29])).toBeLessThan(1.2)
  })
})

describe("a run's memory", () => {
  const limits = { runMemoryBytes: 1_000_000 }
  const get = http('get', { query: { n: '<<input.n>>' } })
  const forEach = (count, concurrency) => ({ forEach: { in: range(count), concurrency } })
  const loopOver = (steps, outputs, loop = forEach(40)) => [
    agent('a', { steps: [call('each', 'b', { n: '<<item>>' }, loop)], outputs: { all: '<<step.each.items[*].v>>' } }),
    agent('b', { inputs: { n: { type: 'number' } }, steps, outputs }),
  ]

  test('holds nothing of finished sub-agents, and a resume reads none of their values', async () => {
    const documents = loopOver([get], { v: '<<step.get.status>>' })
    const whole = new World(documents, { serve: servePages, limits })
    expect((await whole.run()).output).toEqual({ all: Array(40).fill(200) })
    expect(whole.execution.trace.spans.filter(({ output }) => output?.unstored?.length > 0)).toEqual([])

    const resumed = new World(documents, { serve: servePages, limits, rows: whole.rows.slice(0, -2) })
    expect([(await resumed.run()).status, resumed.reads]).toEqual(['succeeded', []])
  })

  test('holds no earlier step of a chain, and no page while its member waits', async () => {
    const chain = range(40).map((i) => http(`s${i}`, { body: i && `<<step.s${i - 1}.body>>`, method: 'PUT' }))
    expect((await new World([agent('a', { steps: chain })], { serve: servePages, limits }).run()).error).toBeNull()

    const ask = approval('ask', { message: '<<input.n>> gave <<step.get.status>>' })
    const keep = http('keep', { method: 'PUT', body: '<<step.get.body>>', when: 'ask.approved' })
    const world = new World(loopOver([get, ask, keep], { v: '<<step.keep.status>>' }, forEach(15)), {
      serve: servePages,
      limits,
    })
    expect((await world.finish()).output).toEqual({ all: Array(15).fill(200) })
    expect(world.reads).toHaveLength(15)
  })

  test('counts a value once, however many steps use it at a time', async () => {
    const steps = [http('get'), ...range(30).map((i) => http(`s${i}`, { method: 'PUT', body: '<<step.get.body>>' }))]
    expect((await new World([agent('a', { steps })], { serve: servePages, limits }).run()).error).toBeNull()
  })

  test('fails the run when open work needs more, whatever catches failures', async () => {
    const ask = approval('ask', { data: '<<step.get.body>>', onError: 'continue' })
    const { error } = await new World(loopOver([get, ask], { v: '<<input.n>>' }), { serve: servePages, limits }).run()
    expect(error).toMatchObject({ code: 'limit-exceeded', message: expect.stringContaining('runMemoryBytes') })
  })

  test('waits for room that other runs hold, except for one run at a time', async () => {
    const [sharedMemory, answer] = [new SharedMemory(700_000), gate()]
    const put = (name, key) => http(name, { method: 'PUT', body: `<<input.${key}>>` })
    const inputs = { a: { type: 'string' }, b: { type: 'string' }, small: { type: 'string' } }
    const documents = [
      agent('a', {
        inputs,
        steps: [http('first'), ...['a', 'b', 'small'].map((key) => ({ ...put(key, key), after: ['first'] }))],
      }),
    ]
    const start = (name) => {
      const input = { a: page(`${name} a`, 400_000), b: page(`${name} b`, 400_000), small: page(name) }
      const world = new World(documents, {
        sharedMemory,
        request: { input },
        serve: (step) => step === 'first' || answer.opened,
      })
      return Object.assign(world, { done: world.run() })
    }
    const first = start('first')
    await vi.waitFor(() => expect(first.names).toHaveLength(4), { timeout: 60_000 })
    const second = start('second')
    await vi.waitFor(() => expect(second.names).toContain('small'), { timeout: 60_000 })
    expect(second.trace.root.children.map(({ name }) => name)).toEqual(['first', 'small'])
    answer.open()
    expect([(await first.done).status, (await second.done).status]).toEqual(['succeeded', 'succeeded'])
  })

  test('counts its spans', async () => {
    const { error } = await new World([agent('a', { steps: [transform('t', {}, forEach(5000))] })], { limits }).run()
    expect(error.message).toContain('runMemoryBytes')
  })
})

test('a replay compares large values by what they hold, and takes their arms without reading them', async () => {
  const flow = (body) => [
    agent('a', {
      steps: [approval('ask', { data: page('data') }), http('put', { method: 'PUT', body, when: 'ask.approved' })],
    }),
  ]
  const first = new World(flow({ a: page('a'), b: page('b') }))
  await first.finish()
  const reordered = await replay(first, flow({ b: page('b'), a: page('a') }))
  expect([(await reordered.run()).children.map(({ reused }) => reused), reordered.names]).toEqual([[true, true], []])
  const changed = await replay(first, flow({ a: page('a'), b: page('c') }))
  await changed.finish()
  expect(changed.names).toEqual(['put'])
})

test('a large result that an earlier release kept in its journal keeps its arm when it is copied', async () => {
  const documents = [
    agent('a', { steps: [approval('ask', { data: page('data') }), http('get', { when: 'ask.approved' })] }),
  ]
  const first = new World(documents)
  await first.finish()
  const again = new World(documents, { request: { replay: { ...first.source, trace: first.trace } } })
  expect((await again.run()).children.map(({ status }) => status)).toEqual(['succeeded', 'succeeded'])
})
