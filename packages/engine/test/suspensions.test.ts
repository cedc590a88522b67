import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest'
import { agent, approval, call, gate, http, transform, World } from './support/world.ts'

const [MINUTE, HOUR, DAY] = [60_000, 3_600_000, 86_400_000]
const START = Date.UTC(2027, 0, 1)
const NEVER_MET = { left: 1, op: 'eq', right: 2 }

beforeEach(() => vi.useFakeTimers({ toFake: ['Date', 'setTimeout', 'clearTimeout'], now: START }))
afterEach(() => vi.useRealTimers())

const wait = (name, more) => ({ name, kind: 'wait', ...more })
const paid = (more = {}) => wait('paid', { event: 'invoice', output: { amount: { type: 'number' } }, ...more })
const amount = { amount: '<<step.paid.data.amount ?? 0>>' }
const sinceStart = () => Date.now() - START

async function turnsUntil(isReached) {
  for (let turns = 0; !isReached(); turns++) {
    expect(turns).toBeLessThan(1000)
    await new Promise(setImmediate)
  }
}

/** Runs to the end, moving the clock to the next suspension's time whenever the run parks. Gives those times. */
async function parkedUntil(world) {
  const times = []
  while ((await world.start()) === 'parked') {
    expect(vi.getTimerCount()).toBe(0)
    const [next] = world.suspensions.toSorted((a, b) => a.until - b.until)
    vi.setSystemTime(next.until)
    times.push(sinceStart())
    world.wake(next, { by: 'time' })
    // A timeout that has run out fires on a timer of no length.
    setImmediate(() => vi.advanceTimersByTime(0))
  }
  return times
}

/** Runs to the end on the run's own timers. */
async function onTimers(world) {
  let end
  world.start().then((how) => (end = how))
  while (!end) {
    await new Promise(setImmediate)
    if (vi.getTimerCount() > 0) vi.advanceTimersToNextTimer()
  }
  return end
}

