import { afterAll, expect, test } from 'vitest'
import { agent, startSkein } from './support/index.ts'
import { receiver } from './support/receiver.ts'
import { runsOf } from './support/runs.ts'

const skein = await startSkein()
afterAll(skein.stop)

const sending = (url, secret, more = {}) =>
  agent({
    steps: [{ name: 'get', kind: 'http', url, headers: { key: `<<secret.${secret}>>` }, ...more }],
    outputs: { body: '<<step.get.body>>' },
  })
const codes = (warnings) => warnings.map(({ code }) => code)

test('a secret that is not there is a warning until it is added, and stops no deploy', async () => {
  const target = sending('https://example.com', 'LATER')
  expect(codes((await skein.ok('POST', '/agents:import', { agents: [target] })).warnings)).toEqual(['unknown-secret'])
  const deployed = await skein.ok('POST', `/agents/${target.slug}:deploy`, {})
  expect(deployed).toMatchObject({ revision: 1, warnings: [{ code: 'unknown-secret', step: 'get' }] })

  // It has no token yet, and is a secret all the same.
  await skein.ok('PUT', '/secrets/LATER', {
    oauth: { tokenUrl: 'https://example.com', clientId: 'a', clientSecret: 'b' },
  })
  expect((await skein.deploy(target)).warnings).toEqual([])
  expect((await skein.member('viewer').trpc.agents.catalog.query()).secrets).toEqual(['LATER'])
})

test.each([
  ['PASTED', 'pasted-token-4711\r\n'],
  ['PIN', '4711 '],
])('%s is hidden in a reply, a file and a refusal, with a warning', async (name, value) => {
  await skein.ok('PUT', `/secrets/${name}`, { value })
  const { url } = await receiver(({ path, headers }) => ({ status: path === '/no' ? 403 : 200, body: [headers.key] }))
  const targets = [sending(url, name), sending(url, name, { as: 'file' }), sending(`${url}/no`, name)]
  await skein.deploy(...targets)
  const [json, file, refused] = await Promise.all(targets.map((target) => runsOf(skein).execute(target)))

  const hidden = [`[secret ${name}]`]
  expect(json.output.body).toEqual(hidden)
  expect(await (await skein.raw('GET', `/files/${file.output.body.id}`)).json()).toEqual(hidden)
  expect(refused.error.message).toContain(`answered 403: ${JSON.stringify(hidden)}`)
  for (const { warnings } of [json, file, refused]) {
    expect(warnings).toEqual([{ code: 'value-hidden', message: expect.stringContaining(name), path: ['get'] }])
  }
})

test('the secret `true` neither changes a reply of JSON nor warns', async () => {
  await skein.ok('PUT', '/secrets/FLAG', { value: 'true' })
  const target = sending((await receiver(() => ({ body: { ok: true } }))).url, 'FLAG')
  await skein.deploy(target)
  expect(await runsOf(skein).execute(target)).toMatchObject({ output: { body: { ok: true } }, warnings: [] })
})

test("a secret in an MCP server's headers counts as one of the agents that use the server", async () => {
  const headers = { authorization: 'Bearer <<secret.TICKETS>>' }
  await skein.ok('PUT', '/mcp-servers/tickets', { url: 'http://127.0.0.1:1/mcp', headers })
  const tools = [{ kind: 'mcp', server: 'tickets' }]
  const target = agent({ steps: [{ name: 'ask', kind: 'llm', model: 'simulated', prompt: 'Hi', tools }] })
  expect((await skein.deploy(target)).warnings).toMatchObject([
    {
      code: 'unknown-secret',
      message: 'There is no secret TICKETS, which the headers of the MCP server tickets need.',
    },
  ])
  await skein.ok('PUT', '/secrets/TICKETS', { value: 'token-12345' })
  expect((await skein.deploy(target)).warnings).toEqual([])
  const { secrets } = await skein.ok('GET', '/secrets')
  expect(secrets.find(({ name }) => name === 'TICKETS').usedBy).toEqual([{ slug: target.slug, live: true }])
})

test("a filter on a secret is refused in an MCP server's headers", async () => {
  const headers = { key: '<<secret.TICKETS | upper>>' }
  const { status, body } = await skein.api('PUT', '/mcp-servers/loud', { url: 'http://127.0.0.1:1/mcp', headers })
  expect({ status, problems: body.problems }).toMatchObject({
    status: 422,
    problems: [{ field: 'headers.key', message: expect.stringContaining('A filter cannot read a secret') }],
  })
})
