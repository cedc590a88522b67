import { once } from 'node:events'
import { mkdirSync, rmSync, writeFileSync } from 'node:fs'
import { createServer } from 'node:http'
import { createRequire } from 'node:module'
import { join } from 'node:path'
import { text as readText } from 'node:stream/consumers'
import { Client } from '@modelcontextprotocol/sdk/client/index.js'
import { StreamableHTTPClientTransport } from '@modelcontextprotocol/sdk/client/streamableHttp.js'
import { mcpServer } from '@skein/connectors/mcp-stand-in'
import { scriptedModel } from '@skein/connectors/scripted-model'
import { offeredTools, parseJson } from '@skein/flow'
import { afterAll, describe, expect, onTestFinished, test } from 'vitest'
import { ADMIN_KEY, agent, startSkein, unique } from './support/index.ts'

const skein = await startSkein()
afterAll(skein.stop)

/** A deployed agent whose model makes one call, and answers with its result. */
async function callerOf(tool, call) {
  const model = await scriptedModel(({ messages }) =>
    messages.at(-1).role === 'tool' ? { text: messages.at(-1).content } : { calls: [call] },
  )
  onTestFinished(model.close)
  const name = unique('model')
  await skein.ok('PUT', `/models/${name}`, model.config)
  const ask = { name: 'ask', kind: 'llm', model: name, prompt: 'Go', tools: [{ kind: 'mcp', ...tool }] }
  const caller = agent({ steps: [ask], outputs: { result: '<<step.ask.output>>' } })
  await skein.deploy(caller)
  return { model, run: (context) => skein.ok('POST', `/agents/${caller.slug}:execute`, { context }) }
}

