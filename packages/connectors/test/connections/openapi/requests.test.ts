import { describe, expect, test } from 'vitest'
import { replying } from '../../support/web.ts'
import { api, content, FILE, integer, list, object, openApiDriver, string } from './support.ts'

const { connected } = openApiDriver()

const get = (path, parameters, more = {}) => api({ [path]: { get: { parameters } } }, more)
const swagger = (operation) => ({ swagger: '2.0', paths: { '/a': { post: operation } } })
const post = (requestBody) => api({ '/a': { post: { requestBody } } })
const [LIST, OBJECT] = [['a,b', 'c d'], { r: 1, g: 'x/y' }]

describe('parameters', () => {
  test.each([
    [{}, LIST, 'v=a%2Cb&v=c%20d'],
    [{}, OBJECT, 'r=1&g=x%2Fy'],
    [{}, 9007199254740993n, 'v=9007199254740993'],
    [{}, 'a&b=c+#', 'v=a%26b%3Dc%2B%23'],
    [{}, false, 'v=false'],
    [{}, '', 'v='],
    [{ explode: false }, LIST, 'v=a%2Cb,c%20d'],
    [{ explode: false }, OBJECT, 'v=r,1,g,x%2Fy'],
    [{ style: 'spaceDelimited' }, [1, 2], 'v=1%202'],
    [{ style: 'pipeDelimited' }, [1, 2], 'v=1%7C2'],
    [{ style: 'deepObject' }, { a: { b: [1] } }, 'v%5Ba%5D%5Bb%5D%5B0%5D=1'],
    [{ allowReserved: true }, 'a/b&c', 'v=a/b%26c'],
    [content('application/json', {}), { a: 1 }, 'v=%7B%22a%22%3A1%7D'],
  ])('in a query, %j writes %o as %s', async (how, v, query) => {
    const { send } = await connected(get('/a', [{ name: 'v', in: 'query', ...how }]))
    expect((await send({ v })).url).toBe(`/a?${query}`)
  })

  test.each([
    ['{v}', {}, 'a/b?c#d%2e', 'a%2Fb%3Fc%23d%252e'],
    ['{v}', {}, LIST, 'a%2Cb,c%20d'],
    ['{v}', { explode: true }, OBJECT, 'r=1,g=x%2Fy'],
    ['{v}', { style: 'label', explode: true }, [1, 2], '.1.2'],
    ['{v}', { style: 'matrix' }, [1, 2], ';v=1,2'],
    ['{v}', { style: 'matrix', explode: true }, [1, 2], ';v=1;v=2'],
    ['{v}', { 'x-multi-segment': true }, 'docs/a b', 'docs/a%20b'],
    ['{+v}:go', {}, 'a/b', 'a/b:go'],
    ['{v}#Action=Go', {}, 'a', 'a'],
    ['b?acl&type=x&q={v}', {}, 'a&b', 'b?acl&type=x&q=a%26b'],
  ])('in the path %s, %j writes %o as %s', async (key, how, v, path) => {
    const { send, operation } = await connected(get(`/a/${key}`, [{ name: 'v', in: 'path', ...how }]))
    expect((await send({ [Object.keys(operation.input)[0]]: v })).url).toBe(`/a/${path}`)
  })

  test.each([
    ['{v}', ''],
    ['{v}', '..'],
    ['{v}.', '.'],
    ['{v}.json', ''],
    ['{+v}', 'a/../../b'],
    ['{+v}', '//b'],
  ])('%s cannot be left with %j', async (key, v) => {
    const { send, requests } = await connected(get(`/a/${key}/b`, []))
    await expect(send({ v })).rejects.toMatchObject({ code: 'invalid-input' })
    expect(requests).toEqual([])
  })

  test("Google's resource names keep their slashes", async () => {
    const { send } = await connected(get('/v1/{name}/b/{id}', [], { servers: [{ url: 'https://a.googleapis.com' }] }))
    expect((await send({ name: 'projects/p', id: 'x/y' })).url).toBe('/v1/projects/p/b/x%2Fy')
  })

  test('a name that is taken gets its place before it', async () => {
    const parameters = [
      ...['cookie', 'header', 'query', 'path'].map((place) => ({ name: 'id', in: place })),
      { name: 'body', in: 'query' },
    ]
    const { send } = await connected(
      api({ '/{id}': { parameters, post: { requestBody: content('text/plain', string) } } }),
    )
    const { url, headers, body } = await send({
      id: 'p',
      query_id: 'q',
      header_id: [1, 2],
      cookie_id: 'c; d=e',
      query_body: 'b',
      body: 'hi',
    })
    expect([url, headers.id, headers.cookie, String(body)]).toEqual(['/p?id=q&body=b', '1,2', 'id=c%3B%20d%3De', 'hi'])
  })

  test('one value serves two required parameters of one name', async () => {
    const { send } = await connected(get('/{id}', [{ name: 'id', in: 'query', required: true }]))
    expect([(await send({ id: 'a' })).url, (await send({ id: 'a', query_id: 'b' })).url]).toEqual([
      '/a?id=a',
      '/a?id=b',
    ])
  })

  test.each([
    [undefined, 'v=a,b'],
    ['multi', 'v=a&v=b'],
    ['tsv', 'v=a%09b'],
  ])("Swagger's collectionFormat %s gives %s", async (collectionFormat, query) => {
    const { send } = await connected(swagger({ parameters: [{ name: 'v', in: 'query', ...list(), collectionFormat }] }))
    expect((await send({ v: ['a', 'b'] })).url).toBe(`/a?${query}`)
  })
})

