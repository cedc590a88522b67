import { describe, expect, test } from 'vitest'
import { replying, service } from '../../support/web.ts'
import { api, content, imported, integer, object, openApiDriver, operationsOf, string } from './support.ts'

const { driver, callOf } = openApiDriver()

const replies = (schema) => ({ responses: { 200: content('application/json', schema) } })
const bodyOf = ({ operation }) => operation.result.fields.body

const YAML = `swagger: 2.0
info: { title: Shop, version: 1.0 }
host: shop.example
basePath: /v1
schemes: [http, https]
x-shared: &shared
  responses:
    200: { schema: { properties: { day: { enum: [2024-01-01, no] } } } }
paths:
  /orders:
    get:
      <<: *shared
      operationId: 404
`

test.each([
  ['as it is', YAML],
  ['from Windows', `\uFEFF---\r\n${YAML.replaceAll('\n', '\r\n')}`],
])('YAML is read %s', async (_, text) => {
  const { about, stored } = await imported(text)
  expect([about.server, stored[0].operation.name]).toEqual(['https://shop.example/v1', '404'])
  expect(bodyOf(stored[0]).fields.day.enum).toEqual(['2024-01-01', 'no'])
})

test.each([
  ['', 'is empty'],
  ['<!DOCTYPE html><title>Docs</title>', 'a web page'],
  ['Not found', 'plain text'],
  ['{"openapi": "3.0.0", "paths": {', 'not valid JSON'],
  ['openapi: 3.0.0\npaths: [\n a: : }', 'not valid YAML'],
  [{ info: {}, item: [] }, 'a Postman collection'],
  [{ asyncapi: '2.0.0' }, 'AsyncAPI'],
  [{ swaggerVersion: '1.2' }, 'is in Swagger 1.2'],
  [api({ '/a': { $ref: 'a.yaml' } }), 'in other files'],
])('%j is refused with what it is', async (document, message) => {
  await expect(imported(document)).rejects.toThrow(message)
})

test('the index tells what an operation is, and whether it may be repeated', async () => {
  const post = { tags: ['Money'], description: '<p>Refunds a charge. It takes days.</p>' }
  const { index } = await imported(
    api({ '/refunds': { post, get: {}, put: {}, parameters: [] }, 'x-note': { get: {} } }),
  )
  expect(index.map(({ effect }) => effect)).toEqual(['once', 'none', 'repeatable'])
  expect(index[0]).toMatchObject({
    name: 'POST /refunds',
    hint: 'POST /refunds',
    summary: 'Refunds a charge.',
    words: 'Money It takes days.',
  })
})

test('a repeated id stays with the operation that had it', async () => {
  const item = { get: { operationId: 'list' } }
  const before = await imported(api({ '/b': item, '/c': item }))
  const after = await imported(api({ '/a': item, '/b': item, '/c': item }), { earlier: before.index })
  expect(before.index.map(({ name }) => name)).toEqual(['list', 'GET /c'])
  expect(after.index.map(({ name }) => name)).toEqual(['GET /a', 'list', 'GET /c'])
})

test.each([
  ['JSON or nothing', { 200: content('application/json', integer), 204: {} }, { ...integer, nullable: true }],
  ['only a default', { default: content('application/vnd.a+json', integer) }, integer],
  ['only failures', { 404: content('application/json', integer) }, { type: 'any' }],
  ['a PDF', { 200: content('application/pdf', undefined) }, { type: 'file' }],
  ['CSV', { 200: content('text/csv', { ...string, format: 'binary' }) }, string],
])('a reply of %s is typed', async (_, responses, type) => {
  expect(bodyOf((await imported(api({ '/a': { get: { responses } } }))).stored[0])).toEqual(type)
})

test('about names the servers and the ways to sign in', async () => {
  const flows = {
    implicit: { authorizationUrl: '/old' },
    authorizationCode: { authorizationUrl: '/auth', tokenUrl: '/token', scopes: { r: 'Read' } },
  }
  const securitySchemes = {
    key: { type: 'apiKey', in: 'query', name: 'k' },
    login: { type: 'http', scheme: 'Basic' },
    oauth: { type: 'oauth2', flows },
  }
  const servers = [{ url: 'https://{region}.shop.example/v1/', variables: { region: { default: 'eu' } } }]
  const paths = { '/files': { servers: [{ url: 'https://files.example' }], post: {} } }
  expect((await imported(api(paths, { servers, components: { securitySchemes } }))).about).toMatchObject({
    title: 'Shop',
    server: 'https://eu.shop.example/v1',
    origins: ['https://eu.shop.example', 'https://files.example'],
    securitySchemes: [
      { name: 'key', type: 'apiKey', in: 'query', parameter: 'k' },
      { name: 'login', type: 'basic' },
      { name: 'oauth', type: 'oauth2', tokenUrl: 'https://eu.shop.example/token', scopes: { r: 'Read' } },
    ],
  })
})

test.each([
  ['both together', [{ old: [], code: [] }], 'code'],
  ['either', [{ old: [] }, { code: [] }], 'code'],
  ['only the implicit one', [{ old: [] }], undefined],
  ['the other only with a key', [{ old: [] }, { code: [], key: [] }], undefined],
])('an implicit scheme is served by its twin or not, where an operation takes %s', async (_, security, servedBy) => {
  const authorizationUrl = 'https://id.example/auth'
  const securitySchemes = {
    old: { type: 'oauth2', flows: { implicit: { authorizationUrl } } },
    code: { type: 'oauth2', flows: { authorizationCode: { authorizationUrl, tokenUrl: 'https://id.example/token' } } },
  }
  const { about } = await imported(api({ '/a': { get: { security } } }, { components: { securitySchemes } }))
  expect(about.securitySchemes.map((scheme) => scheme.servedBy)).toEqual([servedBy, undefined])
})

