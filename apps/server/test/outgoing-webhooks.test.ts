import { Webhook } from 'standardwebhooks'
import { afterAll, expect, onTestFinished, test } from 'vitest'
import { startRun } from '../src/runs/start.ts'
import { agent, startSkein, unique } from './support/index.ts'
import { receiver } from './support/receiver.ts'
import { call, never, runsOf, until } from './support/runs.ts'

const skein = await startSkein()
afterAll(skein.stop)
const { execute, approvals, decide } = runsOf(skein)

async function listening(handler?, settings = {}, target = agent({ outputs: { text: 'done' } })) {
  await skein.deploy(target)
  const { url, port, requests } = await receiver(handler)
  const path = `/webhooks/${unique('hook')}`
  const { secret } = await skein.ok('PUT', path, { url, agent: target.slug, ...settings })
  const deliveries = async () => (await skein.ok('GET', `${path}/deliveries`)).deliveries
  return {
    ...{ target, path, port, requests, deliveries },
    events: () => requests.map(({ raw, headers }) => new Webhook(secret).verify(raw, headers)),
    reaches: (...expected) => until(async () => expect(await deliveries()).toMatchObject(expected)),
  }
}

const setDeliveries = async (runId, data) =>
  (await skein.scope()).db.webhookDelivery.updateMany({ where: { runId }, data })

test("a nested approval and the root's end are told once each, and Standard Webhooks' library accepts them", async () => {
  const inner = agent({ steps: [{ name: 'ask', kind: 'approval', message: 'Größe?' }] })
  await skein.deploy(inner)
  const { target, events, reaches } = await listening(undefined, {}, agent({ steps: [call('sub', inner)] }))
  const run = await execute(target)
  await reaches({ event: 'approval.waiting', status: 'delivered' })
  const [approval] = await approvals(run)
  await decide(approval, { approved: true })
  await reaches({ event: 'run.succeeded', status: 'delivered', tries: 1 }, { event: 'approval.waiting' })
  const ended = await skein.ok('GET', `/runs/${run.id}`)
  expect(events()).toMatchObject([
    { type: 'approval.waiting', data: { id: approval.id, runId: run.id, message: 'Größe?' } },
    { type: 'run.succeeded', timestamp: ended.endedAt, data: ended },
  ])
})

test("other events, other agents, test runs and another organization's runs are not told", async () => {
  const quiet = await listening(undefined, { events: ['run.failed'] })
  const { target, deliveries } = await listening()
  await execute(quiet.target)
  await (await startRun(await skein.scope(), { agent: target.slug, source: 'test' })).endedOrWaiting()
  const other = await skein.otherOrg()
  await other.deploy(target)
  await runsOf(other).execute(target)
  const run = await execute(target)
  expect(await quiet.deliveries()).toEqual([])
  expect(await deliveries()).toMatchObject([{ runId: run.id }])
})

test('failures are tried again later and later with the same id, then given up, and can be resent', async () => {
  let answer = { status: 503, headers: { 'retry-after': '120' } }
  const { target, path, requests, events, reaches, deliveries } = await listening(() => answer)
  const waitS = async () => (Date.parse((await deliveries())[0].nextTryAt) - Date.now()) / 1000
  const { id } = await execute(target)
  await reaches({ status: 'pending', outcome: 'HTTP 503' })
  expect(await waitS()).toSatisfy((seconds) => seconds > 65 && seconds <= 120)
  answer = { status: 307, headers: { location: '/elsewhere' } }
  await setDeliveries(id, { dueAt: 1 })
  await reaches({ tries: 2, outcome: expect.stringContaining('redirect') })
  expect(await waitS()).toSatisfy((seconds) => seconds > 200 && seconds <= 330)
  await setDeliveries(id, { dueAt: 1, tries: 9 })
  await reaches({ status: 'failed', tries: 10, nextTryAt: null })
  answer = { status: 204 }
  await skein.ok('POST', `${path}/deliveries/${id}:resend`)
  await reaches({ status: 'delivered' })
  expect(events()).toHaveLength(4)
  expect(new Set(requests.map(({ path, headers, raw }) => path + headers['webhook-id'] + raw)).size).toBe(1)
})

test('a delivery in flight when the server stops is sent after the restart', async () => {
  const { target, requests, reaches } = await listening((_, nth) => (nth === 1 ? never() : {}))
  await execute(target)
  await until(() => expect(requests).toHaveLength(1))
  await skein.restart()
  await reaches({ status: 'delivered', tries: 1 })
  expect(requests).toHaveLength(2)
})

test('410 pauses the webhook, and a private host that is not allowed gets nothing', async () => {
  const gone = await listening(() => ({ status: 410 }))
  await skein.ok('POST', `${gone.path}:test`)
  await gone.reaches({ event: 'test', status: 'failed' })
  expect((await skein.api('POST', `${gone.path}:test`)).body.code).toBe('webhook-paused')

  const { target, path, port, requests, reaches } = await listening()
  await skein.ok('PUT', path, { url: `http://localhost:${port}`, agent: target.slug })
  await execute(target)
  await reaches({ outcome: expect.stringContaining('SKEIN_ALLOW_HOSTS') })
  expect(requests).toEqual([])
})

test.runIf(skein.app().settings.databaseUrl)('two servers send each delivery once', async () => {
  const second = await startSkein({ env: { SKEIN_DATABASE_URL: skein.app().settings.databaseUrl } })
  onTestFinished(second.stop)
  const { target, events, reaches } = await listening()
  const runs = await Promise.all(Array.from({ length: 30 }, () => execute(target)))
  await reaches(...runs.map(() => ({ status: 'delivered' })))
  const told = events().map(({ data }) => data.id)
  expect(told.sort()).toEqual(runs.map(({ id }) => id).sort())
})
