import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { afterAll, expect, onTestFinished, test } from 'vitest'
import { scriptedModel } from '../../../packages/connectors/test/support/scripted-model.ts'
import { ADMIN_KEY, agent, startSkein, unique } from './support/index.ts'
import { call, eventsOf, gate, never, runsOf, service, until } from './support/runs.ts'

const skein = await startSkein()
afterAll(skein.stop)
const { execute, begin, ended, approvals, decide } = runsOf(skein)

const text = { type: 'string' }
const echo = () => agent({ inputs: { text }, outputs: { text: '<<input.text>>' } })

async function model(script) {
  const scripted = await scriptedModel(script)
  onTestFinished(scripted.close)
  const name = unique('model')
  await skein.ok('PUT', `/models/${name}`, scripted.config)
  return name
}

const chat = (name, more = {}) =>
  agent({
    inputs: { text },
    steps: [{ name: 'chat', kind: 'llm', model: name, prompt: '<<input.text>>', ...more }],
    outputs: { answer: '<<step.chat.output>>' },
  })

test('the answer to execute is the run as it reads later, and a nested run reads by its own id', async () => {
  const child = chat('simulated')
  const plain = echo()
  const steps = [call('c', child, { text: 'hi' }), call('p', plain, { text: 'x' })]
  const parent = agent({ steps, outputs: { v: '<<step.c.answer>>' } })
  await skein.deploy(child, plain, parent)
  const run = await execute(parent)
  expect(run).toMatchObject({ status: 'succeeded', simulated: true })
  expect(await skein.ok('GET', `/runs/${run.id}`)).toEqual(run)

  const { children } = await skein.ok('GET', `/runs/${run.id}/trace`)
  const spanOf = (name) => children.find((step) => step.name === name).children[0]
  const span = spanOf('c')
  expect(await skein.ok('GET', `/runs/${span.id}`)).toMatchObject({
    ...{ agent: child.slug, output: { answer: run.output.v }, simulated: true },
    ...{ rootId: run.id, caller: { agent: parent.slug, step: 'c' } },
  })
  expect(await skein.ok('GET', `/runs/${span.id}/trace`)).toEqual(span)
  expect((await skein.ok('GET', `/runs/${spanOf('p').id}`)).simulated).toBe(false)
})

test('what does not exist, or belongs to another organization, is a 404', async () => {
  const a = agent({ steps: [{ name: 'ask', kind: 'approval', message: 'Sure?' }] })
  await skein.deploy(a)
  const run = await execute(a)
  const other = await skein.otherOrg()
  const paths = [`/runs/${run.id}`, `/runs/${run.id}/trace`, `/runs/${run.id}/events`, `/approvals?run=${run.id}`]
  const answers = await Promise.all([
    ...paths.map((path) => other.api('GET', path)),
    other.api('POST', `/runs/${run.id}:cancel`),
    other.api('POST', `/approvals/${run.waitingOn[0].id}:decide`, { approved: true }),
    ...['2', '0', 'draft', '99999999999'].map((revision) => skein.api('POST', `/agents/${a.slug}/${revision}:execute`)),
    skein.api('GET', `/runs/${run.id}%00`),
  ])
  expect(answers.map(({ status }) => status)).toEqual(answers.map(() => 404))
  await expect(other.trpc.trace.open.query({ runId: run.id })).rejects.toThrow(/no run/)
  expect([await other.trpc.approvals.count.query(), (await other.trpc.runs.list.query({})).items]).toEqual([0, []])
})

test('a file input takes an id or an object, and trusts only the id', async () => {
  const form = new FormData()
  form.set('file', new Blob(['hello'], { type: 'text/plain' }), 'note.txt')
  const file = await (await skein.raw('POST', '/files', form)).json()
  const a = agent({ inputs: { files: { type: 'array', items: { type: 'file' } } }, outputs: { v: '<<input.files>>' } })
  await skein.deploy(a)
  expect((await execute(a, { files: [file.id, { ...file, name: 'other' }] })).output.v).toEqual([file, file])
  const refused = await skein.api('POST', `/agents/${a.slug}:execute`, { input: { files: ['nope', file.id] } })
  expect([refused.status, refused.body.problems.map(({ field }) => field)]).toEqual([422, ['files[0]']])
})

test('an Idempotency-Key gives one run to racing requests, outlives a deploy, and refuses another body', async () => {
  const served = await service()
  const post = { name: 'post', kind: 'http', method: 'POST', url: served.url }
  const a = agent({ inputs: { a: text, b: text }, steps: [post] })
  const b = { ...a, slug: unique('agent') }
  await skein.deploy(a, b)
  const send = (input, target = a) =>
    skein.api('POST', `/agents/${target.slug}:execute`, { input }, { 'idempotency-key': 'k' })
  const answers = await Promise.all(Array.from({ length: 10 }, () => send({ a: '1', b: '2' })))
  await skein.deploy({ ...a, inputs: {} })
  answers.push(await send({ b: '2', a: '1' }))
  expect(answers.map(({ status, body }) => [status, body])).toEqual(answers.map(() => [200, answers[0].body]))
  expect(served.requests).toHaveLength(1)
  expect((await send({ a: '1', b: '3' })).status).toBe(422)
  expect((await send({ a: '1', b: '2' }, b)).body.agent).toBe(b.slug)
})

