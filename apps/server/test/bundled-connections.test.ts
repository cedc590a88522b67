import { afterAll, expect, test } from 'vitest'
import { effectsOf, importsInto } from './support/bundles.ts'
import { addShop } from './support/connections.ts'
import { agent, startSkein } from './support/index.ts'
import { service } from './support/runs.ts'
import { shopDocument } from './support/shop-document.ts'

const skein = await startSkein()
afterAll(skein.stop)

async function installation() {
  const org = await skein.otherOrg()
  return {
    ...org,
    ...importsInto(skein, org),
    exportOf: ({ slug }) => org.ok('GET', `/export?agents=${slug}`),
    run: ({ slug }) => org.ok('POST', `/agents/${slug}:execute`, { input: {} }),
    async setValues(url, token) {
      await org.ok('PUT', '/variables/SHOP_URL', { value: url })
      await org.ok('PUT', '/secrets/SHOP_TOKEN', { value: token })
    },
  }
}

const OWN = { baseUrl: '<<var.SHOP_URL>>', headers: { authorization: 'Bearer <<secret.SHOP_TOKEN>>' } }
const looking = (shop, field = 'receipt') =>
  agent({ steps: [shop.look], outputs: { got: `<<step.look.body.${field}>>` } })

async function staged(settings) {
  const [staging, served] = [await installation(), await service(() => ({}))]
  await staging.setValues(served.url, 'token-of-staging')
  const shop = await addShop(staging, { document: shopDocument({ servers: [{ url: served.url }] }), ...settings })
  const target = looking(shop)
  await staging.deploy({ agents: [target] })
  return { staging, served, shop, target, bundle: await staging.exportOf(target) }
}

test("a connection that names only variables and secrets is made, and calls the target's own service", async () => {
  const { served, shop, target, bundle } = await staged(OWN)
  expect(JSON.stringify(bundle)).not.toMatch(/127\.0\.0\.1|token-of-staging/)
  expect(bundle.connections).toMatchObject([{ ...OWN, description: { operations: [{ name: 'look' }] } }])

  const there = await installation()
  expect((await there.deploy(bundle)).dry.missing.map(({ name }) => name).sort()).toEqual(['SHOP_TOKEN', 'SHOP_URL'])
  const live = await service(() => ({ receipt: 'live' }))
  await there.setValues(live.url, 'token-of-production')
  const builder = await there.keyWith(['agents:read', 'agents:write', 'agents:deploy'])
  const refused = await there.deploy(bundle, builder)
  expect(refused.dry.changes.at(-1)).toMatchObject({
    effect: 'skipped',
    summary: expect.stringContaining('connections:manage'),
  })

  expect(effectsOf(await there.deploy(bundle))).toEqual({ [`connection ${shop.name}`]: 'new' })
  expect((await there.run(target)).output).toEqual({ got: 'live' })
  expect({ live: live.requests.map(({ headers }) => headers.authorization), staging: served.requests }).toEqual({
    live: ['Bearer token-of-production'],
    staging: [],
  })
  expect(effectsOf(await there.deploy(bundle, builder))).toEqual({ [`connection ${shop.name}`]: 'same' })
  expect(await there.exportOf(target)).toEqual(bundle)
})

test.each([
  ['a written address', { headers: OWN.headers }],
  ['a typed header', { ...OWN, headers: { 'x-key': 'typed-key' } }],
  ["the description's address", { ...OWN, baseUrl: undefined }],
])('settings with %s stay behind, and the export says so', async (_what, settings) => {
  const { shop, bundle } = await staged(settings)
  expect(Object.keys(bundle.connections[0])).toEqual(['name', 'kind', 'description'])
  expect(JSON.stringify(bundle)).not.toMatch(/127\.0\.0\.1|typed-key/)
  expect(bundle.leftOut).toMatchObject([{ kind: 'connection', name: shop.name }])
  expect((await (await installation()).deploy(bundle)).dry.missing).toMatchObject([
    { kind: 'connection', name: shop.name },
  ])
})

test("no connection is made whose host is not wholly the target's own", async () => {
  const [there, { url }] = [await installation(), await service(() => ({}))]
  await there.setValues(url, 'token-of-production')
  const addresses = [url, `<<var.SHOP_URL>>@${new URL(url).host}`, '<<var.SHOP_URL>>.localhost', undefined]
  for (const baseUrl of addresses) {
    const given = { name: 'shop', kind: 'openapi', ...OWN, baseUrl, document: shopDocument({ servers: [{ url }] }) }
    await there.deploy({ agents: [agent()], connections: [given] })
    expect((await there.ok('GET', '/connections')).connections).toEqual([])
  }
})

test('a connection that is here takes the operations, and keeps its address, its credentials and its other operations', async () => {
  const [there, elsewhere, live] = [
    await installation(),
    await service(() => ({})),
    await service(() => ({ id: 'live' })),
  ]
  const own = { baseUrl: undefined, headers: { 'x-key': 'key-of-production' } }
  const { paths, ...rest } = shopDocument({ servers: [{ url: live.url }] })
  const onlyRefund = { ...rest, paths: { '/orders/{order}': { post: paths['/orders/{order}'].post } } }
  const shop = await addShop(there, { ...own, document: onlyRefund })
  const target = looking(shop, 'id')
  expect((await there.deploy({ agents: [target] })).dry.missing).toMatchObject([
    { kind: 'operation', name: `${shop.name}.look` },
  ])

  const document = shopDocument({ receipt: 'id', servers: [{ url: elsewhere.url }] })
  const bundle = {
    agents: [target],
    connections: [{ name: shop.name, kind: 'openapi', baseUrl: elsewhere.url, document }],
  }
  expect((await there.push(bundle)).changes[0].summary).toBe('Adds look; leaves for the deploy refund')
  expect((await there.deploy(bundle)).changes[0].summary).toBe('Changes refund')
  expect((await there.run(target)).output).toEqual({ got: 'live' })
  expect({ live: live.requests.map(({ headers }) => headers['x-key']), elsewhere: elsewhere.requests }).toEqual({
    live: ['key-of-production'],
    elsewhere: [],
  })
})

test('an operation may change together with its callers, but not under another live agent', async () => {
  const there = await installation()
  const shop = await addShop(there)
  const [one, two] = [looking(shop), looking(shop)]
  await there.deploy({ agents: [one, two] })
  const connections = [{ name: shop.name, kind: 'openapi', document: shopDocument({ receipt: 'id' }) }]
  const mended = ({ slug }) => ({ ...looking(shop, 'id'), slug })
  expect(await there.deploy({ agents: [mended(one)], connections })).toMatchObject({
    code: 'breaks-caller',
    detail: expect.stringContaining(two.slug),
  })
  expect((await there.deploy({ agents: [mended(one), mended(two)], connections })).status).toBe(200)
})