describe('bodies', () => {
  const binary = { ...string, format: 'binary' }
  const partsOf = ({ headers, body }) =>
    new Response(body, { headers: { 'content-type': headers['content-type'] } }).formData()

  test("JSON goes under the vendor's type, with whole numbers exact", async () => {
    const { send } = await connected(
      post(content('application/vnd.api+json', object({ id: integer, note: { ...string, nullable: true } }))),
    )
    const { headers, body } = await send({ body: { id: 9007199254740993n, note: null } })
    expect([headers['content-type'], String(body)]).toEqual([
      'application/vnd.api+json',
      '{"id":9007199254740993,"note":null}',
    ])
  })

  test.each([
    [{ items: { style: 'deepObject' } }, 'items[0][price]=p&meta[a]=b&tags[0]=x&tags[1]=y'],
    [{}, 'items={"price":"p"}&meta={"a":"b"}&tags=x&tags=y'],
    [
      { tags: { explode: false }, items: { contentType: 'application/json' } },
      'items=[{"price":"p"}]&meta={"a":"b"}&tags=x,y',
    ],
  ])('a form with the encoding %j is %s', async (encoding, form) => {
    const { send } = await connected(
      post(content('application/x-www-form-urlencoded', { type: 'object' }, { encoding })),
    )
    const { body } = await send({ body: { items: [{ price: 'p' }], meta: { a: 'b' }, tags: ['x', 'y'] } })
    expect(decodeURIComponent(String(body))).toBe(form)
  })

  test('multipart carries files, texts and JSON', async () => {
    const schema = object({ photos: list(binary), cover: {}, meta: object({ a: integer }), title: string })
    const document = post(
      content('multipart/form-data', schema, { encoding: { cover: { contentType: 'image/webp' } } }),
    )
    const { send, operation } = await connected(document, { headers: { 'content-type': 'application/json' } })
    const { photos, cover } = operation.input.body.fields
    expect([photos.items.type, cover.type]).toEqual(['file', 'file'])
    const request = await send({ body: { photos: [FILE, FILE], cover: FILE, meta: { a: 1 }, title: 'é' } })
    const parts = await partsOf(request)
    expect(parts.getAll('photos').map(({ name, type }) => [name, type])).toEqual(Array(2).fill(['a.png', 'image/png']))
    expect([parts.get('cover').type, parts.get('meta'), parts.get('title')]).toEqual(['image/webp', '{"a":1}', 'é'])
    expect(String(request.body)).toContain('name="meta"\r\nContent-Type: application/json\r\n')
  })

  test('a file travels in any part that may hold it, and in no form', async () => {
    const schema = object({ file: string, more: list(), user: object({ photo: binary, name: string }), note: {} })
    const { send } = await connected(post(content('multipart/form-data', schema)))
    const body = { file: FILE, more: [FILE, 'text'], user: { photo: FILE, name: 'n' } }
    const parts = [...(await partsOf(await send({ body })))].map(([name, part]) => [name, part.size ?? part])
    expect(parts).toEqual([
      ['file', 3],
      ['more', 3],
      ['more', 'text'],
      ['user[photo]', 3],
      ['user[name]', 'n'],
    ])
    const form = await connected(post(content('application/x-www-form-urlencoded', schema)))
    await expect(form.send({ body: { note: [FILE] } })).rejects.toThrow('body.note holds a file')
  })

  test("Swagger's form parameters and its body parameter are the body", async () => {
    const form = await connected(swagger({ parameters: [{ name: 'f', in: 'formData', type: 'file', required: true }] }))
    expect(await (await partsOf(await form.send({ body: { f: FILE } }))).get('f').text()).toBe('PNG')
    const json = await connected(
      swagger({ parameters: [{ name: 'pet', in: 'body', schema: object({ id: integer }) }] }),
    )
    expect(String((await json.send({ body: { id: 1 } })).body)).toBe('{"id":1}')
  })

  test.each([
    ['application/octet-stream', binary, FILE, 'application/octet-stream', 'PNG'],
    ['image/*', undefined, FILE, 'image/png', 'PNG'],
    ['application/xml', object({ a: string }), '<a/>', 'application/xml', '<a/>'],
    ['application/json', string, 'hi', 'application/json', '"hi"'],
    ['*/*', object({ a: string }), { a: 'b' }, 'application/json', '{"a":"b"}'],
  ])('a body in %s is sent whole', async (mediaType, schema, value, type, text) => {
    const { headers, body } = await (await connected(post(content(mediaType, schema)))).send({ body: value })
    expect([headers['content-type'], String(body)]).toEqual([type, text])
  })
})

