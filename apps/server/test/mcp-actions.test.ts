import { mkdirSync, readFileSync, writeFileSync } from 'node:fs'
import { createRequire } from 'node:module'
import { join } from 'node:path'
import { mcpServer } from '@skein/connectors/mcp-stand-in'
import { serve } from '@skein/connectors/scripted-model'
import { afterAll, describe, expect, onTestFinished, test } from 'vitest'
import { refreshUsedServers } from '../src/resources/mcp/refresh.ts'
import { agent, startSkein, unique } from './support/index.ts'

const skein = await startSkein({ env: { SKEIN_LIMIT_RESULT_BYTES: '100000' } })
afterAll(skein.stop)

const object = (properties, required = Object.keys(properties)) => ({ type: 'object', properties, required })
const [string, integer] = [{ type: 'string' }, { type: 'integer' }]
const findTool = () => ({
  description: 'Finds a ticket',
  inputSchema: object({ id: integer, note: string }, ['id']),
  outputSchema: object({ title: string }),
  annotations: { readOnlyHint: true },
  run: ({ id }) => ({ content: [{ type: 'text', text: 'Found' }], structuredContent: { title: `Ticket ${id}` } }),
})

async function saved(tools = { find: findTool() }, headers = {}) {
  const server = await mcpServer(tools)
  onTestFinished(server.close)
  const name = unique('tickets')
  await skein.ok('PUT', `/mcp-servers/${name}`, { url: server.url, headers })
  return { ...server, name, tools }
}

const calling = (connection, operation, input, more = {}, step = {}) =>
  agent({
    steps: [{ name: 'call', kind: 'action', connection, operation, input, ...step }],
    outputs: { result: '<<step.call>>' },
    ...more,
  })
const finder = (name, input = { id: 7, note: 'a' }, read = 'title') =>
  calling(name, 'find', input, { outputs: { title: `<<step.call.data.${read}>>` } })

const run = ({ slug }, body = {}) => skein.ok('POST', `/agents/${slug}:execute`, body)
async function deployedAndRun(document, body?) {
  await skein.deploy(document)
  return run(document, body)
}
async function refusalOf(document) {
  const { body } = await skein.api('POST', '/agents:import', { agents: [document], deploy: true })
  return body.problems?.filter(({ severity }) => severity === 'error').map(({ code }) => code)
}
const problemsOf = (name) => skein.ok('GET', `/connections/${name}/problems`)

describe('a tool as a step', () => {
  test('is listed, tested, found, typed and called', async () => {
    const { name, sessions } = await saved()
    const operations = [{ name: 'find', summary: 'Finds a ticket' }]
    expect(await skein.ok('GET', `/connections/${name}/operations`)).toEqual({ operations })
    expect(await skein.ok('POST', `/connections/${name}:test`)).toMatchObject({ verified: true })
    expect(await skein.trpc.connections.search.query({ text: 'ticket', connection: name })).toMatchObject({
      operations,
    })

    expect(await refusalOf(finder(name, {}))).toEqual(['missing-input'])
    expect(await refusalOf(finder(name, { id: 'seven' }))).toEqual(['type-mismatch'])
    expect(await refusalOf(finder(name, { id: 7, nose: 'a' }))).toEqual(['unknown-field'])
    expect(await refusalOf(finder(name, { id: 7 }, 'titel'))).toEqual(['unknown-field'])
    expect((await deployedAndRun(calling(name, 'find', { id: 7 }))).output).toEqual({
      result: { text: 'Found', data: { title: 'Ticket 7' } },
    })
    expect(sessions.size).toBe(1)
    expect((await skein.api('DELETE', `/mcp-servers/${name}`)).body.code).toBe('in-use')
  })

  test('without schemas it takes any input, and JSON in its text is its data, with all digits', async () => {
    const { name, calls } = await saved({ echo: { run: ({ text }) => text } })
    expect((await deployedAndRun(calling(name, 'echo', { text: 'plain' }))).output.result).toEqual({
      text: 'plain',
      data: null,
    })
    const large = calling(
      name,
      'echo',
      { text: '{"id":1234567890123456789}', id: '<<input.id>>' },
      { inputs: { id: integer } },
    )
    await skein.deploy(large)
    const answer = await skein.raw('POST', `/agents/${large.slug}:execute`, '{"input":{"id":9007199254740993}}', {
      'content-type': 'application/json',
    })
    expect(await answer.text()).toContain('"data":{"id":1234567890123456789}')
    expect(calls().at(-1).raw).toContain('"id":9007199254740993')
  })

  test('its hints decide whether a call that got no answer is sent again', async () => {
    const lost = (annotations) => ({ annotations, run: (_, { response }) => new Promise(() => response.destroy()) })
    const tools = { read: lost({ readOnlyHint: true }), put: lost({ idempotentHint: true }), send: lost({}) }
    const { name, calls } = await saved(tools)
    const wanted = Object.keys(tools).map((operation) => ({ name, operation }))
    const retry = { attempts: 2, backoffMs: 0 }
    for (const { operation } of wanted) await deployedAndRun(calling(name, operation, {}, {}, { retry }))

    expect(calls().map(({ body }) => body.params.name)).toEqual(['read', 'read', 'put', 'put', 'send'])
    expect((await skein.trpc.connections.known.query({ wanted }))[name].operations).toMatchObject({
      read: { effect: 'none' },
      put: { effect: 'repeatable' },
      send: { effect: 'once' },
    })
  })

  test('fails with what the tool said, or past the limit of a result', async () => {
    const { name } = await saved({
      fails: { run: () => ({ isError: true, content: [{ type: 'text', text: 'No such ticket' }] }) },
      large: { run: () => 'x'.repeat(150_000) },
    })
    expect((await deployedAndRun(calling(name, 'fails'))).error).toMatchObject({
      code: 'tool-error',
      message: 'Step call: No such ticket',
    })
    expect((await deployedAndRun(calling(name, 'large'))).error.code).toBe('limit-exceeded')
  })

  test('is bound by allowedHosts', async () => {
    const { name, calls } = await saved()
    const within = (host) => deployedAndRun(calling(name, 'find', { id: 1 }, { limits: { allowedHosts: [host] } }))
    expect((await within('localhost')).error.code).toBe('host-not-allowed')
    expect(calls()).toEqual([])
    expect((await within('127.0.0.1')).status).toBe('succeeded')
  })

  test('credentials are hidden in its description, text and data', async () => {
    await skein.ok('PUT', '/secrets/TICKETS', { value: 'stored-token' })
    const who = {
      description: 'For stored-token',
      inputSchema: object({ as: { ...string, description: 'Such as typed-token' } }, []),
      run(_, { headers }) {
        const name = `${headers['x-user']} ${headers.authorization} ${headers['x-key']}`
        return { content: [{ type: 'text', text: name }], structuredContent: { id: '1', name, mediaType: '', size: 0 } }
      },
    }
    const headers = { Authorization: '<<secret.TICKETS>>', 'X-Key': 'typed-token', 'X-User': '<<context.user>>' }
    const { name } = await saved({ who }, headers)
    const hidden = 'ada [secret TICKETS] [header X-Key]'
    expect((await deployedAndRun(calling(name, 'who'), { context: { user: 'ada' } })).output.result).toMatchObject({
      text: hidden,
      data: { name: hidden },
    })
    const known = await skein.trpc.connections.known.query({ wanted: [{ name, operation: 'who' }] })
    expect(known[name].operations.who).toMatchObject({
      summary: 'For [secret TICKETS]',
      input: { as: { description: 'Such as [header X-Key]' } },
    })
  })
})

