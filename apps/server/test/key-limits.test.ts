import { afterAll, expect, onTestFinished, test, vi } from 'vitest'
import { restClient, startSkein } from './support/index.ts'
import { call, runsOf } from './support/runs.ts'

const skein = await startSkein()
afterAll(skein.stop)

const shared = { format: 1, slug: 'shared', steps: [{ name: 'ask', kind: 'approval', message: 'Go on?' }] }
const [mine, theirs] = ['mine', 'theirs'].map((slug) => ({ format: 1, slug, steps: [call('sub', shared)] }))
await skein.deploy(shared, mine, theirs)

async function keyWith(options) {
  return restClient(skein.origin, 'default', (await skein.trpc.keys.create.mutate({ name: 'k', ...options })).key)
}

test("a key for one agent has that agent's runs with all below them, and no other's", async () => {
  const key = await keyWith({ agents: ['mine'] })
  const runs = runsOf(key)
  const foreign = await runsOf(skein).execute(theirs)
  const own = await runs.execute(mine)
  expect((await key.ok('GET', '/approvals')).approvals.map(({ runId }) => runId)).toEqual([own.id])
  const nested = async ({ id }) => (await skein.ok('GET', `/runs/${id}/trace`)).children[0].children[0].id
  expect((await key.api('GET', `/runs/${await nested(own)}`)).body.agent).toBe('shared')
  const ofShared = await keyWith({ agents: ['shared'] })
  expect((await ofShared.api('GET', `/runs/${await nested(foreign)}`)).status).toBe(404)
  expect((await runs.decide(own.waitingOn[0], { approved: true })).status).toBe(200)
  expect((await runs.ended(own)).status).toBe('succeeded')
  expect((await key.api('POST', `/runs/${own.id}:replay`, { drafts: ['shared'] })).status).toBe(403)
})

test('lists, signatures and MCP show it only its agents', async () => {
  const key = await keyWith({ agents: ['mine'] })
  for (const path of ['/agents', '/signatures']) {
    expect((await key.ok('GET', path)).agents.map(({ slug }) => slug)).toEqual(['mine'])
  }
  async function mcp(method, params) {
    const headers = { 'content-type': 'application/json', accept: 'application/json, text/event-stream' }
    return (await key.raw('POST', '/mcp', JSON.stringify({ jsonrpc: '2.0', id: 1, method, params }), headers)).text()
  }
  expect((await mcp('tools/list', {})).match(/"name":"\w+"/g)).toEqual(['"name":"mine"'])
  expect(await mcp('tools/call', { name: 'theirs' })).toContain('This API key is not for the agent theirs')
})

test('it cannot reach another agent by calling or exporting it', async () => {
  const [narrow, wide] = [await keyWith({ agents: ['mine'] }), await keyWith({ agents: ['mine', 'shared'] })]
  const statuses = async (key) => [
    (await key.api('POST', '/agents:import', { agents: [mine] })).status,
    (await key.api('GET', '/agents/mine/export')).status,
  ]
  expect(await statuses(narrow)).toEqual([403, 403])
  expect(await statuses(wide)).toEqual([200, 200])
  await expect(keyWith({ agents: ['mine'], rights: ['secrets:manage'] })).rejects.toThrow('cannot manage secrets')
})

test('a key that may write drafts cannot deploy them by importing', async () => {
  const { api } = await keyWith({ rights: ['agents:write'] })
  const agents = [{ format: 1, slug: 'a' }]
  expect((await api('POST', '/agents:import', { agents, deploy: true })).status).toBe(403)
  expect((await api('POST', '/agents:import', { agents })).status).toBe(200)
})

test('a burst gets exactly the rate, the rest are told when to return, and the next minute is new', async () => {
  vi.useFakeTimers({ toFake: ['Date'] })
  onTestFinished(() => vi.useRealTimers())
  const key = await keyWith({ perMinute: 3 })
  const answers = await Promise.all(Array.from({ length: 8 }, () => key.api('GET', '/agents')))
  expect(answers.map(({ status }) => status).sort()).toEqual([200, 200, 200, 429, 429, 429, 429, 429])
  expect(answers.find(({ status }) => status === 429).headers.get('retry-after')).toBe('60')
  expect((await skein.api('GET', '/agents')).status).toBe(200)
  vi.setSystemTime(Date.now() + 60_000)
  expect((await key.api('GET', '/agents')).status).toBe(200)
})
