import { once } from 'node:events'
import { createServer } from 'node:http'
import { text } from 'node:stream/consumers'
import { parseJson, stringifyJson } from '@skein/flow'
import { afterAll, expect, onTestFinished, test } from 'vitest'
import { agent, startSkein } from './support/index.ts'
import { addModel, assistant } from './support/models.ts'
import { runsOf } from './support/runs.ts'

const skein = await startSkein()
afterAll(skein.stop)
const { ended } = runsOf(skein)

const ID = 1234567890123456789n

/** The tests' usual client would round. */
async function send(method, path, body) {
  return parseJson(await (await skein.raw(method, path, body && stringifyJson(body))).text())
}

async function shop() {
  const seen = []
  const server = createServer(async (request, response) => {
    seen.push(`${request.method} ${request.url} ${await text(request)}`.trim())
    response.writeHead(200, { 'content-type': 'application/json' }).end(`{"id":${ID}}`)
  })
  await once(server.listen(0, '127.0.0.1'), 'listening')
  onTestFinished(() => server.close().closeAllConnections())
  return { url: `http://127.0.0.1:${server.address().port}`, seen }
}

test('an id keeps its digits through a pause and a restart, in a URL, a text and JSON', async () => {
  const { url, seen } = await shop()
  const id = '<<step.ask.data.id>>'
  const a = agent({
    steps: [
      { name: 'get', kind: 'http', url },
      { name: 'ask', kind: 'approval', message: 'Drop <<step.get.body.id>>?', data: '<<step.get.body>>' },
      {
        name: 'put',
        kind: 'http',
        when: 'ask.approved',
        method: 'PUT',
        url: `${url}/${id}`,
        query: { id },
        body: { id, of: `no. ${id}` },
      },
    ],
    outputs: { id: '<<step.put.body.id ?? null>>' },
  })
  await skein.deploy(a)
  const run = await send('POST', `/agents/${a.slug}:execute`, {})
  await skein.restart()
  const { approvals } = await send('GET', `/approvals?run=${run.id}`)
  expect(approvals).toMatchObject([{ message: `Drop ${ID}?`, data: { id: ID } }])
  const edited = ID + 1n
  await send('POST', `/approvals/${approvals[0].id}:decide`, { approved: true, data: { id: edited } })
  await ended(run)

  expect(seen.at(-1)).toBe(`PUT /${edited}?id=${edited} {"id":${edited},"of":"no. ${edited}"}`)
  for (const path of ['', '/trace']) expect((await send('GET', `/runs/${run.id}${path}`)).output).toEqual({ id: ID })
  expect(await (await skein.raw('GET', `/runs/${run.id}/events`)).text()).toContain(`"output":{"id":${ID}}`)
  expect((await skein.trpc.runs.get.query({ id: run.id })).output).toEqual({ id: ID })
})

test("an id keeps its digits in an agent's document, its input and context, state and code", async () => {
  const { url, seen } = await shop()
  const a = agent({
    inputs: { id: { type: 'integer' }, other: { type: 'integer', default: ID + 2n, enum: [ID + 2n] } },
    steps: [
      { name: 'seen', kind: 'state', op: 'addNew', key: 'ids', value: ['<<input.id>>', ID + 1n, '<<input.id>>'] },
      { name: 'kept', kind: 'state', op: 'get', key: 'ids', after: ['seen'] },
      { name: 'code', kind: 'code', input: { id: '<<input.id>>' }, source: 'return { id: input.id }' },
      { name: 'get', kind: 'http', url, query: { user: '<<context.user>>' } },
    ],
    outputs: { other: '<<input.other>>', kept: '<<step.kept.value>>', code: '<<step.code.id>>' },
  })
  await send('POST', '/agents:import', { agents: [a], deploy: true })
  expect(await send('GET', `/agents/${a.slug}/1`)).toEqual(a)
  expect((await skein.trpc.agents.get.query({ slug: a.slug })).draft).toEqual(a)

  const output = { other: ID + 2n, kept: [ID, ID + 1n], code: ID }
  const body = { input: { id: ID }, context: { user: ID + 3n } }
  const keyed = await skein.raw('POST', `/agents/${a.slug}:execute`, stringifyJson(body), { 'idempotency-key': 'k' })
  expect(parseJson(await keyed.text()).output).toEqual(output)
  const tried = await ended(await skein.trpc.runs.test.mutate({ agent: a.slug, ...body }))
  expect((await skein.trpc.runs.get.query({ id: tried.id })).output).toEqual(output)
  expect(seen).toEqual(Array(2).fill(`GET /?user=${ID + 3n}`))
})

test("an id keeps its digits in a model's arguments, in the result that it is given, and in its answer", async () => {
  const { url, seen } = await shop()
  const model = await addModel(skein, ({ messages }) =>
    messages.length > 1 ? { text: `{"output":${ID}}` } : { calls: [['find', `{"id":${ID}}`]] },
  )
  const integer = { type: 'integer' }
  const tools = [{ kind: 'http', name: 'find', url: `${url}/<<arg.id>>`, params: { id: integer } }]
  const a = assistant(model, { tools, output: { output: integer } })
  await skein.deploy(a)
  const { output } = await send('POST', `/agents/${a.slug}:execute`, { input: { task: 'go' } })
  expect({ output, seen }).toEqual({ output: { answer: ID }, seen: [`GET /${ID}`] })
  expect(model.lastSent().at(-1).content).toContain(`"body":{"id":${ID}}`)
})

test('a number that cannot be kept is refused', async () => {
  expect(await skein.api('POST', '/agents/none:execute', '{"input":{"n":1e999}}')).toMatchObject({
    status: 400,
    body: { detail: expect.stringContaining('1e999 is too large') },
  })
})

test('a time or a budget may be so large that it means no limit', async () => {
  const forever = 2n ** 63n - 1n
  const a = agent({
    limits: { timeoutMs: forever, maxCostUsd: forever },
    steps: [
      { name: 'work', kind: 'code', source: 'return {}', timeoutMs: forever },
      { name: 'ask', kind: 'approval', after: ['work'], message: 'Go on?', expiresInMs: forever },
    ],
  })
  expect(await send('POST', '/agents:import', { agents: [a], deploy: true })).toMatchObject({ warnings: [] })
  expect(await send('POST', `/agents/${a.slug}:execute`, {})).toMatchObject({ status: 'waiting' })
})
