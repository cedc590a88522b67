import { afterAll, expect, test } from 'vitest'
import { replying } from '../../../packages/connectors/test/support/web.ts'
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

const string = { type: 'string' }
const posting = (mediaType, properties) =>
  withPaths({ '/a': { post: { requestBody: { content: { [mediaType]: { schema: { properties } } } } } } })
const sending = (shop, body, inputs = {}) =>
  agent({
    inputs,
    steps: [{ name: 'a', kind: 'action', connection: shop.name, operation: 'POST /a', input: { body } }],
  })
async function problemsOf(target) {
  const { body } = await skein.api('POST', '/agents:import', { agents: [target], deploy: true })
  return (body.problems ?? []).map(({ code }) => code)
}

test('a field that the empty text clears is checked as its other type', async () => {
  const address = { anyOf: [{ properties: { city: string } }, { enum: [''] }] }
  const { url: baseUrl, requests } = await replying('application/json', '{}')
  const shop = await addShop(skein, { baseUrl, ...posting('application/x-www-form-urlencoded', { address }) })
  expect(await problemsOf(sending(shop, { address: { citty: 'x' } }))).toEqual(['unknown-field'])
  expect(await problemsOf(sending(shop, { address: 5 }))).toEqual(['type-mismatch'])
  expect(await problemsOf(sending(shop, { address: 'x' }))).toEqual(['type-mismatch'])
  const clearing = sending(shop, { address: '' })
  await skein.deploy(clearing)
  await execute(clearing)
  expect(String(requests[0].body)).toBe('address=')
})

test('a file in a text field goes as its bytes in multipart, and is refused elsewhere', async () => {
  const form = new FormData()
  form.append('file', new File(['the bytes'], 'a.txt'))
  const file = await (await skein.raw('POST', '/files', form)).json()
  const { url: baseUrl, requests } = await replying('application/json', '{}')
  const [typed, untyped] = [{ f: { type: 'file' } }, { f: { type: 'any' } }]
  const multipart = await addShop(skein, { baseUrl, ...posting('multipart/form-data', { file: string }) })
  const upload = sending(multipart, { file: '<<input.f>>' }, typed)
  await skein.deploy(upload)
  await execute(upload, { f: file.id })
  expect(String(requests[0].body)).toMatch(/name="file"; filename="a.txt".*the bytes/s)

  const json = await addShop(skein, posting('application/json', { file: string }))
  expect(await problemsOf(sending(json, { file: '<<input.f>>' }, typed))).toEqual(['type-mismatch'])
  const unforeseen = sending(json, { file: '<<input.f>>' }, untyped)
  await skein.deploy(unforeseen)
  expect((await execute(unforeseen, { f: file })).error.message).toContain('body.file must be a string, not a file')
})

test('files of a description that were not read are a warning, in the answer and in the list', async () => {
  const shop = await addShop(skein, withPaths({ '/a': look }))
  expect((await shop.put(withPaths({ '/a': look }))).body.warnings).toEqual([])
  const { body } = await shop.put(withPaths({ '/a': look, '/b': { $ref: 'b.yaml' } }))
  expect(body.warnings).toEqual([expect.stringContaining('a file that was not read')])
  const { connections } = await skein.ok('GET', '/connections')
  expect(connections.find(({ name }) => name === shop.name).warnings).toEqual(body.warnings)
})