describe('rounds and tries', () => {
  const poll = (repeat, more = {}) => http('poll', { repeat: { until: NEVER_MET, max: 3, ...repeat }, ...more })
  const timed = (document, reply = (_nth) => ({})) => {
    const sentAt = []
    const serve = (_name, _request, nth) => sentAt.push(sinceStart()) && reply(nth)
    return { sentAt, world: new World([agent('a', document)], { serve }) }
  }

  test('a short delayMs lies between rounds and not after the last, and the loop is exhausted', async () => {
    const { world, sentAt } = timed({ steps: [poll({ delayMs: 500 })], outputs: { gaveUp: '<<step.poll.exhausted>>' } })
    expect({ end: await onTimers(world), sentAt, took: sinceStart(), output: world.trace.root.output }).toEqual({
      end: 'ended',
      sentAt: [0, 500, 1000],
      took: 1000,
      output: { gaveUp: true },
    })
  })

  test('a condition that is met in the last round is not exhausted', async () => {
    const until = { left: '<<loop.result.body.n>>', op: 'eq', right: 3 }
    const outputs = { gaveUp: '<<step.poll.exhausted>>' }
    const { world } = timed({ steps: [poll({ until })], outputs }, (n) => ({ body: { n } }))
    expect((await world.run()).output).toEqual({ gaveUp: false })
  })

  test.each([MINUTE, DAY])('a delayMs of %i parks the run between rounds', async (delayMs) => {
    const { world, sentAt } = timed({ steps: [poll({ delayMs })] })
    expect(await parkedUntil(world)).toEqual([delayMs, 2 * delayMs])
    expect({ sentAt, status: world.trace.root.status }).toEqual({
      sentAt: [0, delayMs, 2 * delayMs],
      status: 'succeeded',
    })
  })

  test('a backoff doubles', async () => {
    const steps = [http('flaky', { retry: { attempts: 4, backoffMs: 100 } })]
    const { world, sentAt } = timed({ steps }, () => ({ status: 500 }))
    await onTimers(world)
    expect({ sentAt, code: world.trace.root.error.code }).toEqual({ sentAt: [0, 100, 300, 700], code: 'http-error' })
  })

  const busy = (wait) => ({ status: 429, headers: { 'retry-after': wait } })
  const twice = { retry: { attempts: 2, backoffMs: 50 } }
  const inGroup = { name: 'all', kind: 'group', steps: [http('flaky')], ...twice }

  test.each([
    ['2', 2000],
    [new Date(START + 5000).toUTCString(), 5000],
    ['0', 50],
    ['soon', 50],
  ])('after Retry-After: %s the next try waits for %i ms', async (asked, waited) => {
    const { world, sentAt } = timed({ steps: [http('flaky', twice)] }, () => busy(asked))
    await onTimers(world)
    expect(sentAt).toEqual([0, waited])
  })

  test.each([http('flaky', twice), inGroup])('a long Retry-After parks $kind, for 10 minutes at most', async (step) => {
    const { world, sentAt } = timed({ steps: [step] }, () => busy('86400'))
    await world.start()
    vi.setSystemTime(START + MINUTE)
    expect({ parked: await parkedUntil(world), sentAt }).toEqual({ parked: [10 * MINUTE], sentAt: [0, 10 * MINUTE] })
  })

  test('a long backoff parks, and doubles across each resume', async () => {
    const steps = [http('flaky', { retry: { attempts: 4, backoffMs: HOUR } })]
    const { world, sentAt } = timed({ steps }, (nth) => ({ status: nth < 4 ? 500 : 200 }))
    await parkedUntil(world)
    expect({ sentAt, status: world.trace.root.status }).toEqual({
      sentAt: [0, HOUR, 3 * HOUR, 7 * HOUR],
      status: 'succeeded',
    })
  })

  test.each([
    ['delay', poll({ max: 2, delayMs: 10_000 }), [0, 10_000]],
    ['backoff', http('flaky', { retry: { attempts: 2, backoffMs: 10_000 } }), [0, 10_000]],
    ['Retry-After', http('flaky', twice), [0, 10_000], busy('10')],
    ['wait', wait('pause', { forMs: 10_000 }), []],
  ])(
    'a resume in the middle of a short %s sleeps only for what is left',
    async (_, step, expected, failure = { status: 500 }) => {
      const { world, sentAt } = timed({ steps: [step] }, (nth) => (step.retry && nth === 1 ? failure : { status: 200 }))
      world.start()
      await turnsUntil(() => vi.getTimerCount() > 0 && world.trace.length === world.execution.trace.length)
      vi.advanceTimersByTime(4000)
      world.execution.stop()
      await onTimers(world)
      expect({ sentAt, took: sinceStart() }).toEqual({ sentAt: expected, took: 10_000 })
    },
  )

  test('a resume in the middle of a long delay parks again until the same time', async () => {
    const { world, sentAt } = timed({ steps: [poll({ max: 2, delayMs: DAY })] })
    await world.start()
    vi.setSystemTime(START + HOUR)
    expect({ parked: await parkedUntil(world), sentAt }).toEqual({ parked: [DAY], sentAt: [0, DAY] })
  })

  test('a timeout counts long delays, and wakes the run when it runs out', async () => {
    const { world, sentAt } = timed({ limits: { timeoutMs: 2.5 * HOUR }, steps: [poll({ max: 9, delayMs: HOUR })] })
    expect(await parkedUntil(world)).toEqual([HOUR, 2 * HOUR, 2.5 * HOUR])
    expect({ sentAt, code: world.trace.root.error.code }).toEqual({ sentAt: [0, HOUR, 2 * HOUR], code: 'timeout' })
  })

  test('a timeout counts delays side by side once, and not the time that a wake-up came late', async () => {
    const steps = ['one', 'two'].map((name) => poll({ max: 2, delayMs: HOUR }, { name }))
    const { world } = timed({ limits: { timeoutMs: 1.5 * HOUR }, steps })
    await world.start()
    vi.setSystemTime(START + DAY)
    for (const suspension of world.suspensions) world.wake(suspension, { by: 'time' })
    const { status, clock } = await world.run()
    expect({ status, spentMs: clock.spentMs }).toEqual({ status: 'succeeded', spentMs: HOUR })
  })

  test('a member in a long backoff keeps its place, so a loop of one at a time stays in order', async () => {
    const each = { forEach: { in: ['a', 'b'], concurrency: 1 }, retry: { attempts: 2, backoffMs: HOUR } }
    const steps = [http('send', { url: 'https://service.test/<<item>>', ...each })]
    const { world } = timed({ steps }, (nth) => ({ status: nth === 1 ? 500 : 200 }))
    expect({ parked: await parkedUntil(world), sent: world.names }).toEqual({
      parked: [HOUR, 2 * HOUR],
      sent: ['a', 'a', 'b', 'b'],
    })
  })

  test.each([
    ['waits for the rest of a delay that was cut short', HOUR, undefined, [0, DAY, 2 * DAY]],
    ['does not wait for a delay whose time has passed', 3 * DAY, undefined, [0, 3 * DAY, 4 * DAY]],
    ['does not wait again between the rounds that it reuses', HOUR, 'person', [0, 0, DAY]],
  ])('a replay %s', async (_, replayedAt, by, expected) => {
    const document = { steps: [poll({ delayMs: DAY })] }
    const { world, sentAt } = timed(document)
    await world.start()
    if (by) {
      world.wake(world.suspensions[0], { by })
      await world.start()
    }
    world.send({ type: 'cancel' })
    await world.start()
    vi.setSystemTime(START + replayedAt)
    const replay = world.source
    const serve = () => sentAt.push(sinceStart()) && {}
    await parkedUntil(new World([agent('a', document)], { serve, request: { replay } }))
    expect(sentAt).toEqual(expected)
  })

  test('another try of the step above waits for the rest of a delay', async () => {
    const sentAt = []
    const tries = { timeoutMs: 40 * MINUTE, retry: { attempts: 2, backoffMs: 0 } }
    const polling = agent('b', { steps: [poll({ max: 2, delayMs: HOUR })] })
    const serve = () => sentAt.push(sinceStart()) && {}
    const world = new World([agent('a', { steps: [call('inner', 'b', {}, tries)] }), polling], { serve })
    await parkedUntil(world)
    expect({ sentAt, status: world.trace.root.status }).toEqual({ sentAt: [0, HOUR], status: 'succeeded' })
  })

  test('a delay that a person skipped stays skipped on the next resume', async () => {
    const { world, sentAt } = timed({ steps: [poll({ delayMs: DAY })] })
    while ((await world.start()) === 'parked') world.wake(world.suspensions[0], { by: 'person' })
    expect(sentAt).toEqual([0, 0, 0])
  })
})

