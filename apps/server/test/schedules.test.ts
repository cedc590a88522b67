import { afterAll, expect, onTestFinished, test } from 'vitest'
import { nextTimes } from '../src/channels/triggers/timers/cron.ts'
import { agent, startSkein } from './support/index.ts'
import { runsOf, service, until } from './support/runs.ts'

const skein = await startSkein()
afterAll(skein.stop)

const DAY = 86_400_000
// Half a year away, so that it comes due only when a test says so.
const FAR = `0 9 1 ${((new Date().getUTCMonth() + 6) % 12) + 1} *`
const db = async () => (await skein.scope()).db
const runsOfAgent = async ({ slug }) => (await db()).run.findMany({ where: { agent: slug }, orderBy: { id: 'asc' } })
const listed = async ({ slug }) => (await skein.ok('GET', `/agents/${slug}/triggers`)).triggers

async function scheduled(more = {}, document = {}) {
  const target = agent({ inputs: { topic: { type: 'string' } }, outputs: { topic: '<<input.topic>>' }, ...document })
  await skein.deploy(target)
  const path = `/agents/${target.slug}/triggers/daily`
  const body = { kind: 'schedule', cron: FAR, input: { topic: 'news' }, ...more }
  return { target, path, body, view: await skein.ok('PUT', path, body) }
}

/** As if its time had come at `nextAt`. Resolves once it has moved on. */
async function comeDue({ slug }, nextAt) {
  const where = { agent: slug }
  await (await db()).trigger.updateMany({ where, data: { nextAt } })
  await until(async () => expect((await (await db()).trigger.findFirst({ where })).nextAt).toBeGreaterThan(Date.now()))
}

test.each([
  ['a skipped time runs as the clocks change', '30 2 * * *', '2027-03-14T06:00Z', ['03-14T07:00', '03-15T06:30']],
  ['a repeated time runs once, the first time', '30 1 * * *', '2026-11-01T04:00Z', ['11-01T05:30', '11-02T06:30']],
  ['also when asked in the repeated hour', '30 1 * * *', '2026-11-01T06:10Z', ['11-02T06:30']],
  ['an hourly one runs in both', '0 * * * *', '2026-11-01T04:30Z', ['11-01T05:00', '11-01T06:00', '11-01T07:00']],
  ['and in no skipped hour', '30 * * * *', '2027-03-14T06:00Z', ['03-14T06:30', '03-14T07:30', '03-14T08:30']],
])('in New York %s', async (_, cron, after, expected) => {
  const found = []
  // One at a time, as the scheduler asks.
  for (let at = Date.parse(after); found.length < expected.length; found.push(at)) {
    ;[at] = await nextTimes({ cron, timeZone: 'America/New_York' }, at, 1)
  }
  expect(found.map((at) => new Date(at).toISOString().slice(5, 16))).toEqual(expected)
})

test('a schedule runs with its input and context, which is stored encrypted and survives an edit', async () => {
  const api = await service()
  const steps = [{ name: 'get', kind: 'http', url: api.url, headers: { 'x-user': '<<context.user>>' } }]
  const more = { timeZone: 'Asia/Tokyo', context: { user: 'private-user' } }
  const { target, path, body, view } = await scheduled(more, { steps })
  expect(view.next.map((time) => time.slice(8))).toEqual(Array(5).fill('01T00:00:00.000Z'))
  await skein.ok('PUT', path, { ...body, context: undefined, input: { topic: 'sport' } })
  await comeDue(target, Date.now())
  const [{ last, hasContext }] = await listed(target)
  expect(hasContext).toBe(true)
  expect((await runsOf(skein).ended({ id: last.runId })).output).toEqual({ topic: 'sport' })
  expect(api.requests.map(({ headers }) => headers['x-user'])).toEqual(['private-user'])
  expect(JSON.stringify([await listed(target), await (await db()).trigger.findMany()])).not.toContain('private-user')
})

