import { mcpServer } from '@skein/connectors/mcp-stand-in'
import { afterAll, describe, expect, onTestFinished, test } from 'vitest'
import { lacks, startMysql, startPostgres } from '../../../../packages/connectors/test/support/databases.ts'
import { connectBuilder } from '../support/builder.ts'
import { agent, startSkein, unique } from '../support/index.ts'
import { knowledgeOf } from '../support/knowledge.ts'
import { runsOf } from '../support/runs.ts'
import { shopDocument } from '../support/shop-document.ts'

const skein = await startSkein()
afterAll(skein.stop)

const NOWHERE = 'http://127.0.0.1:1'
const HIDDEN = 'never-shown-0123456789'
const refunds = {
  format: 1,
  slug: 'refunds',
  description: 'Decides whether an order is paid back',
  inputs: {
    order: { type: 'string', description: 'Its number' },
    speed: { type: 'string', enum: ['slow', 'fast'], default: 'slow' },
  },
  outputs: { order: '<<input.order>>' },
}
await skein.deploy(refunds)
await skein.ok('POST', '/agents:import', { agents: [{ format: 1, slug: 'sketch', outputs: { n: '<<step.gone.n>>' } }] })
await skein.ok('PUT', '/secrets/SHOP_TOKEN', { value: HIDDEN })
await skein.ok('PUT', '/variables/limits', { value: { refund: 50, teams: ['a'] } })
await skein.ok('PUT', '/knowledge/handbook', {})
const price = { inputPerMTok: 1, outputPerMTok: 2 }
await skein.ok('PUT', '/models/small', {
  provider: 'openai-compatible',
  model: 'tiny',
  baseUrl: NOWHERE,
  apiKey: HIDDEN,
  price,
})
await skein.ok('PUT', '/connections/shop', {
  kind: 'openapi',
  document: shopDocument(),
  baseUrl: NOWHERE,
  headers: { key: HIDDEN },
})

const search = async (args, who) => (await connectBuilder(skein, who)).call('search_catalog', args)
const keyWith = async (options) => skein.trpc.keys.create.mutate({ name: unique('key'), ...options })

test('without a query it is an overview of every kind', async () => {
  expect(await search({})).toEqual({
    agent: {
      refunds:
        '{ order: string, speed: ("slow" | "fast")? } → { order: string }; deployed as revision 1. Decides whether an order is paid back',
      sketch: '{} → { n: any }; never deployed, and its draft has errors.',
    },
    model: {
      simulated: expect.stringContaining('makes up its answers'),
      small: 'openai-compatible tiny; $1 in and $2 out per million tokens',
    },
    connection: { shop: expect.stringMatching(/^openapi, Shop; operations: (look, refund|refund, look)$/) },
    mcpServer: 'none',
    knowledge: { handbook: '0 documents; searched by words' },
    variable: { limits: '{ refund: integer, teams: string[] }' },
    secret: { SHOP_TOKEN: '<<secret.SHOP_TOKEN>>' },
    notes: [expect.stringContaining('connection’s name')],
  })
})

test('words find things of every kind, and a kind keeps to one', async () => {
  const found = await search({ query: 'refunding orders' })
  expect(Object.keys(found.agent)).toEqual(['refunds'])
  expect(found.operation).toEqual({
    'shop refund': expect.stringMatching(
      /^\{ order: string, body: \{ cents: integer \} \} → .*receipt: string.*changes something/,
    ),
  })
  expect(Object.keys(await search({ query: 'refund', kind: 'agent' }))).toEqual(['agent'])
  expect(await search({ query: 'zebra' })).toEqual({ notes: [expect.stringContaining('Nothing was found')] })
})

test('an exact name gives details', async () => {
  expect((await search({ query: 'refunds' })).agent.refunds).toEqual({
    description: refunds.description,
    state: 'deployed as revision 1',
    inputs: { order: 'string; Its number', speed: '("slow" | "fast")? = "slow"' },
    outputs: { order: 'string' },
  })
  expect((await search({ query: 'var.limits' })).variable.limits.valueAsJson).toBe('{"refund":50,"teams":["a"]}')
  expect(Object.keys((await search({ query: 'shop', kind: 'connection' })).operation)).toHaveLength(2)
  for (const query of ['look', 'shop look', 'shop.look']) {
    const { operation } = await search({ query })
    expect(operation['shop look']).toMatchObject({
      operation: 'look',
      effect: 'only reads',
      input: { order: 'string' },
    })
  }
})

test('a collection is shown with the names of its documents', async () => {
  const org = await skein.otherOrg()
  const collection = await knowledgeOf(org).collection()
  await collection.add(['returns.md', 'Tea may be returned.'])
  await collection.settled()
  const { knowledge } = await search({ query: collection.name }, { org: org.slug, key: org.key })
  expect(knowledge[collection.name]).toEqual({ has: '1 document; searched by words', newest: ['returns.md'] })
})

