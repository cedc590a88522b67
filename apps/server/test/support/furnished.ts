import assert from 'node:assert/strict'
import { nearestPassages } from '@skein/store/knowledge'
import { searchIndex } from '@skein/store/search'
import { sendJson, serve } from '../../../../packages/connectors/test/support/scripted-model.ts'
import { memoryPorts } from '../../src/resources/memory/ports.ts'
import { requestOf } from '../../src/runs/records/request.ts'
import { formOf } from './files.ts'
import { checkBuilder, furnishBuilder } from './furnished-builder.ts'
import { checkChannels, furnishChannels } from './furnished-channels.ts'
import { checkCompany, checkRunsCounted, furnishCompany } from './furnished-company.ts'
import { settled } from './settled.ts'
import { shopDocument } from './shop-document.ts'

// Stored samples were made by `furnish`, so `checkFurnished` must go on accepting what it made in earlier releases.

const TEXT = 'Grüße \0 😀'
const PAGE = TEXT.repeat(200)
const BYTES = new Uint8Array([0, 255, 1, 128])
const noteScope = { agent: 'sample', scope: 'ann', label: 'ann' }
const order = { input: { text: TEXT }, context: { token: 'of an end user' }, sessionId: '2026-01-01T00:00:00.000Z' }
const execute = (skein) => skein.ok('POST', '/agents/sample:execute', order, { 'idempotency-key': 'once' })

/** Gives an installation one of each thing that is encrypted, indexed or paused. */
export async function furnish(skein) {
  const scope = await skein.scope()
  await skein.ok('PUT', '/secrets/TOKEN', { value: 'a secret value' })
  await skein.ok('PUT', '/models/keyed', { provider: 'openai', model: 'any', apiKey: 'a model key' })
  await skein.ok('PUT', '/mcp-servers/tools', { url: 'http://127.0.0.1:1/mcp', headers: { key: 'a header' } })
  await memoryPorts(scope, false).memory.save(noteScope, 'Likes green tea', 'first')

  await skein.ok('PUT', '/knowledge/handbook', {})
  await skein.raw('POST', '/knowledge/handbook/documents', formOf(['refunds.md', 'A refund takes five days.']))
  const { seq, collectionId } = await settled(() => scope.db.passage.findFirst(), Boolean)
  await searchIndex(scope.db).addVectors(collectionId, [{ seq, vector: [3, -4] }])
  await skein.raw('POST', '/files', formOf(['bytes.bin', BYTES]))

  await skein.deploy({
    format: 1,
    slug: 'sample',
    inputs: { text: { type: 'string' } },
    steps: [
      { name: 'before', kind: 'state', op: 'addNew', key: 'seen', value: ['<<input.text>>'] },
      { name: 'ask', kind: 'approval', message: 'Go on?', after: ['before'] },
    ],
    outputs: { seen: '<<step.before.value>>', approved: '<<step.ask.approved>>' },
  })
  assert.equal((await execute(skein)).status, 'waiting')

  await skein.deploy({
    format: 1,
    slug: 'waits',
    steps: [
      { name: 'first', kind: 'wait', event: 'go' },
      { name: 'second', kind: 'wait', event: TEXT, until: '9000-01-01', after: ['first'] },
    ],
    outputs: { early: '<<step.second.data ?? null>>' },
  })
  assert.equal((await skein.ok('POST', '/agents/waits:execute', {})).status, 'waiting')
  await skein.ok('POST', '/events', { key: TEXT, data: TEXT })

  await skein.deploy({
    format: 1,
    slug: 'pending',
    steps: [
      { name: 'fresh', kind: 'state', op: 'addNew', key: 'seen', value: [TEXT], keep: 'on-success' },
      { name: 'pause', kind: 'wait', event: 'pending', after: ['fresh'] },
      { name: 'read', kind: 'state', op: 'get', key: 'seen', after: ['pause'] },
    ],
    outputs: { seen: '<<step.read.value>>' },
  })
  assert.equal((await skein.ok('POST', '/agents/pending:execute', {})).status, 'waiting')

  await skein.deploy({
    format: 1,
    slug: 'large',
    inputs: { page: { type: 'string' } },
    steps: [
      { name: 'twice', kind: 'transform', value: { pages: ['<<input.page>>', '<<input.page>>!'] } },
      { name: 'pause', kind: 'wait', event: 'large', after: ['twice'] },
    ],
    outputs: { pages: '<<step.twice.pages>>', sent: '<<step.pause.data>>' },
  })
  assert.equal((await skein.ok('POST', '/agents/large:execute', { input: { page: PAGE } })).status, 'waiting')

  await skein.ok('PUT', '/variables/GREETING', { value: TEXT })
  await skein.deploy({
    format: 1,
    slug: 'greets',
    steps: [
      {
        name: 'each',
        kind: 'group',
        forEach: { in: [1] },
        steps: [{ name: 'pause', kind: 'wait', event: 'greet', if: { left: '<<item>>', op: 'eq', right: 1 } }],
        outputs: { text: '<<var.GREETING>>' },
      },
    ],
    outputs: { text: '<<step.each.items | pluck("text") | first>>' },
  })
  assert.equal((await skein.ok('POST', '/agents/greets:execute', {})).status, 'waiting')
  await skein.ok('PUT', '/variables/GREETING', { value: `${TEXT}!` })

  await skein.ok('PUT', '/connections/shop', {
    kind: 'openapi',
    document: shopDocument(),
    headers: { key: 'a shop key' },
  })
  await furnishChannels(skein, TEXT)
  await furnishCompany(skein)
  await furnishBuilder(skein)
}