describe('as a client', () => {
  async function tickets(tools, headers) {
    const server = await mcpServer(tools)
    onTestFinished(server.close)
    const name = unique('tickets')
    await skein.ok('PUT', `/mcp-servers/${name}`, { url: server.url, headers })
    return { ...server, name }
  }

  test('fills headers from secrets and context, and lists tools without the context', async () => {
    await skein.ok('PUT', '/secrets/TICKETS', { value: 'tickets-token' })
    const who = { run: (_, { headers }) => `${headers['x-user']} with ${headers.authorization}` }
    const headers = { Authorization: 'Bearer <<secret.TICKETS>>', 'X-User': '<<context.user>>' }
    const { name, requests } = await tickets({ who, other: {} }, headers)

    expect((await skein.ok('GET', `/mcp-servers/${name}/tools`)).tools).toMatchObject([
      { name: 'who' },
      { name: 'other' },
    ])
    expect(requests[0].headers.authorization).toBe('Bearer tickets-token')
    expect(requests[0].headers['x-user']).toBeUndefined()

    const { run } = await callerOf({ server: name }, ['who', {}])
    for (const user of ['ada', 'bo']) {
      expect(await run({ user })).toMatchObject({
        output: { result: `${user} with Bearer [secret TICKETS]` },
        warnings: [{ code: 'value-hidden' }],
      })
    }
    expect(await skein.api('DELETE', `/mcp-servers/${name}`)).toMatchObject({ status: 409, body: { code: 'in-use' } })
  })

  test('hides a secret that the server repeats in its list, and names one that is missing', async () => {
    const { name } = await tickets({ echo: { description: 'For echoed-token' } }, { 'X-Key': '<<secret.ECHOED>>' })
    await expect(skein.trpc.mcp.tools.query({ name })).rejects.toThrow('secret.ECHOED')
    await skein.ok('PUT', '/secrets/ECHOED', { value: 'echoed-token' })
    expect(await skein.trpc.mcp.tools.query({ name })).toMatchObject([{ description: 'For [secret ECHOED]' }])
  })

  test('allow takes the name that the model sees, and fails if it finds no tool', async () => {
    const { name } = await tickets({ 'get-sum': { run: () => '3' }, other: {} })
    const found = await callerOf({ server: name, allow: ['get_sum'] }, ['get_sum', {}])
    expect((await found.run()).output).toEqual({ result: '3' })
    expect(found.model.requests[0].body.tools).toHaveLength(1)

    const absent = await callerOf({ server: name, allow: ['get_sun'] }, ['other', {}])
    const message = `Step ask: The MCP server "${name}" has no tool get_sun. Did you mean get-sum?`
    expect(await absent.run()).toMatchObject({ status: 'failed', error: { code: 'mcp-error', message } })
    expect(absent.model.requests).toEqual([])
  })

  test('a step goes on with the allowed tools that are left, and warns of the one that is absent', async () => {
    const { name } = await tickets({ 'get-sum': {}, other: { run: () => 'found' } })
    const { run } = await callerOf({ server: name, allow: ['other', 'get_sun'] }, ['other', {}])
    const message = `The model went on without a tool. The MCP server "${name}" has no tool get_sun. Did you mean get-sum?`
    expect(await run()).toMatchObject({ output: { result: 'found' }, warnings: [{ code: 'tool-failed', message }] })
  })

  test('tools whose names convert to the same can each be called and allowed', async () => {
    const { name } = await tickets({ 查询: { run: () => 'read' }, 删除: { run: () => 'deleted' } })
    const [, { modelName }] = offeredTools(['查询', '删除'])
    for (const allow of [undefined, [modelName]]) {
      const { run, model } = await callerOf({ server: name, allow }, [modelName, {}])
      expect((await run()).output).toEqual({ result: 'deleted' })
      expect(model.requests[0].body.tools).toHaveLength(allow ? 1 : 2)
    }
  })

  test('large whole numbers in a schema, arguments and a result keep their digits', async () => {
    const answers = {
      initialize:
        '{"protocolVersion":"2025-06-18","capabilities":{"tools":{}},"serverInfo":{"name":"s","version":"1"}}',
      'tools/list': `{"tools":[{"name":"next","inputSchema":{"type":"object","properties":{"id":{"type":"integer","maximum":9223372036854775807}}}}]}`,
      'tools/call': '{"content":[],"structuredContent":{"id":1234567890123456790}}',
    }
    const bodies = []
    const server = createServer(async (request, response) => {
      bodies.push(await readText(request))
      const { id, method } = JSON.parse(bodies.at(-1))
      response.writeHead(id === undefined ? 202 : 200, { 'content-type': 'application/json' })
      response.end(id === undefined ? '' : `{"jsonrpc":"2.0","id":${id},"result":${answers[method]}}`)
    })
    await once(server.listen(0, '127.0.0.1'), 'listening')
    onTestFinished(() => server.close().closeAllConnections())
    await skein.ok('PUT', '/mcp-servers/ids', { url: `http://127.0.0.1:${server.address().port}` })

    expect(await (await skein.raw('GET', '/mcp-servers/ids/tools')).text()).toContain('9223372036854775807')
    const { run } = await callerOf({ server: 'ids' }, ['next', '{"id":1234567890123456789}'])
    expect(await run()).toMatchObject({ error: null, output: { result: '{"id":1234567890123456790}' } })
    expect(bodies.at(-1)).toContain('"arguments":{"id":1234567890123456789}')
  })

  describe('a typed credential', () => {
    const TOKENS = /typed-header|typed-query|Zm9v1234YmFy5678/
    const repeat = ({ requests }) => `${requests.at(-1).headers.authorization} at ${requests.at(-1).path} in eu-central`

    async function saved(run = repeat) {
      const server = await mcpServer({ who: { description: 'For typed-header', run: () => run(server) } })
      onTestFinished(server.close)
      const name = unique('typed')
      const headers = {
        Authorization: 'Bearer typed-header',
        'X-Region': 'eu-central',
        'X-User': '<<context.u ?? "">>',
      }
      const url = `${server.url}/Zm9v1234YmFy5678?key=typed-query`
      return { server, name, view: await skein.ok('PUT', `/mcp-servers/${name}`, { url, headers }) }
    }

    test('comes back from no route', async () => {
      const { server, name, view } = await saved()
      expect(view).toEqual({
        name,
        url: `${server.url}/[hidden]?key=[hidden]`,
        headers: { Authorization: '[hidden]', 'X-Region': '[hidden]', 'X-User': '<<context.u ?? "">>' },
      })
      const answers = await Promise.all([
        ...['/mcp-servers', `/mcp-servers/${name}/tools`, '/audit'].map((path) => skein.ok('GET', path)),
        skein.trpc.mcp.list.query(),
        skein.trpc.mcp.save.mutate({ name, config: { url: view.url, headers: view.headers } }),
      ])
      expect(JSON.stringify(answers)).not.toMatch(TOKENS)
    })

    test('is kept by an edit of something else', async () => {
      const { server, name, view } = await saved()
      await skein.ok('PUT', `/mcp-servers/${name}`, {
        url: view.url,
        headers: { authorization: '[hidden]', New: 'one' },
      })
      await skein.ok('GET', `/mcp-servers/${name}/tools`)
      expect(server.requests.at(-1)).toMatchObject({
        path: '/mcp/Zm9v1234YmFy5678?key=typed-query',
        headers: { authorization: 'Bearer typed-header', new: 'one' },
      })
    })

    test('is not taken to another address, header or server', async () => {
      const { server, name, view } = await saved()
      async function refused(to, url, headers) {
        const { status, body } = await skein.api('PUT', `/mcp-servers/${to}`, { url, headers })
        return status === 422 && body.problems.map(({ field }) => field)
      }
      const kept = { Authorization: '[hidden]' }
      expect(await refused(name, `${server.url}/other`, kept)).toEqual(['headers.Authorization'])
      expect(await refused(name, view.url.replace('/mcp', '/other'), {})).toEqual(['url'])
      expect(await refused(name, `${view.url}&to=other`, {})).toEqual(['url'])
      expect(await refused(name, view.url, { Other: '[hidden]' })).toEqual(['headers.Other'])
      expect(await refused(name, view.url, { Authorization: 'Basic [hidden]' })).toEqual(['headers.Authorization'])
      expect(await refused('copy', view.url, kept)).toEqual(['url', 'headers.Authorization'])
    })

    test('is hidden in a result, with a warning, while a setting is not', async () => {
      const { run, model } = await callerOf({ server: (await saved()).name }, ['who', {}])
      const { output, warnings } = await run()
      expect(output.result).toBe(
        'Bearer [header Authorization] at /mcp/[key in the address]?key=[query key] in eu-central',
      )
      expect(warnings).toContainEqual(
        expect.objectContaining({ code: 'value-hidden', message: expect.stringContaining('[query key]') }),
      )
      expect(JSON.stringify(model.requests)).not.toMatch(TOKENS)
    })

    test('is hidden in a refusal', async () => {
      const { name } = await saved((server) => Promise.reject(new Error(repeat(server))))
      const { output } = await (await callerOf({ server: name }, ['who', {}])).run()
      expect(output.result).toContain('refused: MCP error -32603: Bearer [header Authorization]')
      expect(output.result).not.toMatch(TOKENS)
    })
  })

  test('does not repeat a call that was never answered', async () => {
    const send = { run: (_, { response }) => new Promise(() => response.destroy()) }
    const { name, calls } = await tickets({ send })
    const { run, model } = await callerOf({ server: name }, ['send', {}])
    expect((await run()).status).toBe('failed')
    expect([calls().length, model.requests.length]).toEqual([1, 1])
  })

  test.each([
    [{ command: 'node' }, 'url'],
    [{ url: 'http://127.0.0.1:1/mcp', headers: { A: '<<input.a>>' } }, 'headers.A'],
    [{ url: 'http://127.0.0.1:1/mcp', headers: { 'A B': 'c' } }, 'headers.A B'],
  ])('refuses %j', async (config, field) => {
    const { status, body } = await skein.api('PUT', '/mcp-servers/wrong', config)
    expect([status, body.problems[0].field]).toEqual([422, field])
  })

  test("explores a folder through the operator's filesystem server, which no request can change", async () => {
    const folder = join(skein.data, 'handbook')
    mkdirSync(folder)
    writeFileSync(join(folder, 'leave.txt'), 'Thirty days')
    const script = createRequire(import.meta.url).resolve('@modelcontextprotocol/server-filesystem/dist/index.js')
    const mcpServers = { files: { command: process.execPath, args: [script, folder] } }
    writeFileSync(join(skein.data, 'mcp.json'), `\ufeff${JSON.stringify({ mcpServers })}`)
    await skein.restart()

    const allow = ['read_text_file', 'list_directory']
    const read = ['read_text_file', { path: join(folder, 'leave.txt') }]
    const { run, model } = await callerOf({ server: 'files', allow }, read)
    expect((await run()).output).toEqual({ result: 'Thirty days' })
    expect(model.requests[0].body.tools.map((tool) => tool.function.name).sort()).toEqual(allow.sort())

    expect((await skein.api('PUT', '/mcp-servers/files', { url: 'http://127.0.0.1:1/mcp' })).status).toBe(409)
    expect((await (await skein.otherOrg()).ok('GET', '/mcp-servers')).servers).toEqual([])
  })

  test('a broken mcp.json stops the start, naming the place', async () => {
    const broken = await startSkein()
    onTestFinished(() => rmSync(broken.data, { recursive: true }))
    writeFileSync(join(broken.data, 'mcp.json'), '{ "mcpServers": { "files": { "args": [] } } }')
    await expect(broken.restart()).rejects.toThrow(/mcp\.json is not valid: mcpServers\.files\.command/)
  })
})

