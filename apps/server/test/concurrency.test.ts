import { spawnSync } from 'node:child_process'
import { afterAll, expect, test } from 'vitest'
import { agent, startSkein } from './support/index.ts'
import { call, gate, runsOf, service, until } from './support/runs.ts'

const TOKEN = 'a token for the metrics, long enough'
const skein = await startSkein({
  env: { SKEIN_RUNS_PER_ORG: '2', SKEIN_METRICS_PORT: '0', SKEIN_METRICS_TOKEN: TOKEN },
})
afterAll(skein.stop)
const { begin, execute, ended, decide } = runsOf(skein)
const statusOf = async ({ id }) => (await skein.ok('GET', `/runs/${id}`)).status
const scrape = (token) =>
  fetch(`${skein.app().metricsServer.origin()}/metrics`, { headers: { authorization: `Bearer ${token}` } })

/** An agent whose runs each wait at a service until `open`. `most` is the most that were there at once. */
async function held() {
  const { open, opened } = gate()
  const calls = { now: 0, most: 0 }
  const served = await service(async () => {
    calls.most = Math.max(calls.most, ++calls.now)
    await opened
    calls.now--
  })
  const a = agent({
    inputs: { n: { type: 'integer' } },
    steps: [{ name: 'get', kind: 'http', url: `${served.url}/<<input.n>>` }],
  })
  await skein.deploy(a)
  return { a, open, calls, served }
}

test('a burst queues, keeps its order and its bound, and holds up no other organization', async () => {
  const { a, open, calls, served } = await held()
  const runs = []
  for (let n = 0; n < 8; n++) runs.push(await begin(a, { n }))
  await served.arrived(2)
  expect(await Promise.all(runs.map(statusOf))).toEqual(['running', 'running', ...Array(6).fill('queued')])

  const other = await skein.otherOrg()
  const quick = agent()
  await other.deploy(quick)
  expect((await runsOf(other).execute(quick)).status).toBe('succeeded')

  expect((await skein.ok('POST', `/runs/${runs[7].id}:cancel`)).id).toBe(runs[7].id)
  expect((await ended(runs[7])).status).toBe('cancelled')
  const waiting = Promise.all(Array.from({ length: 20 }, () => execute(a, { n: 9 })))
  open()
  expect(new Set((await waiting).map(({ status }) => status))).toEqual(new Set(['succeeded']))
  const order = served.requests.map(({ path }) => Number(path.slice(1)))
  expect([calls.most, order.length, order.includes(7)]).toEqual([2, 27, false])
  // With room for two, the last of the seven may share its turn with a later run.
  expect(order.slice(0, 6)).not.toContain(9)
})

test('a run that a decision woke is not overtaken by one that starts later', async () => {
  const [first, second, woken] = [await held(), await held(), await held()]
  const get = { name: 'get', kind: 'http', url: `${woken.served.url}/woken`, when: 'ask.approved' }
  const asks = agent({ steps: [{ name: 'ask', kind: 'approval', message: '?' }, get] })
  await skein.deploy(asks)
  const parked = await execute(asks)
  const running = [await begin(first.a, { n: 0 }), await begin(second.a, { n: 0 })]
  await Promise.all([first.served.arrived(1), second.served.arrived(1)])

  await decide(parked.waitingOn[0], { approved: true })
  expect(await statusOf(parked)).toBe('queued')
  first.open()
  await ended(running[0])
  const later = await begin(woken.a, { n: 1 })
  await woken.served.arrived(1)
  const seen = { first: woken.served.requests[0].path, later: await statusOf(later) }

  second.open()
  woken.open()
  await Promise.all([parked, later, ...running].map(ended))
  expect(seen).toEqual({ first: '/woken', later: 'queued' })
})

test('sub-agents need no room of their own, and a run that waits for a person gives its room up', async () => {
  const child = agent({ steps: [{ name: 'ask', kind: 'approval', message: '?' }] })
  const parent = agent({ steps: [call('each', child, {}, { forEach: { in: [1, 2, 3], concurrency: 3 } })] })
  await skein.deploy(child, parent)
  const runs = await Promise.all(Array.from({ length: 5 }, () => execute(parent)))
  await Promise.all(runs.flatMap(({ waitingOn }) => waitingOn.map((asked) => decide(asked, { approved: true }))))
  for (const run of runs) expect([run.waitingOn.length, (await ended(run)).status]).toEqual([3, 'succeeded'])
})

test('queued runs survive a restart', async () => {
  const { a, open, served } = await held()
  const runs = await Promise.all([0, 1, 2, 3].map((n) => begin(a, { n })))
  await served.arrived(2)
  const restarted = skein.restart()
  open()
  await restarted
  for (const run of runs) expect((await ended(run)).status).toBe('succeeded')
  expect(served.requests).toHaveLength(4)
})

test('metrics count runs and requests, for whoever has the token', async () => {
  const { a, open, served } = await held()
  const runs = await Promise.all([0, 1, 2].map((n) => begin(a, { n })))
  await served.arrived(2)
  const metrics = async () => (await scrape(TOKEN)).text()
  expect(await metrics()).toContain('skein_runs{org="default",status="queued"} 1')
  open()
  await until(async () => {
    expect(await metrics()).toContain(`skein_runs_ended_total{org="default",agent="${a.slug}",status="succeeded"} 3`)
  })
  expect(await metrics()).toMatch(/^skein_http_request_duration_seconds_count\{method="POST"/m)
  expect(await metrics()).not.toMatch(new RegExp(`status="queued"|${runs[0].id}`))
  expect([(await scrape('')).status, (await scrape(`${TOKEN}x`)).status]).toEqual([401, 401])
  await expect(startSkein({ env: { SKEIN_METRICS_PORT: '0' } })).rejects.toThrow('SKEIN_METRICS_TOKEN')
})

test("promtool accepts the metrics, and Node's keep their names", async ({ skip }) => {
  const { CI, SKEIN_TEST_PROMTOOL } = process.env
  const promtool = SKEIN_TEST_PROMTOOL ?? 'promtool'
  skip(!CI && !SKEIN_TEST_PROMTOOL && Boolean(spawnSync(promtool, ['--version']).error), 'promtool is not on PATH')

  const waiter = agent({ steps: [{ name: 'ask', kind: 'approval', message: 'Go on?' }] })
  const talker = agent({ steps: [{ name: 'say', kind: 'llm', model: 'simulated', prompt: 'Hello' }] })
  await skein.deploy(waiter, talker)
  await Promise.all([execute(waiter), execute(talker)])
  const input = await until(async () => {
    const text = await (await scrape(TOKEN)).text()
    expect(text).toContain(`skein_tokens_total{org="default",agent="${talker.slug}"`)
    return text
  })
  expect(input).toContain('skein_runs{org="default",status="waiting"}')
  expect(input.match(/^nodejs_active_\w+_total(?= \d)/gm)).toHaveLength(3)

  const { error, status, stderr } = spawnSync(promtool, ['check', 'metrics'], { input, encoding: 'utf8' })
  expect({ error, status, stderr }).toEqual({ error: undefined, status: 0, stderr: '' })
})