test('anchors that multiply, and references that are no addresses, do no harm', async () => {
  const levels = Array.from({ length: 40 }, (_, i) => `x-${i + 1}: &a${i + 1} { allOf: [*a${i}, *a${i}] }`)
  const schema = '{ properties: { a: *a40, b: { $ref: "http://[" }, c: { $ref: "%" }, d: { default: *a40 } } }'
  const text = `swagger: '2.0'\nx-0: &a0 { type: string }\n${levels.join('\n')}\npaths: { /a: { get: { responses: { 200: { schema: ${schema} } } } } }`
  const { fields } = bodyOf((await imported(text)).stored[0])
  expect(Object.values(fields).map(({ type }) => type)).toEqual(['string', 'any', 'any', 'any'])
})

describe('from an address', () => {
  const serving = (files) =>
    service((res, { url }) => {
      const file = files[url.split('?')[0]]
      if (typeof file === 'string') res.writeHead(302, { location: file }).end()
      else res.writeHead(file ? 200 : 404).end(JSON.stringify(file))
    })
  const describeAt = (documentUrl, more = {}) => driver.describe({ kind: 'openapi', documentUrl, ...more }, callOf())

  test('references are followed within its origin, and nowhere else', async () => {
    const other = await replying('application/json', JSON.stringify(string))
    const near = { $ref: 'types.json#/order' }
    const far = {
      other: { $ref: `${other.url}/a` },
      file: { $ref: import.meta.resolve('../../../package.json') },
      gone: { $ref: 'gone.json' },
    }
    const { url } = await serving({
      '/latest': '/v2/api.json',
      '/v2/api.json': api({ '/a': { $ref: 'paths/a.json' }, '/b': { get: replies(object({ ...far, near })) } }),
      '/v2/paths/a.json': { get: replies({ $ref: '../types.json#/order' }) },
      '/v2/types.json': { order: object({ id: { $ref: '#/id' }, parent: { $ref: '#/order' } }), id: integer },
    })
    const description = await describeAt(`${url}/latest`)
    const [a, b] = operationsOf(description).map(bodyOf)
    expect([a.fields.parent.fields.id.type, b.fields.near.fields.id.type]).toEqual(['integer', 'integer'])
    expect(Object.keys(far).map((name) => b.fields[name].type)).toEqual(['any', 'any', 'any'])
    expect(description.about).toMatchObject({ server: url, unreadFiles: 3 })
    expect(other.requests).toEqual([])
  })

  test('a document that was given as it is fetches nothing', async () => {
    const { url, requests } = await replying('application/json', JSON.stringify(string))
    const document = api({ '/a': { get: replies({ $ref: `${url}/a` }) } })
    const description = await driver.describe({ kind: 'openapi', document, baseUrl: url }, callOf())
    expect([bodyOf(operationsOf(description)[0]).type, requests]).toEqual(['any', []])
  })

  test('a redirect to another origin is not followed', async () => {
    const other = await serving({ '/api': api({}) })
    const { url } = await serving({
      '/moved': `${other.url}/api`,
      '/api': api({ '/a': { get: replies({ $ref: '/moved' }) } }),
    })
    await expect(describeAt(`${url}/moved`)).rejects.toThrow(`redirects to ${other.url}`)
    expect(bodyOf(operationsOf(await describeAt(`${url}/api`))[0]).type).toBe('any')
    expect(other.requests).toEqual([])
  })

  test('credentials go to it only if the calls go there too', async () => {
    const [{ url, requests }, other] = [await serving({ '/api': api({}) }), await serving({})]
    const given = { headers: { 'X-Key': 'k' }, query: { key: 'q' } }
    for (const baseUrl of [undefined, other.url, `${url}/v1`]) await describeAt(`${url}/api`, { ...given, baseUrl })
    expect(requests.map((one) => [one.url, one.headers['x-key']])).toEqual([
      ['/api', undefined],
      ['/api', undefined],
      ['/api?key=q', 'k'],
    ])
  })

  test('its files together stay within requestBytes', async () => {
    const large = { description: 'x'.repeat(60_000) }
    const { url } = await serving({
      '/api': api({ '/a': { $ref: 'a' }, '/b': { $ref: 'b' } }),
      '/a': large,
      '/b': large,
    })
    await expect(describeAt(`${url}/api`)).rejects.toThrow('The description is past the limit requestBytes')
    await expect(describeAt(`${url}/none`)).rejects.toThrow('404')
  })
})

test('a credential for no scheme of the description is refused', async () => {
  const document = api({}, { components: { securitySchemes: { bearerAuth: { type: 'http', scheme: 'bearer' } } } })
  await expect(
    driver.describe({ kind: 'openapi', document, credentials: { bearerauth: 't' } }, callOf()),
  ).rejects.toThrow(/names no security scheme.*bearerAuth/)
})

test.each([
  ['type: integer, default: 9007199254740993', 9007199254740993n],
  ['type: integer, enum: [-9007199254740993]', -9007199254740993n],
  ['type: number, default: 1.0', 1],
  ['type: integer, default: 0x10', 16],
  ['type: string, default: 1.0', '1.0'],
  ['type: string, default: 2', '2'],
  ['type: string, default: true', 'true'],
  ['type: string, enum: [1.10]', '1.10'],
  ['type: string, const: 007', '007'],
])('in YAML, a required parameter with %s has its value', async (schema, value) => {
  const parameter = `{ name: n, in: query, required: true, schema: { ${schema} } }`
  const { stored } = await imported(
    `openapi: 3.0\nx-a: { 1.0: b }\npaths: { /a: { get: { parameters: [${parameter}] } } }`,
  )
  expect(stored[0].operation.input.n.default).toBe(value)
})
