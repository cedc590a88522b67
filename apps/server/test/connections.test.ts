import { DEFAULT_LIMITS } from '@skein/flow'
import { deleteUnusedOperationSets } from '@skein/store/connections'
import { afterAll, describe, expect, onTestFinished, test } from 'vitest'
import { sendJson, serve } from '../../../packages/connectors/test/support/scripted-model.ts'
import { listConnections } from '../src/resources/connections/service.ts'
import { addShop } from './support/connections.ts'
import { evalsOf } from './support/evals.ts'
import { agent, startSkein, unique } from './support/index.ts'
import { call, gate, runsOf, service } from './support/runs.ts'
import { shopDocument } from './support/shop-document.ts'

const skein = await startSkein()
afterAll(skein.stop)
const { execute, ended, decide } = runsOf(skein)

const refunding = (shop, more = {}) =>
  agent({ steps: [shop.refund], outputs: { v: '<<step.refund.body.receipt>>' }, ...more })
async function deployed(document) {
  await skein.deploy(document)
  return document
}
const listed = async ({ name }) => (await skein.ok('GET', '/connections')).connections.find((one) => one.name === name)
const refusal = (status, code) => ({ status, body: { code } })
const tryDeploy = (...agents) => skein.api('POST', '/agents:import', { agents, deploy: true })

test('a connection lists its operations and its users, and stays while a live agent needs it', async () => {
  const shop = await addShop(skein)
  const target = await deployed(refunding(shop))
  expect(shop.saved).toEqual({
    name: shop.name,
    kind: 'openapi',
    operations: 2,
    warnings: [],
    settings: { kind: 'openapi', baseUrl: shop.url },
  })
  expect((await skein.ok('GET', `/connections/${shop.name}/operations`)).operations).toContainEqual({
    name: 'refund',
    summary: 'Refund an order',
  })
  expect((await listed(shop)).usedBy).toEqual([{ slug: target.slug, live: true }])
  expect(await skein.api('DELETE', `/connections/${shop.name}`)).toMatchObject(refusal(409, 'in-use'))

  await skein.deploy({ format: 1, slug: target.slug })
  await skein.ok('DELETE', `/connections/${shop.name}`)
  expect((await execute({ slug: `${target.slug}/1` })).error).toMatchObject({ code: 'connection-error' })
  expect(await tryDeploy(refunding(shop))).toMatchObject(refusal(422, 'unknown-connection'))
})

describe('the last test', () => {
  const runTest = ({ name }) => skein.api('POST', `/connections/${name}:test`)

  test('is listed with its time, changes nothing else, and is dropped by a save', async () => {
    const shop = await addShop(skein)
    const read = async () => (await listConnections(await skein.scope())).find(({ name }) => name === shop.name)
    const before = await read()
    const { message } = (await runTest(shop)).body
    const lastTest = { outcome: 'unverified', message, testedAt: expect.stringMatching(/^\d{4}-.*Z$/) }
    await skein.app().connections.saved.forget(await skein.scope())
    expect(await read()).toEqual({ ...before, lastTest })
    expect((await listed(shop)).lastTest).toEqual(lastTest)
    await shop.put()
    expect((await listed(shop)).lastTest).toBeNull()
  })

  test('keeps the cause of a failure, without the credentials that the service repeats', async () => {
    const echo = await serve(({ headers }, response) => sendJson(response, 401, { no: [headers.a, headers.b] }))
    onTestFinished(echo.close)
    await skein.ok('PUT', '/secrets/ECHOED', { value: 'the-stored-key' })
    onTestFinished(() => skein.ok('DELETE', '/secrets/ECHOED'))
    const headers = { a: 'Bearer the-typed-key', b: '<<secret.ECHOED>>' }
    const paths = { '/me': { get: { responses: {} } } }
    const shop = await addShop(skein, { baseUrl: echo.url, headers, document: { ...shopDocument(), paths } })
    await runTest(shop)
    const { outcome, message } = (await listed(shop)).lastTest
    expect({ outcome, message }).toEqual({
      outcome: 'failed',
      message: expect.stringMatching(/refused.*secret ECHOED/s),
    })
    expect(message).not.toMatch(/the-(typed|stored)-key/)
  })

  test('is not kept for settings that were saved while it ran', async () => {
    const [{ opened, open }, asked] = [gate(), gate()]
    const shop = await addShop(skein, {}, () => {
      asked.open()
      return opened
    })
    const running = runTest(shop)
    await asked.opened
    await shop.put()
    open()
    expect((await running).status).toBe(200)
    expect((await listed(shop)).lastTest).toBeNull()
  })
})