describe('a call', () => {
  const document = api({ '/a': { post: { responses: { 200: content('application/json', object({ id: integer })) } } } })

  test('gives the reply as it came, and sends its idempotency key', async () => {
    const { call, requests } = await connected(
      document,
      {},
      await replying('application/json', '{"id":"x"}', { 'x-n': '1' }, 201),
    )
    expect(await call({}, { idempotencyKey: 'k' })).toMatchObject({
      status: 201,
      headers: { 'x-n': '1' },
      body: { id: 'x' },
    })
    expect(requests[0].headers).toMatchObject({ 'idempotency-key': 'k', accept: 'application/json' })
  })

  test('fails from 400 up, with the reply', async () => {
    const { call } = await connected(document, {}, await replying('application/json', '{"why":"no"}', {}, 422))
    await expect(call()).rejects.toMatchObject({
      code: 'http-error',
      turnedDown: true,
      reply: { status: 422, body: { why: 'no' } },
    })
  })

  test('reaches a private server only where the admin wrote its origin', async () => {
    const [service, other] = [await replying('text/plain', 'ok'), await replying('text/plain', 'ok')]
    const named = { ...document, servers: [{ url: `${service.url}/v1` }] }
    const callWith = async (settings, more = {}) =>
      (await connected(named, { baseUrl: undefined, ...settings }, service)).call({}, more)
    const refusal = { code: 'host-not-allowed' }
    await expect(callWith({})).rejects.toMatchObject(refusal)
    await expect(callWith({ documentUrl: other.url })).rejects.toMatchObject(refusal)
    await expect(callWith({ baseUrl: service.url }, { allowedHosts: [['shop.example']] })).rejects.toMatchObject(
      refusal,
    )
    await callWith({ documentUrl: `${service.url}/api.json` })
    await callWith({ baseUrl: `${service.url}/mine/?t=1` })
    expect(service.requests.map(({ url }) => url)).toEqual(['/v1/a', '/mine/a?t=1'])
  })

  test('says so if there is no server', async () => {
    await expect((await connected(document, { baseUrl: undefined })).call()).rejects.toThrow('Set its baseUrl')
  })
})

test('only a read may leave empty a last value that keeps its slashes', async () => {
  const urlOf = async (method, path) =>
    (await (await connected(api({ [path]: { [method]: {} } }))).send({ path: '' })).url
  expect(await urlOf('get', '/contents/{+path}')).toBe('/contents/')
  for (const [method, path] of [
    ['delete', '/contents/{+path}'],
    ['get', '/contents/{path}'],
    ['get', '/{+path}/raw'],
  ])
    await expect(urlOf(method, path)).rejects.toMatchObject({ code: 'invalid-input' })
})

test('a number that cannot be kept is refused with no advice that only an http step can follow', async () => {
  const { call } = await connected(get('/a', []), {}, await replying('application/json', '[1e999]'))
  await expect(call()).rejects.toThrow(/too large to keep$/)
})