describe('a wait', () => {
  const waiting = async (step, input = {}) => {
    const inputs = { given: { type: 'any', required: false } }
    const world = new World([agent('a', { inputs, steps: [step] })], { request: { input } })
    await world.start()
    return world
  }

  test.each([
    ['2027-01-02T00:00:00Z', DAY],
    ['2027-01-01T03:00+02:00', HOUR],
    ['2027-01-01T03:00:00.000+0200', HOUR],
    ['2027-01-01T00:00:00-01', HOUR],
    ['2027-01-02', DAY],
  ])('until %s', async (given, ms) => {
    const world = await waiting(wait('open', { until: '<<input.given>>' }), { given })
    expect(world.suspensions).toMatchObject([{ until: START + ms, event: null }])
  })

  test.each([
    ['until', '2027-01-02T09:00:00', /with its zone/],
    ['until', '2027-02-30', /ISO 8601/],
    ['until', 'tomorrow', /not the text "tomorrow"/],
    ['until', null, /not null/],
    ['forMs', -1, /0 or more milliseconds, not -1/],
    ['forMs', '500', /not the text "500"/],
    ['event', '', /cannot be empty/],
    ['event', null, /reads .*input.given.*, which has no value/],
    ['event', [1], /is text, not a list/],
    ['event', 'k'.repeat(257), /at most 256/],
  ])('fails if %s is unusable (%#)', async (setting, given, message) => {
    const world = await waiting(wait('open', { [setting]: '<<input.given>>' }), { given })
    expect(world.trace.root.error).toMatchObject({ code: 'invalid-input', message: expect.stringMatching(message) })
  })

  test('takes a number as its key, and refuses a key with a gap in it', async () => {
    expect((await waiting(wait('open', { event: '<<input.given>>' }), { given: 42 })).suspensions[0].event).toBe('42')
    const gap = await waiting(wait('open', { event: 'invoice-<<input.given>>' }), { given: null })
    expect(gap.trace.root.error.message).toContain('has no value')
  })

  test('keeps its end when it is tried again', async () => {
    const world = await waiting(paid({ forMs: DAY, retry: { attempts: 2, backoffMs: 0 } }))
    vi.setSystemTime(START + HOUR)
    world.wake(world.suspensions[0], { by: 'event', data: {} })
    await world.start()
    expect(world.suspensions).toMatchObject([{ until: START + DAY }])
  })

  test('for a time that has passed goes on at once, and one for longer than a date can hold still parks', async () => {
    expect((await waiting(wait('open', { until: '2020-01-01' }))).trace.root.status).toBe('succeeded')
    expect((await waiting(wait('open', { forMs: 1e30 }))).suspensions[0].until).toBe(Date.UTC(9999, 0))
  })

  test.each([
    [
      { by: 'event', data: { amount: 5, other: 1 } },
      { data: { amount: 5 }, arm: 'received' },
    ],
    [{ by: 'time' }, { data: 'skipped', arm: 'elapsed' }],
  ])('that is woken %j takes one arm, and a later message changes nothing', async (wakeUp, output) => {
    const arms = ['received', 'elapsed'].map((arm) => transform(arm, { arm }, { when: `paid.${arm}` }))
    const outputs = { data: '<<step.paid.data ?? "skipped">>', arm: '<<step.received.arm ?? step.elapsed.arm>>' }
    const world = new World([agent('a', { steps: [paid({ forMs: DAY }), ...arms], outputs })])
    await world.start()
    const [suspension] = world.suspensions
    world.wake(suspension, wakeUp)
    world.wake(suspension, { by: 'event', data: { amount: 9 } })
    expect((await world.run()).output).toEqual(output)
  })

  test('fails on data that does not fit, and its next try takes the next event', async () => {
    const world = new World([agent('a', { steps: [paid({ retry: { attempts: 2, backoffMs: 0 } })], outputs: amount })])
    for (const data of [{ amount: 'five' }, { amount: 5 }]) {
      await world.start()
      world.wake(world.suspensions[0], { by: 'event', data })
    }
    const { output, children } = await world.run()
    expect({ output, first: children[0].tries[0].error }).toMatchObject({
      output: { amount: 5 },
      first: { code: 'invalid-output', message: expect.stringContaining('amount must be a number') },
    })
  })

  test('is no working time, and frees its place in a loop', async () => {
    const child = agent('b', { steps: [wait('pause', { forMs: DAY })] })
    const each = call('each', 'b', {}, { forEach: { in: [1, 2, 3], concurrency: 1 }, timeoutMs: MINUTE })
    const world = new World([agent('a', { steps: [each] }), child])
    expect(await parkedUntil(world)).toEqual([DAY, DAY, DAY])
    expect(world.trace.root.status).toBe('succeeded')
  })

  test('of under a minute keeps its place in a loop, and so spaces out its members', async () => {
    const child = agent('b', { steps: [wait('pause', { forMs: 1000 })] })
    const each = call('each', 'b', {}, { forEach: { in: [1, 2, 3], concurrency: 1 } })
    const world = new World([agent('a', { steps: [each] }), child])
    expect({ end: await onTimers(world), took: sinceStart() }).toEqual({ end: 'ended', took: 3000 })
  })

  test('of under a minute can be skipped too', async () => {
    const world = new World([agent('a', { steps: [wait('pause', { forMs: 30_000 })] })])
    const done = world.start()
    await turnsUntil(() => world.suspensions.length > 0)
    world.wake(world.suspensions[0], { by: 'person' })
    expect({ end: await done, timers: vi.getTimerCount() }).toEqual({ end: 'ended', timers: 0 })
  })

  test('never parks in the commit that begins it, so that an early event can be looked for', async () => {
    const world = await waiting(paid())
    expect(world.commits.map(({ suspended, park }) => ({ begins: suspended.length, park }))).toEqual([
      { begins: 1, park: false },
      { begins: 0, park: true },
    ])
  })

  test('keeps its event when a try around it is closed before the wait could end', async () => {
    const [failure, files] = [gate(), gate()]
    const output = { receipt: { type: 'file' } }
    const child = agent('b', {
      steps: [paid({ output }), http('other')],
      outputs: { got: '<<step.paid.data.receipt>>' },
    })
    const retried = call('c', 'b', {}, { retry: { attempts: 2, backoffMs: 0 } })
    const world = new World([agent('a', { steps: [retried], outputs: { got: '<<step.c.got>>' } }), child], {
      serve: (_name, _request, nth) => (nth === 1 ? failure.opened : {}),
      ports: { files: { find: () => files.opened } },
    })
    const done = world.start()
    await turnsUntil(() => world.requests.length === 1)
    world.wake(world.suspensions[0], { by: 'event', data: { receipt: 'f1' } })
    failure.open({ status: 500 })
    await turnsUntil(() => world.requests.length === 2)
    files.open({ id: 'f1' })
    expect({ end: await done, output: world.trace.root.output }).toEqual({
      end: 'ended',
      output: { got: { id: 'f1' } },
    })
  })

  test('stands beside an approval, and each is ended by its own message', async () => {
    const world = new World([agent('a', { steps: [paid(), approval('ok')], outputs: amount })])
    await world.start()
    world.decide('ok')
    expect(await world.start()).toBe('parked')
    world.wake(world.suspensions[0], { by: 'event', data: { amount: 3 } })
    expect((await world.run()).output).toEqual({ amount: 3 })
  })
})

describe('in an evaluation', () => {
  const evaluated = (steps, result?) =>
    new World([agent('a', { steps, outputs: amount })], { request: { stubs: () => result && { result } } }).run()

  test('no time passes, and the case supplies the event', async () => {
    const slow = [
      wait('pause', { forMs: 30_000 }),
      transform('poll', { v: 1 }, { repeat: { until: NEVER_MET, max: 2, delayMs: DAY } }),
    ]
    expect((await evaluated([...slow, paid()], { data: { amount: 4 } })).output).toEqual({ amount: 4 })
  })

  test('an event that is not supplied does not come', async () => {
    expect((await evaluated([paid({ forMs: DAY })])).output).toEqual({ amount: 0 })
    expect((await evaluated([paid()])).error.code).toBe('effect-not-supplied')
  })

  test('data that is not wrapped as a result is refused, and not taken for no event', async () => {
    expect((await evaluated([paid({ forMs: DAY })], { amount: 4 })).error.message).toContain('{ "data": … }')
  })
})
