import { describe, expect, test } from 'vitest'
import { replying, service } from '../../support/web.ts'
import { api, openApiDriver, string } from './support.ts'

const { connected } = openApiDriver()

const securitySchemes = {
  header: { type: 'apiKey', in: 'header', name: 'X-Key' },
  query: { type: 'apiKey', in: 'query', name: 'key' },
  cookie: { type: 'apiKey', in: 'cookie', name: 'sid' },
  login: { type: 'http', scheme: 'basic' },
  oauth: { type: 'oauth2', flows: {} },
}
const secured = (get, more = {}) => api({ '/a': { get } }, { components: { securitySchemes }, ...more })
const credentials = { header: 'h', query: 'q&', cookie: 'c', login: { username: 'u', password: 'p' }, oauth: 't' }
const carried = ({ url, headers }) =>
  [url.split('?')[1], headers['x-key'], headers.cookie, headers.authorization].filter(Boolean)

test.each([
  [
    [{ header: [], query: [] }, { oauth: [] }],
    ['key=q%26', 'h'],
  ],
  [[{}, { other: [], header: [] }, { cookie: [] }], ['sid=c']],
  [[{ login: [] }], ['Basic dTpw']],
  [undefined, ['Bearer t']],
  [[], []],
])('the security %j is met with %j', async (security, expected) => {
  const { send } = await connected(secured({ security }, { security: [{ oauth: [] }] }), { credentials })
  expect(carried(await send())).toEqual(expected)
})

test('a description that never asks for credentials gets those that were given', async () => {
  const declaring = await connected(secured({}), { credentials: { header: 'h' } })
  const silent = await connected(api({ '/a': { get: {} } }), { credentials: { token: 'Bearer t' } })
  expect([carried(await declaring.send()), carried(await silent.send())]).toEqual([['h'], ['Bearer t']])
})

test('what the connection supplies is no input, and cannot be replaced', async () => {
  const required = (name, place) => ({ name, in: place, required: true, schema: string })
  const parameters = [
    ...[required('Api-Version', 'header'), required('v', 'query'), required('key', 'query')],
    ...[
      { name: 'access_token', in: 'query' },
      { name: 'filter', in: 'query' },
    ],
  ]
  const settings = { headers: { 'api-version': '3' }, query: { v: '2' }, credentials: { query: 'k' } }
  const { operation, send } = await connected(secured({ parameters, security: [{ oauth: [] }] }), settings)
  expect(Object.keys(operation.input)).toEqual(['filter'])
  const { url, headers } = await send({ filter: { a: 1 } })
  expect([url, headers['api-version']]).toEqual(['/a?a=1&key=k&v=2', '3'])
  await expect(send({ filter: { key: 'mine' } })).rejects.toMatchObject({ code: 'invalid-input' })
  const undeclared = await connected(secured({ parameters }), { query: { org: '1' } })
  const input = { 'Api-Version': '1', v: '1', key: 'k', filter: { org: { ne: 1 } } }
  await expect(undeclared.send(input)).rejects.toThrow('org[ne], which belongs to the connection')
})

test('a login that the service repeats is hidden', async () => {
  const echo = await service((res, req) => res.end(req.headers.authorization))
  const { call } = await connected(secured({}), { credentials: { login: 'sk_test_1' } }, echo)
  expect((await call()).body).toBe('Basic [login]')
  expect(echo.requests[0].headers.authorization).toBe(`Basic ${btoa('sk_test_1:')}`)
})

describe('Test', () => {
  const paths = {
    '/logout': { get: {} },
    '/orders': { post: {}, get: {} },
    '/orders/{id}': { get: {} },
    '/me': { get: {} },
  }
  const guarded = () => service((res, req) => res.writeHead(req.headers.authorization === 'good' ? 200 : 401).end())
  const tested = async (authorization, at, described = paths) =>
    (await connected(api(described), { headers: authorization ? { authorization } : {} }, at)).test()

  test('verifies credentials without which a read is refused', async () => {
    const at = await guarded()
    expect((await tested('good', at)).isVerified).toBe(true)
    expect(at.requests.map(({ method, url }) => `${method} ${url}`)).toEqual(['GET /me', 'GET /me'])
  })

  test.each([
    [400, { 'www-authenticate': 'Bearer' }, true, 'was refused without them'],
    [400, {}, false, 'and 400 without them'],
    [200, { 'www-authenticate': 'Bearer' }, false, 'and 200 without them'],
  ])('judges a %i with %j to a read without credentials', async (status, headers, isVerified, said) => {
    const at = await service((res, req) => res.writeHead(req.headers.authorization ? 200 : status, headers).end())
    expect(await tested('good', at)).toEqual({ isVerified, message: expect.stringContaining(said) })
  })

  test('fails with the cause', async () => {
    const at = await guarded()
    await expect(tested('bad', at)).rejects.toThrow('The credentials were refused')
    await expect(tested(undefined, at)).rejects.toThrow('asks for credentials')
    at.close()
    await expect(tested('good', at)).rejects.toMatchObject({ code: 'connection-error' })
  })

  test.each([
    [200, paths, ['GET /me', 'GET /orders']],
    [404, paths, ['GET /me', 'GET /orders']],
    [302, paths, ['GET /me', 'GET /orders']],
    [200, { '/orders': { post: {} } }, ['HEAD /']],
  ])('claims nothing of a service that answers %i to anyone', async (status, described, routes) => {
    const at = await replying('text/plain', 'hi', { location: '/login' }, status)
    expect(await tested('good', at, described)).toEqual({
      isVerified: false,
      message: expect.stringContaining('not checked'),
    })
    expect([...new Set(at.requests.map(({ method, url }) => `${method} ${url}`))]).toEqual(routes)
  })
})