test('a 64-bit id in its input keeps its digits', async () => {
  const id = '1234567890123456789'
  const target = agent({ inputs: { id: { type: 'integer' } }, outputs: { path: '/orders/<<input.id>>' } })
  await skein.deploy(target)
  const body = `{ "kind": "schedule", "cron": "${FAR}", "input": { "id": ${id} } }`
  await skein.ok('PUT', `/agents/${target.slug}/triggers/daily`, body)
  await comeDue(target, Date.now())
  const [{ last }] = await listed(target)
  expect((await runsOf(skein).ended({ id: last.runId })).output).toEqual({ path: `/orders/${id}` })
})

test('years of missed times make one run, and a crash before the schedule moved on makes no second', async () => {
  const { target } = await scheduled()
  const missed = Date.now() - 1200 * DAY
  await comeDue(target, missed)
  await skein.restart()
  await comeDue(target, missed)
  expect(await runsOfAgent(target)).toMatchObject([{ source: 'trigger' }])
})

test('a time that passed between such a crash and the restart is not lost', async () => {
  const { target } = await scheduled()
  const missed = Date.now() - 1200 * DAY
  await comeDue(target, missed)
  const [first] = await runsOfAgent(target)
  await runsOf(skein).ended(first)
  await (await db()).run.updateMany({ where: { id: first.id }, data: { startedAt: missed } })
  await comeDue(target, missed)
  expect(await runsOfAgent(target)).toHaveLength(2)
})

test.runIf(skein.app().settings.databaseUrl)('it fires once among three servers', async () => {
  for (const _ of [1, 2]) {
    const other = await startSkein({ env: { SKEIN_DATABASE_URL: skein.app().settings.databaseUrl } })
    onTestFinished(other.stop)
  }
  const { target } = await scheduled()
  for (const time of [1, 2, 3, 4]) await comeDue(target, time)
  expect(await runsOfAgent(target)).toHaveLength(4)
})

test('a deploy that breaks its input shows on the schedule, which can still be paused and resumed', async () => {
  const { target, path } = await scheduled()
  await skein.deploy({ format: 1, slug: target.slug })
  await comeDue(target, Date.now())
  expect((await listed(target))[0].last).toMatchObject({ runId: null, error: expect.stringContaining('topic') })
  await skein.ok('POST', `${path}:pause`)
  expect(await listed(target)).toMatchObject([{ enabled: false, next: [] }])
  await skein.ok('POST', `${path}:resume`)
  expect((await listed(target))[0].next).toHaveLength(5)
})

test('what cannot work is refused, and deleting the agent removes its triggers', async () => {
  const { target, path, body } = await scheduled()
  for (const [change, message] of [
    [{ cron: '* * * * * *' }, 'five fields'],
    [{ cron: '61 * * * *' }, 'minute: 61'],
    [{ cron: '0 0 30 2 *' }, 'No date'],
    [{ timeZone: 'Berlin' }, 'no time zone Berlin'],
    [{ input: {} }, 'topic'],
  ]) {
    const answer = await skein.api('PUT', path, { ...body, ...change })
    expect(answer).toMatchObject({ status: 422, body: { detail: expect.stringContaining(message) } })
  }
  await skein.trpc.agents.delete.mutate({ slug: target.slug })
  expect(await (await db()).trigger.count({ where: { agent: target.slug } })).toBe(0)
})

test('a deploy warns of each trigger that its inputs no longer fit', async () => {
  const { target } = await scheduled()
  await skein.ok('PUT', `/agents/${target.slug}/triggers/hook`, { kind: 'webhook', mapping: { topic: 'body.title' } })
  const warningsFor = async (inputs) =>
    (await skein.ok('POST', '/agents:import', { agents: [{ ...target, inputs, outputs: {} }], deploy: true })).warnings

  expect(await warningsFor({ ...target.inputs, tone: { type: 'string', default: 'dry' } })).toEqual([])
  const warning = (message) => ({ code: 'breaks-trigger', agent: target.slug, message: expect.stringMatching(message) })
  expect(await warningsFor({ subject: { type: 'string' } })).toMatchObject([
    warning(/schedule daily.*subject/),
    warning(/webhook hook.*no input topic/),
  ])
})
