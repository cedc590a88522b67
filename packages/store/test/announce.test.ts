import pg from 'pg'
import { describe, expect, onTestFinished, test, vi } from 'vitest'
import { openStore } from '../src/index.ts'
import { announce } from '../src/webhooks/announce.ts'
import { EndpointRepository } from '../src/webhooks/index.ts'
import { testDatabase, testStore } from './support/index.ts'
import { runSql, TEST_SERVER } from './support/postgres.js'
import { addEndpoint, deliveriesIn } from './support/webhooks.ts'

const change = (id, status, { orgId = 'org_one', agent = 'a', test = false, asked = [] } = {}) => ({
  run: { id, orgId, test },
  root: { agent, status, endedAt: status === 'running' ? null : 2 },
  asked,
})

test("an endpoint gets the events that it names, of its agent and its organization, and none of a test run's", async () => {
  const { unbound, db, other } = await testStore()
  await addEndpoint(db, 'all')
  await addEndpoint(db, 'failures', { events: '["run.failed"]' })
  await addEndpoint(db, 'only-b', { agent: 'b' })
  await addEndpoint(db, 'paused', { enabled: false })
  await addEndpoint(other, 'theirs')
  const changes = [
    change('open', 'running'),
    change('asking', 'running', { agent: 'b', asked: [{ id: 'question', askedAt: 1 }] }),
    change('good', 'succeeded'),
    change('bad', 'failed'),
    change('tried', 'failed', { test: true, asked: [{ id: 'test-question', askedAt: 1 }] }),
    change('elsewhere', 'cancelled', { orgId: other.orgId }),
  ]
  await unbound.write((tx) => announce(tx, changes))
  expect(await deliveriesIn(unbound)).toEqual([
    'all: approval.waiting question',
    'all: run.failed bad',
    'all: run.succeeded good',
    'failures: run.failed bad',
    'only-b: approval.waiting question',
    'theirs: run.cancelled elsewhere',
  ])
  expect(await db.webhookDelivery.findFirst({ where: { subject: 'question' } })).toMatchObject({
    ...{ runId: 'asking', at: 1, dueAt: 1 },
    ...{ status: 'pending', tries: 0 },
  })
})

describe.runIf(TEST_SERVER)('beside another process', () => {
  async function twoStores() {
    const database = await testDatabase()
    const [one, two] = await Promise.all([openStore(database), openStore(database)])
    for (const { close } of [one, two]) onTestFinished(close)
    const end = (id) => one.unbound.write((tx) => announce(tx, [change(id, 'failed')]))
    return { url: database.url, unbound: one.unbound, theirs: two.unbound.forOrg('org_one'), end }
  }

  test('an endpoint counts from the moment that it is added, until it is paused', async () => {
    const { unbound, theirs, end } = await twoStores()
    await end('before')
    const { id } = await addEndpoint(theirs, 'new')
    await end('between')
    await new EndpointRepository(theirs).pause(id)
    await end('after')
    expect(await deliveriesIn(unbound)).toEqual(['new: run.failed between'])
  })

  test('an endpoint that is being deleted is passed over, and fails no commit', async () => {
    const { url, unbound, theirs, end } = await twoStores()
    await addEndpoint(theirs, 'going')
    await addEndpoint(theirs, 'staying')
    const deleting = new pg.Client(url)
    await deleting.connect()
    onTestFinished(() => deleting.end())
    await deleting.query(`BEGIN; DELETE FROM "WebhookEndpoint" WHERE "name" = 'going'`)
    const ending = end('run')
    const blocked = "SELECT 1 FROM pg_stat_activity WHERE datname = current_database() AND wait_event_type = 'Lock'"
    await vi.waitFor(async () => expect((await runSql(url, blocked)).rowCount).toBe(1), { timeout: 40_000 })
    await deleting.query('COMMIT')
    await ending
    expect(await deliveriesIn(unbound)).toEqual(['staying: run.failed run'])
  })
})