test('connections and MCP servers share their names', async () => {
  const [shop, server] = [await addShop(skein), unique('server')]
  await skein.ok('PUT', `/mcp-servers/${server}`, { url: shop.url })
  expect(await skein.api('PUT', `/mcp-servers/${shop.name}`, { url: shop.url })).toMatchObject(
    refusal(409, 'already-exists'),
  )
  const settings = { kind: 'smtp', url: 'smtp://127.0.0.1:1', from: 'a@example.com' }
  expect(await skein.api('PUT', `/connections/${server}`, settings)).toMatchObject(refusal(409, 'already-exists'))
})

describe('a change', () => {
  test('that would break a live agent, or its caller, is refused and changes nothing', async () => {
    const shop = await addShop(skein)
    const inner = refunding(shop, { outputs: { reply: '<<step.refund.body>>' } })
    const outer = agent({ steps: [call('paid', inner)], outputs: { v: '<<step.paid.reply.receipt>>' } })
    await skein.deploy(inner, outer)
    const brokenBy = async (settings) => {
      const { status, body } = await skein.api('PUT', `/connections/${shop.name}`, settings)
      return [status, body.code, body.problems?.map(({ agent }) => agent)]
    }
    const api = (document) => ({ kind: 'openapi', document, baseUrl: shop.url })
    expect(await brokenBy(api(shopDocument({ receipt: 'renamed' })))).toEqual([409, 'breaks-caller', [outer.slug]])
    expect(await brokenBy({ kind: 'postgres', url: 'postgres://127.0.0.1:1/shop' })).toEqual([
      409,
      'breaks-caller',
      [inner.slug],
    ])
    expect((await execute(outer)).output).toEqual({ v: 'r-1' })
  })

  test('and a deploy that each would break the other never both succeed', async () => {
    const shop = await addShop(skein)
    const answers = await Promise.all([
      shop.put({ document: shopDocument({ receipt: 'renamed' }) }),
      tryDeploy(refunding(shop)),
    ])
    expect(answers.filter(({ status }) => status === 200)).toHaveLength(1)
  })

  test('with no description keeps the operations, and a new connection needs one', async () => {
    const shop = await addShop(skein)
    expect((await shop.put({ document: undefined, headers: { accept: 'text/csv' } })).body.operations).toBe(2)
    const { body } = await skein.api('PUT', `/connections/${unique('new')}`, { kind: 'openapi' })
    expect(body.problems).toMatchObject([{ field: 'document', message: 'Give document or documentUrl' }])
  })

  test('counts for a run that waits', async () => {
    const shop = await addShop(skein, { headers: { key: 'the-old-key' } })
    const steps = [
      { name: 'ask', kind: 'approval', message: 'Pay?' },
      { ...shop.refund, when: 'ask.approved' },
    ]
    const run = await execute(await deployed(agent({ steps })))
    await shop.put({ headers: { key: 'the-new-key' } })
    await decide(run.waitingOn[0], { approved: true })
    await ended(run)
    expect(shop.requests[0].headers.key).toBe('the-new-key')
  })

  test('leaves the replaced operations for an hour, and then only the current ones', async () => {
    const other = await skein.otherOrg()
    const shop = await addShop(other)
    await shop.put()
    const { db } = await skein.scope(other.key)
    const leftAfter = async (ms) => {
      await deleteUnusedOperationSets(skein.app().unbound, Date.now() + ms)
      return [await db.operationSet.count(), await db.operation.count()]
    }
    expect([await leftAfter(0), await leftAfter(3_700_000)]).toEqual([
      [2, 4],
      [1, 2],
    ])
    await other.deploy(refunding(shop))
  })
})

describe('a typed credential', () => {
  const KEY = 'typed-into-the-settings'
  const headers = { 'x-api-key': KEY }

  test('is in no answer, no row and no trace', async () => {
    const shop = await addShop(skein, { headers }, (request) => ({ receipt: request.headers['x-api-key'] }))
    const run = await execute(await deployed(refunding(shop)))
    expect(run).toMatchObject({ output: { v: '[header x-api-key]' }, warnings: [{ code: 'value-hidden' }] })
    const { db } = await skein.scope()
    const seen = [
      shop.saved,
      await listed(shop),
      await skein.ok('GET', `/runs/${run.id}/trace`),
      await skein.ok('GET', '/audit'),
      await db.connection.findMany(),
    ]
    expect(JSON.stringify(seen)).not.toContain(KEY)
  })

  test('is kept when [hidden] comes back, but never for another address', async () => {
    const [shop, elsewhere] = [await addShop(skein, { headers }), await service()]
    const shown = shop.saved.settings
    await skein.ok('PUT', `/connections/${shop.name}`, shown)
    await execute(await deployed(refunding(shop)))
    expect(shop.requests[0].headers['x-api-key']).toBe(KEY)

    const retype = [{ field: 'headers.x-api-key', message: expect.stringContaining('Type it again') }]
    expect((await shop.put({ ...shown, baseUrl: elsewhere.url })).body.problems).toMatchObject(retype)
    const moving = {
      ...shown,
      baseUrl: elsewhere.url,
      document: undefined,
      documentUrl: `${elsewhere.url}/openapi.json`,
    }
    expect((await shop.put(moving)).body.problems).toMatchObject(retype)
    const byDocument = (url) => ({ baseUrl: undefined, document: shopDocument({ servers: [{ url }] }) })
    await shop.put(byDocument(shop.url))
    expect((await shop.put({ ...shown, ...byDocument(elsewhere.url) })).body.problems).toMatchObject(retype)
    expect(elsewhere.requests).toEqual([])
  })
})

