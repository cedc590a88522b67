import { once } from 'node:events'
import { createServer } from 'node:http'
import { text as readText } from 'node:stream/consumers'
import { describe, expect, onTestFinished, test, vi } from 'vitest'
import { mcpServer } from '../support/mcp-server.ts'
import { sendJson, serve } from '../support/scripted-model.ts'
import { as, echo, portTo, start } from './support.ts'

vi.setConfig({ testTimeout: 30_000 })

const STREAM = { 'content-type': 'text/event-stream' }

async function listFrom(handler, timing?) {
  const server = await serve(handler)
  onTestFinished(server.close)
  return portTo({ url: server.url, headers: { key: 'a-token' } }, timing).listTools('tickets', as())
}

describe('a server that speaks only HTTP+SSE', () => {
  test('is listed and called with the headers, and its stream is closed when idle', async () => {
    const { server, port, call } = await start({ echo }, { older: true, timing: { idleMs: 0 } })
    const [tools, result] = await Promise.all([port.listTools('tickets', as()), call('echo', { text: 'Größe' })])
    expect({ tools, result }).toMatchObject({ tools: [{ name: 'echo' }], result: { text: 'Größe' } })
    expect(new Set(server.requests.map(({ headers }) => headers['x-user']))).toEqual(new Set(['ada']))
    await vi.waitUntil(() => server.sessions.size === 0, 20_000)
  })

  test('gets a new session when it has forgotten the old one', async () => {
    const { server, call } = await start({ echo }, { older: true })
    await call('echo', { text: 'first' })
    server.sessions.clear()
    expect((await call('echo', { text: 'second' })).text).toBe('second')
  })

  test('cannot send the headers to another origin, by its endpoint or by a redirect', async () => {
    const other = await mcpServer({ echo }, { older: true })
    onTestFinished(other.close)
    const byEndpoint = (_, response) => response.writeHead(200, STREAM).write(`event: endpoint\ndata: ${other.url}\n\n`)
    await expect(listFrom(byEndpoint)).rejects.toThrow(/origin does not match/)
    const byRedirect = ({ body }, response) => response.writeHead(body ? 405 : 307, { location: other.url }).end()
    await expect(listFrom(byRedirect)).rejects.toThrow(/answered 405/)
    expect(other.requests).toEqual([])
  })

  test('is heard when it refuses the token', async () => {
    const refuse = ({ body }, response) => sendJson(response, body ? 405 : 401, body ? {} : { error: 'Expired' })
    await expect(listFrom(refuse)).rejects.toThrow(/answered 401: .*Expired/)
  })

  test('is given up on when its stream stays silent', async () => {
    const silent = ({ body }, response) =>
      body ? sendJson(response, 405, {}) : response.writeHead(200, STREAM).write(':')
    await expect(listFrom(silent, { connectTimeoutMs: 300 })).rejects.toThrow(/could not be reached/)
  })
})

test.each([200, 401, 404, 502])('a web page with the status %i gets a plain message', async (status) => {
  const page = (_, response) => response.writeHead(status).end('\n<!doctype html><title>Sign in</title>')
  const { message } = await listFrom(page).catch((error) => error)
  expect(message).toContain(`The MCP server "tickets" answered ${status} with a web page, not with MCP`)
  expect(message).not.toContain('<')
})

/** Writes its JSON by hand, as the SDK's server cannot. `resultOf` is given the text of a call's arguments. */
async function handwritten(form, resultOf) {
  let stream
  const server = createServer(async (request, response) => {
    if (form === 'older' && request.method === 'GET') {
      stream = response.writeHead(200, STREAM)
      return stream.write('event: endpoint\ndata: /messages\n\n')
    }
    if (form === 'older' && request.url === '/') return response.writeHead(405).end()
    const body = await readText(request)
    const { id, method, params } = JSON.parse(body)
    if (id === undefined) return response.writeHead(202).end()
    const hello = { protocolVersion: params.protocolVersion, capabilities: {}, serverInfo: { name: 's', version: '1' } }
    const result = method === 'initialize' ? JSON.stringify(hello) : resultOf(/"arguments":({.*?})/.exec(body)[1])
    const message = `{"jsonrpc":"2.0","id":${id},\n"result":${result}}`
    if (form === 'json') return response.writeHead(200, { 'content-type': 'application/json' }).end(message)
    const event = `event: message\r\ndata: ${message.replace('\n', '\r\ndata: ')}`
    if (form === 'stream') return response.writeHead(200, STREAM).end(event)
    stream.write(`${event}\r\n\r\n`)
    response.writeHead(202).end('Accepted')
  })
  await once(server.listen(0, '127.0.0.1'), 'listening')
  onTestFinished(() => server.close().closeAllConnections())
  const port = portTo({ url: `http://127.0.0.1:${server.address().port}`, headers: {} })
  return (args = {}) => port.callTool('tickets', 'get', args, as())
}

describe.each(['json', 'stream', 'older'])('in the form %s', (form) => {
  test('large whole numbers keep their digits both ways', async () => {
    const call = await handwritten(form, (args) => `{"content":[],"structuredContent":${args}}`)
    const { text } = await call({ id: 1234567890123456789n, ids: [-9007199254740993n, 1.5], as: '1234567890123456789' })
    expect(text).toBe('{"id":1234567890123456789,"ids":[-9007199254740993,1.5],"as":"1234567890123456789"}')
  })

  test('a number that cannot be kept is refused', async () => {
    const call = await handwritten(form, () => '{"structuredContent":{"n":1e999}}')
    await expect(call()).rejects.toMatchObject({
      unanswered: false,
      message: expect.stringMatching(/1e999 is too large/),
    })
  })
})

test.each([
  ['{"content":[{"type":"video"},{"type":"text","text":"Hi"}]}', '[content of type "video", not shown]\nHi'],
  ['{"content":[{"type":"text","text":"Hi"}],"structuredContent":null}', 'Hi'],
  ['{"toolResult":{"sum":3}}', '{"sum":3}'],
])('the result %s is read', async (result, expected) => {
  const call = await handwritten('json', () => result)
  expect((await call()).text).toBe(expected)
})