describe('a tool that has gone or changed', () => {
  test.each([
    ['unknown-operation', undefined, 'has no operation find any more'],
    ['missing-input', { inputSchema: object({ id: integer, note: string, team: string }) }, 'team is required'],
    ['type-mismatch', { inputSchema: object({ id: { type: 'boolean' }, note: string }) }, 'id must be a boolean'],
    ['unknown-field', { inputSchema: object({ id: integer }) }, 'it takes no note any more'],
  ])('is %s for a deploy and for a live agent, whose run fails', async (code, change, cause) => {
    const { name, tools, calls } = await saved()
    const live = finder(name)
    await skein.deploy(live)
    expect(await problemsOf(name)).toEqual({ connection: name, problems: [], failure: null })

    if (change) Object.assign(tools.find, change)
    else delete tools.find
    expect(await refusalOf(finder(name))).toEqual([code])
    const problems = [{ code, agent: live.slug, revision: 1, step: 'call' }]
    expect(await problemsOf(name)).toMatchObject({ problems })
    expect(await skein.trpc.connections.problems.query()).toContainEqual(await problemsOf(name))
    expect((await run(live)).error.message).toContain(cause)
    expect(calls()).toEqual([])

    tools.find = findTool()
    await skein.ok('POST', `/connections/${name}:test`)
    expect((await run(live)).output).toEqual({ title: 'Ticket 7' })
  })

  test('is noticed by the call that it fails, and by the next once it is back', async () => {
    const { name, tools } = await saved()
    const live = finder(name)
    await skein.deploy(live)
    delete tools.find
    expect((await run(live)).error.message).toBe(`Step call: ${name} has no operation find any more`)
    tools.find = findTool()
    expect((await run(live)).status).toBe('succeeded')
  })

  test('is noticed now and then, in a caller too, and blocks no other deploy', async () => {
    const { name, tools } = await saved()
    const inner = calling(name, 'find', { id: 1 })
    const outer = agent({
      steps: [{ name: 'ask', kind: 'subagent', agent: inner.slug }],
      outputs: { title: '<<step.ask.result.data.title>>' },
    })
    await skein.deploy(inner, outer)
    const sets = async () => (await skein.scope()).db.operationSet.count({ where: { connection: name } })
    await refreshUsedServers(skein.app())
    expect(await sets()).toBe(1)

    tools.find.outputSchema = object({ subject: string })
    await refreshUsedServers(skein.app())
    expect(await sets()).toBe(2)
    expect((await problemsOf(name)).problems).toMatchObject([{ code: 'unknown-field', agent: outer.slug }])
    expect((await skein.deploy(agent(), { ...inner, name: 'Renamed' })).agents).toHaveLength(2)
  })

  test('is noticed by a test run', async () => {
    const { name, tools } = await saved()
    const draft = finder(name)
    await skein.ok('POST', '/agents:import', { agents: [draft] })
    delete tools.find
    await expect(skein.trpc.runs.test.mutate({ agent: draft.slug, input: {} })).rejects.toThrow('has no operation find')
  })

  test('is a warning for a live model step that allows it', async () => {
    const { name, tools } = await saved({ find: {}, close: {} })
    await skein.ok('PUT', '/models/plain', { provider: 'simulated', model: 'simulated' })
    const allowed = { kind: 'mcp', server: name, allow: ['find', 'close'] }
    await skein.deploy(agent({ steps: [{ name: 'ask', kind: 'llm', model: 'plain', prompt: 'Go', tools: [allowed] }] }))
    delete tools.close
    expect((await problemsOf(name)).problems).toMatchObject([
      { severity: 'warning', step: 'ask', message: expect.stringContaining(`${name} has no tool close.`) },
    ])
  })

  test('refuses a move to a server that lacks it, but not a new token at the same address', async () => {
    const { name, url, tools } = await saved()
    const live = finder(name)
    await skein.deploy(live)
    const other = await saved({ search: {} })
    expect(await skein.api('PUT', `/mcp-servers/${name}`, { url: other.url })).toMatchObject({
      status: 409,
      body: { problems: [{ code: 'breaks-caller', agent: live.slug }] },
    })
    expect((await run(live)).status).toBe('succeeded')

    delete tools.find
    await skein.ok('PUT', `/mcp-servers/${name}`, { url, headers: { key: 'a-new-token' } })
    expect((await problemsOf(name)).problems).toMatchObject([{ code: 'unknown-operation' }])
  })
})