test('closing the connection does not stop a run', async () => {
  const held = gate()
  const served = await service(() => held.opened)
  const a = agent({ steps: [{ name: 'get', kind: 'http', url: served.url }] })
  await skein.deploy(a)
  const caller = new AbortController()
  const init = { method: 'POST', headers: { 'x-api-key': ADMIN_KEY }, signal: caller.signal }
  const requests = ['execute', 'stream'].map((verb) =>
    fetch(`${skein.origin()}/v1/default/agents/${a.slug}:${verb}`, init),
  )
  await served.arrived(2)
  caller.abort()
  await Promise.allSettled(requests)
  held.open()
  const { items } = await skein.trpc.runs.list.query({ agent: a.slug })
  expect((await Promise.all(items.map(ended))).map(({ status }) => status)).toEqual(['succeeded', 'succeeded'])
})

test("a stream carries a nested model's text as it comes, and resumes after any event", async () => {
  const held = gate()
  async function* reply() {
    yield 'one '
    await held.opened
    yield 'two'
  }
  const child = chat(await model(() => ({ text: reply() })))
  const parent = agent({ steps: [call('c', child, { text: 'go' })], outputs: { v: '<<step.c.answer>>' } })
  await skein.deploy(child, parent)
  const live = eventsOf(await skein.raw('POST', `/agents/${parent.slug}:stream`))
  const texts = () => live.events.filter(({ event }) => event === 'text')
  await until(() => expect(texts()).not.toEqual([]))
  held.open()
  const { event, data: run } = (await live.done).at(-1)
  const written = texts().map(({ data }) => data.text)
  expect([event, run.output, written.join('')]).toEqual(['end', { v: 'one two' }, 'one two'])

  const stored = live.events.filter(({ event }) => event !== 'text')
  expect(stored.filter(({ data }) => data.spanType === 'run').map(({ data }) => data.name)).toEqual([
    parent.slug,
    child.slug,
  ])
  await skein.restart()
  for (const [i, { id }] of stored.slice(0, -1).entries()) {
    const rest = await eventsOf(await skein.raw('GET', `/runs/${run.id}/events`, undefined, { 'last-event-id': id }))
      .done
    expect(rest).toEqual(stored.slice(i + 1))
  }
})

test('a stream stays open while the run waits for a person', async () => {
  const a = agent({ steps: [{ name: 'ask', kind: 'approval', message: 'Sure?' }] })
  await skein.deploy(a)
  const { events, done } = eventsOf(await skein.raw('POST', `/agents/${a.slug}:stream`))
  await until(() => expect(events.at(-1).event).toBe('waiting'))
  await decide(events.at(-1).data.waitingOn[0], { approved: true })
  const names = ['started', 'started', 'asked', 'waiting', 'decided', 'ended', 'ended', 'end']
  expect((await done).map(({ event }) => event)).toEqual(names)
})

test('cancelling answers with the cancelled run, parked or not, and never changes a final status', async () => {
  const served = await service(never)
  const busy = agent({ steps: [{ name: 'get', kind: 'http', url: served.url }] })
  const asks = agent({ steps: [{ name: 'ask', kind: 'approval', message: 'Sure?' }] })
  const plain = agent()
  await skein.deploy(busy, asks, plain)
  const runs = [await begin(busy), await execute(asks), await execute(plain)]
  await served.arrived(1)
  const after = await Promise.all(runs.map(({ id }) => skein.ok('POST', `/runs/${id}:cancel`)))
  expect(after.map(({ status, error, waitingOn }) => [status, error, waitingOn])).toEqual([
    ['cancelled', null, []],
    ['cancelled', null, []],
    ['succeeded', null, []],
  ])
  expect((await decide(runs[1].waitingOn[0], { approved: true })).status).toBe(409)
})

test('a parked run keeps its revisions and its context, which is never on disk as text', async () => {
  const token = 'token-of-an-end-user-123456'
  const served = await service()
  const child = agent({ outputs: { v: 'old' } })
  const send = { name: 'send', kind: 'http', url: served.url, headers: { token: '<<context.token>>' } }
  const when = 'ask.approved'
  const steps = [{ name: 'ask', kind: 'approval', message: '?' }, { ...send, when }, call('c', child, {}, { when })]
  const a = agent({ steps, outputs: { v: '<<step.c.v>>' } })
  await skein.deploy(child, a)
  const run = await execute(a, {}, { context: { token } })
  await skein.deploy({ ...child, outputs: { v: 'new' } })
  await skein.restart()
  await decide((await approvals(run))[0], { approved: true })
  expect([(await ended(run)).output, served.requests[0].headers.token]).toEqual([{ v: 'old' }, token])
  if (skein.app().settings.databaseUrl) return
  // The lock file is left alone: closing it here would release this process's lock.
  const files = readdirSync(skein.data).filter((name) => /^skein\.db(-wal)?$/.test(name))
  expect(files.map((name) => readFileSync(join(skein.data, name)).includes(token))).toEqual([false, false])
})