test('no result holds a credential or an address', async () => {
  const builder = await connectBuilder(skein)
  for (const query of ['', 'shop', 'shop refund', 'small', 'SHOP_TOKEN'])
    expect(await builder.text('search_catalog', { query })).not.toMatch(new RegExp(`${HIDDEN}|127\\.0\\.0\\.1`))
})

test('a key for some agents sees only those, and another organization nothing', async () => {
  const key = await keyWith({ agents: ['sketch'], rights: ['agents:read'] })
  expect(await search({}, key)).toEqual({ agent: { sketch: expect.any(String) }, notes: [expect.any(String)] })
  expect(await search({ query: 'refunds' }, key)).toEqual({ notes: [expect.stringContaining('some agents')] })
  const other = await skein.otherOrg()
  expect(await search({}, { org: other.slug, key: other.key })).toMatchObject({ agent: 'none', connection: 'none' })
})

test('an MCP server’s tools are operations', async () => {
  const inputSchema = { type: 'object', properties: { id: { type: 'integer' } }, required: ['id'] }
  const server = await mcpServer({ find: { description: 'Finds a ticket', inputSchema, run: () => ({ content: [] }) } })
  onTestFinished(server.close)
  await skein.ok('PUT', '/mcp-servers/tickets', { url: server.url })
  const found = await search({ query: 'tickets', kind: 'mcpServer' })
  expect(found).toMatchObject({
    mcpServer: { tickets: expect.any(String) },
    operation: { 'tickets find': expect.stringContaining('{ id: integer } →') },
  })
})

test('it stays small with 1,000 agents and 10,000 operations', { timeout: 120_000 }, async () => {
  const other = await skein.otherOrg()
  const inputs = Object.fromEntries(Array.from({ length: 60 }, (_, i) => [`field${i}`, { type: 'string' }]))
  const agents = Array.from({ length: 1000 }, (_, i) => ({
    format: 1,
    slug: `report-${i}`,
    description: 'Makes a report. '.repeat(50),
    ...(i % 100 === 0 && { inputs }),
  }))
  await other.ok('POST', '/agents:import', { agents })
  const paths = Array.from({ length: 10_000 }, (_, i) => [
    `/reports/${i}`,
    { get: { operationId: `report${i}`, summary: `Read report ${i}`, responses: {} } },
  ])
  const document = { openapi: '3.0.3', info: { title: 'Big', version: '1' }, paths: Object.fromEntries(paths) }
  await other.ok('PUT', '/connections/big', { kind: 'openapi', baseUrl: NOWHERE, document })
  const builder = await connectBuilder(skein, { org: other.slug, key: other.key })
  for (const args of [{}, { query: 'report' }, { query: 'big' }, { kind: 'agent' }, { kind: 'operation' }]) {
    const text = await builder.text('search_catalog', args)
    expect(text.length).toBeLessThan(6000)
    expect(text).toMatch(/\d{3,} more/)
  }
  const { agent: found } = await builder.call('search_catalog', { query: 'report-700' })
  expect(found['report-700'].inputs).toMatchObject({ field0: 'string', '…': '20 more' })
  const { operation } = await builder.call('search_catalog', { query: 'report9999' })
  expect(Object.values(operation)[0]).toMatchObject({ connection: 'big', operation: 'report9999' })
})

describe.each([
  ['postgres', 'initdb', startPostgres, 'id integer (has a default), day date, room integer, note text?'],
  ['mysql', 'mysqld', startMysql, 'id bigint unsigned (has a default), day date, room int, note text?'],
])('a %s database', (kind, program, start, columns) => {
  test.skipIf(lacks(program))('tells its tables to a caller who may test drafts', { timeout: 120_000 }, async () => {
    const database = await start()
    onTestFinished(() => database.remove())
    await skein.ok('PUT', `/connections/${kind}-db`, { kind, url: database.url })
    const query =
      'create table visits (id serial, day date not null, room integer not null, note text, primary key (day, room), unique (room, id))'
    const maker = agent({ steps: [{ name: 'make', kind: 'sql', connection: `${kind}-db`, query }] })
    await skein.deploy(maker)
    await runsOf(skein).execute(maker, {})

    const table = {
      [`${kind}-db visits`]: `${columns}; primary key (day, room); ${kind === 'mysql' ? 'unique (id); ' : ''}unique (room, id)`,
    }
    expect((await search({ query: `${kind}-db` })).table).toEqual(table)
    expect((await search({ query: 'note', kind: 'table' })).table).toEqual(table)
    const refused = await search({ query: `${kind}-db`, kind: 'table' }, await keyWith({ rights: ['agents:read'] }))
    expect(refused.table).toBeUndefined()
    expect(refused.notes[0]).toMatch(/may test drafts/)
  })
})

test('a database that is down says so', async () => {
  await skein.ok('PUT', '/connections/down', { kind: 'postgres', url: `postgres://me:${HIDDEN}@127.0.0.1:1/db` })
  const { connection, notes } = await search({ query: 'down' })
  expect(connection).toEqual({ down: 'PostgreSQL database; for sql steps' })
  expect(notes).toEqual([expect.stringMatching(/^down did not list its tables/)])
  expect(notes[0]).not.toContain(HIDDEN)
})
