import { afterAll, expect, test } from 'vitest'
import { addShop } from './support/connections.ts'
import { agent, startSkein } from './support/index.ts'
import { runsOf } from './support/runs.ts'
import { shopDocument } from './support/shop-document.ts'

const skein = await startSkein()
afterAll(skein.stop)
const { execute } = runsOf(skein)

const withPaths = (paths) => ({ document: { ...shopDocument(), paths } })
const look = { get: { operationId: 'look' } }

test('a parameter is demanded of a step only while the connection does not supply it', async () => {
  const parameters = [{ name: 'Api-Version', in: 'header', required: true }]
  const shop = await addShop(skein, withPaths({ '/orders/{order}': { ...look, parameters } }))
  const target = agent({ steps: [shop.look] })
  const refused = await skein.api('POST', '/agents:import', { agents: [target], deploy: true })
  expect(refused.body.problems.map(({ code }) => code)).toEqual(['missing-input'])

  await shop.put({ document: undefined, headers: { 'api-version': '3' } })
  await skein.deploy(target)
  expect((await execute(target)).status).toBe('succeeded')
  expect((await shop.put({ document: undefined })).body.code).toBe('breaks-caller')
})

test('an id that comes to be repeated still names the operation that agents call', async () => {
  const shop = await addShop(skein, withPaths({ '/orders/{order}': look }))
  await shop.put(withPaths({ '/archive/{order}': look, '/orders/{order}': look }))
  const { operations } = await skein.ok('GET', `/connections/${shop.name}/operations`)
  expect(operations).toEqual([
    { name: 'GET /archive/{order}', summary: 'GET /archive/{order}' },
    { name: 'look', summary: 'GET /orders/{order}' },
  ])
})