/** Uses each of those things, which ends the paused run. */
export async function checkFurnished(skein) {
  const scope = await skein.scope()
  assert.equal((await scope.app.secrets.valuesOf(scope)).get('TOKEN'), 'a secret value')
  assert.equal((await scope.app.models.configOf(scope, 'keyed')).apiKey, 'a model key')
  assert.deepEqual((await scope.app.mcpServers.byName.get(scope)).get('tools').settings().headers, { key: 'a header' })

  const { memory } = memoryPorts(scope, false)
  await memory.save(noteScope, 'Drinks tea at five', 'second')
  assert.equal((await memory.search(noteScope, 'teas')).length, 2)

  const { passages } = await skein.ok('POST', '/knowledge/handbook:search', { query: 'refunded' })
  assert.equal(passages[0].source, 'refunds.md')
  const [near] = await nearestPassages(scope.db, (await scope.db.collection.findFirst()).id, [6, -8], 1)
  assert.ok(Math.abs(near.score - 1) < 1e-6)
  const file = await scope.db.file.findFirst({ where: { name: 'bytes.bin' } })
  assert.deepEqual(new Uint8Array(await (await skein.raw('GET', `/files/${file.id}`)).arrayBuffer()), BYTES)

  const { id: runId } = await scope.db.run.findFirst({ where: { agent: 'sample' } })
  const { id, waitingOn } = await execute(skein)
  assert.equal(id, runId)
  const { context, sessionId } = await requestOf(scope, id)
  assert.deepEqual([context, sessionId], [order.context, order.sessionId])
  await skein.ok('POST', `/approvals/${waitingOn[0].id}:decide`, { approved: true })
  const run = await settled(
    () => skein.ok('GET', `/runs/${id}`),
    ({ endedAt }) => endedAt,
  )
  assert.deepEqual(run.output, { seen: [TEXT], approved: true })

  async function checkWoken(agent, event, output) {
    const waiting = await scope.db.run.findFirst({ where: { agent } })
    if (!waiting) return
    await skein.ok('POST', '/events', event)
    const woken = await settled(
      () => skein.ok('GET', `/runs/${waiting.id}`),
      ({ endedAt }) => endedAt,
    )
    assert.deepEqual(woken.output, output)
  }
  // Samples before format 0004 lack the first of these, those before 0005 the second, and those before 0006 the third.
  await checkWoken('waits', { key: 'go' }, { early: TEXT })
  await checkWoken('large', { key: 'large', data: PAGE }, { pages: [PAGE, `${PAGE}!`], sent: PAGE })
  await checkWoken('pending', { key: 'pending' }, { seen: [TEXT] })
  // Samples before format 0006 have no variables.
  await checkWoken('greets', { key: 'greet' }, { text: TEXT })
  if (await scope.db.run.findFirst({ where: { agent: 'greets' } }))
    assert.equal((await skein.ok('GET', '/variables')).variables[0].value, `${TEXT}!`)
  // Samples before format 0007 have no connections.
  if (await scope.db.connection.findFirst()) await checkConnection(skein, scope)
  // Samples before format 0008 have no page and no link.
  if (await scope.db.run.findFirst({ where: { agent: 'chat' } })) await checkChannels(skein, TEXT)
  // Samples before format 0009 have no usage, which is counted as they open.
  if (await scope.db.run.findFirst({ where: { agent: 'priced' } })) await checkCompany(skein)
  // Samples before format 0010 have no proposal.
  if (await scope.db.proposal.findFirst()) await checkBuilder(skein)
  await checkRunsCounted(skein)
}

/** Calls an operation as it was stored, with no new import. */
async function checkConnection(skein, scope) {
  assert.deepEqual((await scope.app.connections.saved.get(scope)).get('shop').settings().headers, { key: 'a shop key' })
  const shop = await serve((_request, response) => sendJson(response, 200, { receipt: 'r-1' }))
  try {
    await skein.ok('PUT', '/connections/shop', { kind: 'openapi', baseUrl: shop.url })
    const input = { order: 'a/b', body: { cents: 5 } }
    const steps = [{ name: 'pay', kind: 'action', connection: 'shop', operation: 'refund', input }]
    await skein.deploy({ format: 1, slug: 'refunds', steps, outputs: { v: '<<step.pay.body.receipt>>' } })
    assert.deepEqual((await skein.ok('POST', '/agents/refunds:execute', {})).output, { v: 'r-1' })
    assert.deepEqual([shop.requests[0].path, shop.requests[0].body], ['/orders/a%2Fb', input.body])
  } finally {
    await shop.close()
  }
}
