import { expect, test } from 'vitest'
import { api, content, object, openApiDriver, string } from './support.ts'

const { connected } = openApiDriver()

const free = { type: 'object' }
const parameters = [
  ...['tenant', 'page[size]', 'ids[]'].map((name) => ({ name, in: 'query', schema: string })),
  ...['filter', 'sort'].map((name) => ({ name, in: 'query', schema: free })),
  { name: 'page', in: 'query', style: 'deepObject', schema: free },
  { name: 'session', in: 'cookie', schema: string },
  { name: 'prefs', in: 'cookie', schema: free },
]
const schema = object({ charge: string, extra: free, meta: free })
const encoding = { extra: { style: 'form', explode: true }, meta: { style: 'deepObject' } }
const FORM = 'application/x-www-form-urlencoded'
const posting = (mediaType = FORM) =>
  connected(api({ '/a?action=list': { post: { parameters, requestBody: content(mediaType, schema, { encoding }) } } }))

test.each([
  [{ tenant: 'mine', filter: { tenant: 'other' } }, 'filter cannot send the key tenant, which belongs to tenant'],
  [{ filter: { tenant: 'other' } }, 'belongs to tenant'],
  [{ filter: { Tenant: 'other' } }, 'belongs to tenant'],
  [{ filter: { '[tenant]': 'other' } }, 'belongs to tenant'],
  [{ filter: { tenant: { ne: 'mine' } } }, 'belongs to tenant'],
  [{ filter: { ids: [1] } }, 'belongs to ids[]'],
  [{ filter: { action: 'delete' } }, 'belongs to action'],
  [{ filter: { charge: 'other' } }, 'belongs to charge'],
  [{ filter: { org: 'mine' }, sort: { org: 'other' } }, 'belongs to filter'],
  [{ page: { size: 1 } }, 'belongs to page[size]'],
  [{ prefs: { session: 'other' } }, 'belongs to session'],
  [{ body: { charge: 'mine', extra: { charge: 'other' } } }, 'body.extra cannot send the key charge'],
  [{ body: { extra: { 'meta[a]': 'other' } } }, 'belongs to meta'],
  [{ body: { extra: { tenant: 'other' } } }, 'belongs to tenant'],
  [{ body: { 'charge[]': 'other' } }, 'belongs to charge'],
  [{ body: { meta: { 'a][b': 'other' } } }, 'brackets'],
])('%j is refused unsent', async (input, cause) => {
  for (const mediaType of [FORM, 'multipart/form-data']) {
    const { call, requests } = await posting(mediaType)
    await expect(call(input)).rejects.toMatchObject({ code: 'invalid-input', message: expect.stringContaining(cause) })
    expect(requests).toEqual([])
  }
})

test('keys that stand for no other input are sent', async () => {
  const { url, body } = await (await posting()).send({
    ...{ tenant: 'mine', 'page[size]': '5', filter: { tenants: [1, 2] }, page: { after: 'x' } },
    body: { charge: 'c', extra: { note: 'n' }, meta: { charge: 'm' } },
  })
  expect(decodeURIComponent(url)).toBe('/a?action=list&tenant=mine&page[size]=5&tenants=1&tenants=2&page[after]=x')
  expect(decodeURIComponent(String(body))).toBe('charge=c&note=n&meta[charge]=m')
})

test('a matrix in the path cannot name another', async () => {
  const inPath = ['tenant', 'filter'].map((name) => ({ name, in: 'path', style: 'matrix', explode: true }))
  const { call } = await connected(api({ '/a{tenant}{filter}': { get: { parameters: inPath } } }))
  await expect(call({ tenant: 'mine', filter: { tenant: 'other' } })).rejects.toThrow('belongs to tenant')
})