test('history follows a session, apart from test runs, until the session is deleted', async () => {
  const name = await model(({ messages }) => ({ text: `${messages.length}` }))
  for (const history of [{ turns: 9 }, { turns: 9, scope: 'session' }]) {
    const a = chat(name, { history })
    await skein.deploy(a)
    const sessionId = unique('session')
    const say = async () => (await execute(a, { text: 'hi' }, { sessionId })).output.answer
    const tried = async () =>
      (await ended(await skein.trpc.runs.test.mutate({ agent: a.slug, input: { text: 'hi' }, sessionId }))).output
        .answer
    expect([await say(), await say(), await tried()]).toEqual(['1', '3', '1'])
    const { items } = await skein.trpc.sessions.list.query({ agent: a.slug })
    expect(items).toMatchObject([true, false].map((test) => ({ sessionId, test })))
    await skein.trpc.sessions.delete.mutate({ sessionId, test: false })
    expect([await say(), await tried()]).toEqual(['1', '3'])
    await skein.trpc.agents.delete.mutate({ slug: a.slug })
    expect((await skein.trpc.sessions.list.query({ agent: a.slug })).items).toEqual([])
  }
})

test('the replay of a failed run joins its session, and that of a succeeded one does not repeat its turn', async () => {
  for (const scope of ['step', 'session']) {
    const name = await model(({ messages }, nth) => (nth === 1 ? { status: 400 } : { text: `${messages.length}` }))
    const a = chat(name, { history: { turns: 9, scope } })
    await skein.deploy(a)
    const sessionId = unique('session')
    const say = () => execute(a, { text: 'hi' }, { sessionId })
    const replay = ({ id }) => skein.ok('POST', `/runs/${id}:replay`, {})
    await replay(await replay(await say()))
    // The whole session also shows the run that failed.
    expect((await say()).output.answer).toBe(scope === 'step' ? '3' : '5')
  }
})

test("Fruxon's route answers in its shape, with the cost split, and 424 for a run that did not succeed", async () => {
  const a = chat(
    await model(({ messages }) =>
      messages[0].content === 'no' ? { status: 400 } : { text: 'yes', usage: [1000, 200] },
    ),
  )
  const two = agent({ outputs: { a: 'x', b: 1 } })
  await skein.deploy(a, two)
  const send = (target, body) => skein.api('POST', `/v1/tenants/default/agents/${target.slug}:execute`, body)
  const { body } = await send(a, { parameters: { text: 'go' }, sessionId: 's', ignored: true })
  const cost = { inputCost: expect.closeTo(0.001, 9), outputCost: expect.closeTo(0.002, 9) }
  expect(body).toMatchObject({ response: 'yes', sessionId: 's', links: [], trace: { agentId: a.slug, ...cost } })
  expect((await skein.ok('GET', `/runs/${body.executionRecordId}`)).usage.costUsd).toBe(body.trace.totalCost)
  expect((await send(two, {})).body.response).toBe('{"a":"x","b":1}')
  expect(await send(a, { parameters: { text: 'no' } })).toMatchObject({ status: 424, body: { code: 'model-error' } })
})

test("Fruxon's text parameters take the types of the inputs, and its attachments are not dropped", async () => {
  const types = { n: 'integer', x: 'number', on: 'boolean', list: 'array', zip: 'string', loose: 'any' }
  const inputs = Object.fromEntries(Object.entries(types).map(([name, type]) => [name, { type }]))
  const a = agent({
    inputs,
    outputs: Object.fromEntries(Object.keys(types).map((name) => [name, `<<input.${name}>>`])),
  })
  await skein.deploy(a)
  const send = (body) => skein.api('POST', `/v1/tenants/default/agents/${a.slug}:execute`, body)
  const parameters = { n: '3', x: '0.5', on: 'True', list: '[1]', zip: '10', loose: '3' }
  const { response } = (await send({ parameters, attachments: [] })).body
  expect(JSON.parse(response)).toEqual({ n: 3, x: 0.5, on: true, list: [1], zip: '10', loose: '3' })
  expect((await send({ parameters: { ...parameters, n: 'three' } })).body.problems).toMatchObject([{ field: 'n' }])
  expect(await send({ parameters, attachments: [{ name: 'a.pdf' }] })).toMatchObject({
    status: 422,
    body: { problems: [{ field: 'attachments', message: expect.stringContaining('POST /files') }] },
  })
})