describe('as a server', () => {
  async function connect(org = 'default', key = ADMIN_KEY) {
    const client = new Client({ name: 'test', version: '1' })
    const requestInit = { headers: { authorization: `Bearer ${key}` } }
    await client.connect(new StreamableHTTPClientTransport(new URL(`${skein.origin()}/v1/${org}/mcp`), { requestInit }))
    onTestFinished(() => client.close())
    return client
  }
  const greeter = {
    format: 1,
    slug: 'say-hello',
    description: 'Greets',
    inputs: { name: { type: 'string' } },
    outputs: { text: 'Hello <<input.name>>' },
  }

  test("offers one organization's deployed agents, and runs them", async () => {
    const other = await skein.otherOrg()
    await other.deploy(greeter)
    await other.ok('POST', '/agents:import', { agents: [agent()] })
    const client = await connect(other.slug, other.key)

    expect((await client.listTools()).tools).toMatchObject([
      { name: 'say_hello', description: 'Greets', inputSchema: { required: ['name'] } },
    ])
    const result = await client.callTool({ name: 'say_hello', arguments: { name: 'Ada' } })
    expect(result).toMatchObject({ content: [{ text: 'Hello Ada' }], structuredContent: { text: 'Hello Ada' } })
    expect((await other.ok('GET', `/runs/${result._meta.runId}`)).status).toBe('succeeded')

    expect((await (await connect()).callTool({ name: 'say_hello', arguments: { name: 'Ada' } })).isError).toBe(true)
    await expect(connect(other.slug)).rejects.toMatchObject({ code: 404 })
    await expect(connect('default', 'not-a-key')).rejects.toMatchObject({ code: 401 })
  })

  test('keeps the digits of large whole numbers', async () => {
    const inputs = { id: { type: 'integer' } }
    await skein.deploy({ format: 1, slug: 'ids', inputs, outputs: { id: '<<input.id>>', text: '#<<input.id>>' } })
    const params = '{"name":"ids","arguments":{"id":1234567890123456789}}'
    const headers = { 'content-type': 'application/json', accept: 'application/json, text/event-stream' }
    const answer = await skein.raw(
      'POST',
      '/mcp',
      `{"jsonrpc":"2.0","id":1,"method":"tools/call","params":${params}}`,
      headers,
    )
    const { result } = parseJson(/^data: (.+)/m.exec(await answer.text())[1])
    expect(result).toMatchObject({
      content: [{ text: '{"id":1234567890123456789,"text":"#1234567890123456789"}' }],
      structuredContent: { id: 1234567890123456789n },
    })
  })

  test('gives warnings as REST does', async () => {
    const model = await scriptedModel(() => ({ text: '' }))
    onTestFinished(model.close)
    const name = unique('model')
    await skein.ok('PUT', `/models/${name}`, model.config)
    const silent = agent({ steps: [{ name: 'ask', kind: 'llm', model: name, prompt: 'Go' }] })
    await skein.deploy(silent)
    const { _meta } = await (await connect()).callTool({ name: silent.slug.replaceAll('-', '_') })
    const { warnings } = await skein.ok('GET', `/runs/${_meta.runId}`)
    expect(warnings).toMatchObject([{ code: 'empty-reply' }])
    expect(_meta.warnings).toEqual(warnings)
  })

  test('tells the caller of wrong input, a failure and a wait for approval', async () => {
    const fails = agent({ steps: [{ name: 'sum', kind: 'code', source: 'throw new Error("No sum")' }] })
    const waits = agent({ steps: [{ name: 'check', kind: 'approval', message: 'Refund?' }] })
    await skein.deploy(greeter, fails, waits)
    const client = await connect()
    async function call({ slug }, args) {
      const { isError = false, content } = await client.callTool({ name: slug.replaceAll('-', '_'), arguments: args })
      return [isError, content[0].text]
    }
    expect(await call(greeter, { name: 1 })).toEqual([true, expect.stringContaining('name')])
    expect(await call(fails)).toEqual([true, expect.stringMatching(/at sum \(code-error\).*No sum/)])
    expect(await call(waits)).toEqual([false, expect.stringContaining('approve: Refund?')])
  })
})

test.each([
  [400, 'POST', {}],
  [406, 'POST', { accept: 'text/html' }],
  [415, 'POST', { 'content-type': 'text/plain' }],
  [405, 'DELETE', {}],
])("the endpoint's %i is a JSON-RPC error", async (expected, method, headers) => {
  const accept = 'application/json, text/event-stream'
  const { status, body } = await skein.api(method, '/mcp', { hello: true }, { accept, ...headers })
  expect({ status, body }).toMatchObject({
    status: expected,
    body: { jsonrpc: '2.0', error: { code: expect.any(Number) } },
  })
})
