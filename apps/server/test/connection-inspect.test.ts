import { gzipSync } from 'node:zlib'
import { deleteUnusedOperationSets } from '@skein/store/connections'
import { afterAll, expect, test } from 'vitest'
import { addShop } from './support/connections.ts'
import { startSkein, unique } from './support/index.ts'
import { service } from './support/runs.ts'
import { shopDocument } from './support/shop-document.ts'

const LIMIT = 100_000
const skein = await startSkein({ env: { SKEIN_LIMIT_REQUEST_BYTES: String(LIMIT) } })
afterAll(skein.stop)
const { connections } = skein.trpc

const inspectFile = (content) =>
  connections.inspect.mutate({ settings: { kind: 'openapi' }, gzippedFile: gzipSync(content).toString('base64') })
const settings = { kind: 'openapi', baseUrl: 'http://127.0.0.1:1' }
const save = (inspected, client = skein, name = unique('shop')) =>
  client.trpc.connections.save.mutate({ name, basedOn: null, settings, inspected })

test('a save takes what was read, once, and the sweep then leaves it', async () => {
  const served = await service(() => shopDocument())
  const read = await connections.inspect.mutate({ settings: { kind: 'openapi', documentUrl: served.url } })
  expect(read).toMatchObject({ operations: 2, about: { title: 'Shop' } })
  expect(await connections.list.query()).toEqual([])

  const { name } = await save(read.id)
  expect(served.requests).toHaveLength(1)
  await expect(save(read.id)).rejects.toThrow('Read it again')

  const unsaved = await inspectFile(JSON.stringify(shopDocument()))
  await deleteUnusedOperationSets((await skein.scope()).app.unbound, Date.now() + 7_200_000)
  await expect(save(unsaved.id)).rejects.toThrow('Read it again')
  expect(await connections.operations.query({ name })).toHaveLength(2)
})

test('another organization cannot take what was read', async () => {
  const { id } = await inspectFile(JSON.stringify(shopDocument()))
  await expect(save(id, (await skein.otherOrg()).member('admin'))).rejects.toThrow('Read it again')
})

test('the limit is on the file, however much larger it is as a text in JSON', async () => {
  const padded = (size) => JSON.stringify(shopDocument()).padEnd(size, '\n')
  expect(await inspectFile(padded(LIMIT))).toMatchObject({ operations: 2 })
  await expect(inspectFile(padded(LIMIT + 1))).rejects.toThrow('requestBytes')
})

test('a byte order mark is read past, and another encoding is named as the fault', async () => {
  const text = `\uFEFF${JSON.stringify(shopDocument())}`
  expect(await inspectFile(text)).toMatchObject({ operations: 2 })
  await expect(inspectFile(Buffer.from(text, 'utf16le'))).rejects.toThrow('Save it as UTF-8')
})

test('a saved credential does not go along to a new address for the description', async () => {
  const { name } = await addShop(skein, { headers: { 'x-key': 'typed once' } })
  const other = await service(() => shopDocument())
  const moved = { kind: 'openapi', documentUrl: other.url, baseUrl: other.url, headers: { 'x-key': '[hidden]' } }
  await expect(connections.inspect.mutate({ name, settings: moved })).rejects.toThrow('not sent to another address')
  expect((await skein.api('PUT', `/connections/${name}`, moved)).status).toBe(422)
  expect(other.requests).toEqual([])
})