describe('a server that cannot be asked', () => {
  test('is checked against its earlier list, with a warning', async () => {
    const { name, close } = await saved()
    await skein.ok('POST', `/connections/${name}:test`)
    await close()
    const live = finder(name)
    const failure = expect.stringContaining(`The MCP server "${name}"`)
    expect((await skein.deploy(live)).warnings).toMatchObject([{ message: expect.stringContaining('listed earlier') }])
    expect(await problemsOf(name)).toMatchObject({ problems: [], failure })
    expect(await skein.api('GET', `/connections/${name}/operations`)).toMatchObject({ status: 424 })
    expect((await run(live)).error).toMatchObject({ code: 'connection-error', message: failure })
  })

  test('refuses a deploy if no list is known, not even that of a deleted server of the same name', async () => {
    const { name, url, close } = await saved()
    await skein.ok('POST', `/connections/${name}:test`)
    await skein.ok('DELETE', `/mcp-servers/${name}`)
    await close()
    await skein.ok('PUT', `/mcp-servers/${name}`, { url })
    expect(await refusalOf(finder(name))).toEqual(['unknown-operation'])
    const known = await skein.trpc.connections.known.query({ wanted: [{ name, operation: 'find' }] })
    expect(known[name].failure).toContain('could not be reached')
    expect((await skein.trpc.connections.search.query({ text: 'find' })).unsearched).toContain(name)
  })

  test('holds up neither its saving, the catalog nor other agents', async () => {
    const silent = await serve(() => {})
    onTestFinished(silent.close)
    const other = await skein.otherOrg()
    await other.ok('PUT', '/mcp-servers/silent', { url: silent.url })
    expect((await other.trpc.agents.catalog.query()).connections).toMatchObject({ silent: { kind: 'mcp' } })
    await other.deploy(agent())
    await expect.poll(() => silent.requests).toMatchObject([{ aborted: false }])
  })
})

test("the operator's filesystem server is a connection, and counts as localhost", async () => {
  const folder = join(skein.data, 'notes')
  mkdirSync(folder)
  const script = createRequire(import.meta.url).resolve('@modelcontextprotocol/server-filesystem/dist/index.js')
  const mcpServers = { files: { command: process.execPath, args: [script, folder] } }
  writeFileSync(join(skein.data, 'mcp.json'), JSON.stringify({ mcpServers }))
  await skein.restart()
  await skein.ok('POST', '/connections/files:test')

  const path = join(folder, 'leave.txt')
  const write = (host) =>
    calling('files', 'write_file', { path, content: 'Größe' }, { limits: { allowedHosts: [host] } })
  expect((await deployedAndRun(write('127.0.0.1'))).error.code).toBe('host-not-allowed')
  await deployedAndRun(write('localhost'))
  expect(readFileSync(path, 'utf8')).toBe('Größe')
  expect((await deployedAndRun(calling('files', 'read_text_file', { path }))).output).toEqual({
    result: { text: 'Größe', data: { content: 'Größe' } },
  })
  expect((await deployedAndRun(calling('files', 'read_text_file', { path: `${path}.old` }))).error.code).toBe(
    'tool-error',
  )
}, 60_000)