describe('references in the settings', () => {
  test('are filled from secrets, variables and context, which then list the connection', async () => {
    const served = await service(() => ({ receipt: 'r-1' }))
    await skein.ok('PUT', '/variables/SHOP_URL', { value: served.url })
    const headers = { authorization: 'Bearer <<secret.SHOP_KEY>>', user: '<<context.user>>' }
    const shop = await addShop(skein, { baseUrl: '<<var.SHOP_URL>>', headers })
    const target = refunding(shop)
    expect((await tryDeploy(target)).body.warnings).toMatchObject([{ code: 'unknown-secret', severity: 'warning' }])

    await skein.ok('PUT', '/secrets/SHOP_KEY', { value: 'a-long-enough-key' })
    await execute(target, {}, { context: { user: 'u-7' } })
    expect(served.requests[0].headers).toMatchObject({ authorization: 'Bearer a-long-enough-key', user: 'u-7' })
    const users = { connections: [shop.name], usedBy: [{ slug: target.slug, live: true }] }
    expect((await skein.ok('GET', '/secrets')).secrets).toMatchObject([users])
    expect(await skein.api('DELETE', '/variables/SHOP_URL')).toMatchObject(refusal(409, 'in-use'))
    expect(await skein.api('PUT', '/variables/SHOP_URL', { value: 'no address' })).toMatchObject(
      refusal(409, 'breaks-caller'),
    )
  })

  test.each(['<<input.url>>', '<<context.url>>', '<<var.MISSING>>'])('%s is refused as an address', async (baseUrl) =>
    expect((await addShop(skein, { baseUrl })).saved.problems).toMatchObject([{ field: 'baseUrl' }]),
  )
})

test('a write whose reply is too large is not sent again, by an action or by an http step', async () => {
  const shop = await addShop(skein, {}, () => ({ receipt: 'x'.repeat(DEFAULT_LIMITS.resultBytes) }))
  const retry = { attempts: 3, backoffMs: 0 }
  for (const step of [shop.refund, { name: 'post', kind: 'http', method: 'POST', url: shop.url }]) {
    const run = await execute(await deployed(agent({ steps: [{ ...step, retry }] })))
    expect(run.error.code).toBe('limit-exceeded')
    expect(await skein.api('POST', `/runs/${run.id}:replay`, {})).toMatchObject(refusal(409, 'unanswered-call'))
  }
  expect(shop.requests).toHaveLength(2)
})

test('limits.allowedHosts binds a call', async () => {
  const shop = await addShop(skein)
  const run = await execute(await deployed(refunding(shop, { limits: { allowedHosts: ['shop.example.com'] } })))
  expect([run.error.code, shop.requests]).toEqual(['host-not-allowed', []])
})

test('a re-run lists the write and not the read, and an evaluation takes the write from its case', async () => {
  const shop = await addShop(skein)
  const target = await deployed(
    refunding(shop, {
      steps: [shop.look, { ...shop.refund, input: { ...shop.refund.input, order: '<<step.look.body.receipt>>' } }],
    }),
  )
  const { id } = await execute(target)
  const { effects } = await skein.trpc.replay.preview.query({ runId: id, from: ['look'] })
  expect(effects).toMatchObject([{ path: ['refund'], description: `refund on ${shop.name}` }])

  const supplied = {
    input: {},
    expected: { v: 'given' },
    effects: { refund: { status: 200, body: { receipt: 'given' } } },
  }
  await evalsOf(skein).put(target, [supplied])
  expect(await evalsOf(skein).evaluate(target)).toMatchObject({ passed: 1 })
  expect(shop.requests.filter(({ body }) => body)).toHaveLength(1)
})

test("the editor's catalog holds no operation, and it gets those that it asks for", async () => {
  const shop = await addShop(skein)
  await deployed(refunding(shop))
  expect((await skein.trpc.agents.catalog.query()).connections[shop.name].operations).toEqual({})
  const wanted = ['look', 'refnd'].map((operation) => ({ name: shop.name, operation }))
  const { operations, lacks } = (await skein.trpc.connections.known.query({ wanted }))[shop.name]
  expect([Object.keys(operations), lacks]).toEqual([['look'], { refnd: 'refund' }])
})
