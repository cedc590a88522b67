import { expect, test } from 'vitest'
import { CallError, Redactor } from '../src/index.ts'
import { agent, call, http, post, transform, World } from './support/world.ts'

const SECRET = 'p@ss "wörd"/+1?'
const withInput = (steps, v, options = {}) =>
  new World([agent('a', { inputs: { v: { type: 'any' } }, steps })], {
    ...options,
    request: { input: { v }, ...options.request },
  })

test.each(['', '.', '..', null])('the value %j cannot be a segment of a path', async (v) => {
  const world = withInput([http('get', { url: 'https://service.test/a/<<input.v>>/b' })], v)
  expect([(await world.run()).error.code, world.requests]).toEqual(['invalid-input', []])
})

test('values stay text in a URL, null is left out, and a list repeats its name', async () => {
  const step = http('get', {
    url: 'https://service.test/<<input.v>>?a=<<input.v>>',
    query: { b: ['<<input.v>>', 2], c: null },
    headers: { 'X-N': 1, y: null },
  })
  const world = withInput([step], '../&#')
  await world.run()
  expect(world.requests[0].url).toBe('https://service.test/..%2F%26%23?a=..%2F%26%23&b=..%2F%26%23&b=2')
  expect(world.requests[0].headers).toEqual({ 'x-n': '1' })
})

test('a line break cannot enter a header', async () => {
  expect((await withInput([http('get', { headers: { a: '<<input.v>>' } })], 'x\r\nb: y').run()).error.code).toBe(
    'invalid-input',
  )
})

test.each([
  ['as it is', SECRET],
  ['percent-encoded', encodeURIComponent(SECRET)],
  ['form-encoded', new URLSearchParams({ v: SECRET }).toString().slice(2)],
  ['JSON-escaped', JSON.stringify(SECRET).slice(1, -1)],
  ['in base64', Buffer.from(SECRET).toString('base64')],
])('a secret that comes back %s is hidden in values, keys and headers', async (_, echo) => {
  const world = withInput([http('get')], 0, {
    secrets: { K: SECRET },
    serve: () => ({ headers: { h: echo }, body: { [echo]: [`=${echo}`] } }),
  })
  expect((await world.run()).children[0].output).toEqual({
    status: 200,
    headers: { h: '[secret K]' },
    body: { '[secret K]': ['=[secret K]'] },
  })
})

test.each(['u:', 'us:', 'use:'])('a secret after %s in base64 is hidden too', async (user) => {
  const world = withInput([http('get')], 0, {
    secrets: { K: SECRET },
    serve: () => ({ body: Buffer.from(user + SECRET).toString('base64') }),
  })
  expect((await world.run()).children[0].output.body).toMatch(/^.{3,6}\[secret K\].{0,3}$/)
})

test('context is hidden in the trace and in errors, and in a reply only if it is sensitive', async () => {
  const request = { context: { user: 'user-12345', token: 'token-12345' }, sensitive: ['token'] }
  const steps = [
    http('get', { query: { u: '<<context.user>>' } }),
    http('bad', { query: { u: '<<context.user>>' }, after: ['get'] }),
  ]
  const serve = (name) =>
    name === 'get' ? { body: 'user-12345 token-12345' } : Promise.reject(new CallError('http-error', 'no user-12345'))
  const { children, error } = await withInput(steps, 0, { request, serve }).run()
  expect([children[0].input.query.u, children[0].output.body]).toEqual(['[context user]', 'user-12345 [context token]'])
  expect(error.message).toBe('Step bad: no [context user]')
})

test("each run's allowedHosts binds the requests below it", async () => {
  const documents = [
    agent('a', { limits: { allowedHosts: ['x'] }, steps: [call('c', 'b')] }),
    agent('b', { limits: { allowedHosts: ['y'] }, steps: [http('get')] }),
  ]
  const world = new World(documents)
  await world.run()
  expect(world.requests[0].allowedHosts).toEqual([['x'], ['y']])
})

test('an effect takes the result that is supplied, and without one fails past any handler', async () => {
  const stubs = ({ path }) => (path[0] === 'known' ? { result: { status: 201 } } : undefined)
  const world = withInput(
    [http('read'), post('known', { after: ['read'] }), post('other', { after: ['known'], onError: 'continue' })],
    0,
    { request: { stubs } },
  )
  const { error, children } = await world.run()
  expect([error.code, children[1].output, world.names]).toEqual(['effect-not-supplied', { status: 201 }, ['read']])
})

test('one step runs alone, on pinned results', async () => {
  const steps = [http('a'), http('b', { after: ['a'] }), transform('c', { v: '<<step.b.status>>' }), http('d')]
  const world = withInput(steps, 0, { request: { only: 'c', pins: { b: { status: 7 } } } })
  expect([(await world.run()).output, world.requests]).toEqual([{ v: 7 }, []])
})

test.each([
  ['Python', String.raw`a&b+\"c\u00e9-1234`],
  ['Go', String.raw`a\u0026b+\"cé-1234`],
  ['.NET', String.raw`a\u0026b\u002B\u0022c\u00E9-1234`],
])('a secret is hidden in text as %s escapes it for JSON', (_, escaped) => {
  expect(new Redactor([['a&b+"cé-1234', '[secret K]']]).text(`bad key "${escaped}"`)).toBe('bad key "[secret K]"')
})
