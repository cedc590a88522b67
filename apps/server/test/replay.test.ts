import { stringifyJson } from '@skein/flow'
import { afterAll, beforeEach, expect, test } from 'vitest'
import { scriptedModel, sendJson, serve } from '../../../packages/connectors/test/support/scripted-model.ts'
import { agent, startSkein } from './support/index.ts'

const skein = await startSkein()
const model = await scriptedModel(({ messages }) => {
  const prompt = messages.at(-1).content
  return prompt.includes('broken') ? { status: 400 } : { text: `re: ${prompt}` }
})
const service = await serve(({ path }, response) =>
  path === '/drop' ? response.destroy() : sendJson(response, 200, {}),
)
await skein.ok('PUT', '/models/fast', model.config)
afterAll(() => Promise.all([skein.stop(), model.close(), service.close()]))

const prompts = () => model.requests.splice(0).map(({ body }) => body.messages.at(-1).content)
beforeEach(() => {
  prompts()
  service.requests.length = 0
})

const ask = (name, prompt, more = {}) => ({ name, kind: 'llm', model: 'fast', prompt, ...more })
const execute = (document, body = {}) => skein.ok('POST', `/agents/${document.slug}:execute`, body)
const replay = (run, body = {}) => skein.api('POST', `/runs/${run.id}:replay`, body)

test("a sub-agent's mended draft runs only what changed, and the first run stays as it was", async () => {
  const inner = agent({
    steps: [ask('fine', 'inner'), ask('last', 'broken', { after: ['fine'] })],
    outputs: { text: '<<step.last.output>>' },
  })
  const outer = agent({
    inputs: { topic: { type: 'string' } },
    steps: [ask('first', '<<input.topic>>'), { name: 'call', kind: 'subagent', agent: inner.slug, after: ['first'] }],
    outputs: { text: '<<step.call.text>>' },
  })
  await skein.deploy(inner, outer)
  const first = await execute(outer, { input: { topic: 'tides' } })
  const recorded = await skein.ok('GET', `/runs/${first.id}/trace`)
  expect(prompts()).toEqual(['tides', 'inner', 'broken'])

  await skein.ok('POST', '/agents:import', {
    agents: [{ ...inner, steps: [inner.steps[0], { ...inner.steps[1], prompt: 'mended' }] }],
  })
  const { status, body } = await replay(first, { drafts: [inner.slug] })

  expect(status).toBe(200)
  expect(body).toMatchObject({
    status: 'succeeded',
    output: { text: 're: mended' },
    replayOf: first.id,
    usage: { inputTokens: 100 },
  })
  expect(prompts()).toEqual(['mended'])
  expect((await skein.ok('GET', `/runs/${body.id}/trace`)).children[0]).toMatchObject({
    reused: true,
    usage: { costUsd: 0 },
  })
  expect(await skein.ok('GET', `/runs/${first.id}/trace`)).toEqual(recorded)
  expect(await skein.trpc.replay.subAgents.query({ runId: body.id })).toEqual([{ slug: inner.slug, ranDraft: true }])
})

test('from runs an unchanged step again, and the preview lists its effect without causing it', async () => {
  const document = agent({
    steps: [
      ask('write', 'hello'),
      { name: 'send', kind: 'http', method: 'POST', url: service.url, body: { text: '<<step.write.output>>' } },
    ],
  })
  await skein.deploy(document)
  const first = await execute(document)

  expect((await skein.trpc.replay.preview.query({ runId: first.id })).effects).toEqual([])
  const { effects } = await skein.trpc.replay.preview.query({ runId: first.id, from: ['send'] })
  expect(effects).toMatchObject([{ path: ['send'], certain: true }])
  await replay(first)
  expect(service.requests).toHaveLength(1)

  await replay(first, { from: ['send'] })
  expect(service.requests).toHaveLength(2)
  expect(prompts()).toEqual(['hello'])
})

test('an unanswered POST is sent again only when from names it', async () => {
  const document = agent({ steps: [{ name: 'pay', kind: 'http', method: 'POST', url: `${service.url}/drop` }] })
  await skein.deploy(document)
  const first = await execute(document)

  expect(await replay(first)).toMatchObject({ status: 409, body: { code: 'unanswered-call', unanswered: [['pay']] } })
  expect(service.requests).toHaveLength(1)
  expect((await replay(first, { from: ['pay'] })).status).toBe(200)
  expect(service.requests).toHaveLength(2)
})

test('pins stay with the draft, and never reach a deployed revision', async () => {
  const document = agent({ steps: [ask('write', 'real')], outputs: { text: '<<step.write.output>>' } })
  await skein.deploy(document)
  const first = await skein.trpc.runs.test.mutate({ agent: document.slug, pins: { write: { output: 'pinned' } } })
  await expect
    .poll(async () => (await skein.ok('GET', `/runs/${first.id}`)).status, { timeout: 20_000 })
    .toBe('succeeded')

  expect((await replay(first, { revision: 'draft' })).body).toMatchObject({
    revision: null,
    output: { text: 'pinned' },
  })
  expect((await replay(first)).body).toMatchObject({ revision: 1, output: { text: 're: real' } })
})

test("a replay keeps the digits of a pin and of a sub-agent's settings", async () => {
  const id = 1234567890123456789n
  const inner = agent({ outputs: { id: 0 } })
  const steps = [ask('write', 'real'), { name: 'call', kind: 'subagent', agent: inner.slug }]
  const document = agent({ steps, outputs: { ids: '<<step.write.output>> <<step.call.id>>' } })
  const deploy = (...agents) => skein.ok('POST', '/agents:import', stringifyJson({ agents, deploy: true }))
  await deploy({ ...inner, outputs: { id } }, document)
  const first = await skein.trpc.runs.test.mutate({ agent: document.slug, pins: { write: { output: id } } })
  await expect
    .poll(async () => (await skein.ok('GET', `/runs/${first.id}`)).status, { timeout: 20_000 })
    .toBe('succeeded')

  await deploy({ ...inner, outputs: { id: id + 1n } })
  expect((await replay(first, { revision: 'draft' })).body.output).toEqual({ ids: `${id} ${id + 1n}` })
})

test('a refusal says why', async () => {
  const inner = agent()
  const waits = agent({ steps: [{ name: 'ask', kind: 'approval', message: 'Go?' }] })
  const outer = agent({ steps: [{ name: 'call', kind: 'subagent', agent: inner.slug }] })
  await skein.deploy(inner, outer, waits)
  const run = await execute(outer)

  expect(await replay(run, { from: ['cal'] })).toMatchObject({ status: 422, body: { problems: [{ field: 'from' }] } })
  expect((await replay(run, { revision: 9 })).status).toBe(404)
  expect((await replay({ id: `${run.id}.2` })).body.code).toBe('nested-run')
  expect((await replay(await execute(waits))).body.code).toBe('run-not-ended')
  expect((await (await skein.otherOrg()).api('POST', `/runs/${run.id}:replay`, {})).status).toBe(404)
  expect((await replay(run, { wait: false })).status).toBe(202)
})

/** Two POSTs that the service takes and never answers, and a step that reads both answers. */
async function withTwoUnanswered(more = {}) {
  const post = (name) => ({ name, kind: 'http', method: 'POST', url: `${service.url}/drop`, onError: 'continue' })
  const broken = agent({ steps: [post('mail'), post('chat')] })
  await skein.deploy(broken)
  const first = await execute(broken)
  const steps = broken.steps.map(({ name }) => ({ name, kind: 'http', method: 'POST', url: `${service.url}/${name}` }))
  await skein.deploy({ ...broken, steps, outputs: { id: '<<step.mail.body.id>>' }, ...more })
  service.requests.length = 0
  return first
}
const sent = () => service.requests.map(({ path }) => path)
const skipMail = { path: ['mail'], action: 'skip', result: { body: { id: 7 } } }
const resendChat = { path: ['chat'], action: 'resend' }
const replaysOf = async (run) => (await skein.ok('GET', `/runs/${run.id}/replays`)).replays

test('resolve settles each unanswered call, and a fault in it starts nothing', async () => {
  const first = await withTwoUnanswered()
  expect(await replay(first, { resolve: [resendChat] })).toMatchObject({
    status: 409,
    body: { code: 'unanswered-call', unanswered: [['mail']], calls: [{ description: `POST ${service.url}/drop` }] },
  })
  for (const [resolve, field] of [
    [[skipMail, resendChat, skipMail], 'resolve[2].path'],
    [[skipMail, resendChat, { ...resendChat, path: ['fax'] }], 'resolve[2].path'],
    [[{ ...skipMail, result: { id: 7 } }, resendChat], 'resolve[0].result'],
    [[skipMail, { ...resendChat, result: {} }], 'resolve[1].result'],
    [[skipMail, { ...resendChat, action: 'drop' }], 'resolve[1].action'],
    [{}, 'resolve'],
  ]) {
    expect(await replay(first, { resolve })).toMatchObject({ status: 422, body: { problems: [{ field }] } })
  }
  expect([sent(), await replaysOf(first)]).toEqual([[], []])

  const { body } = await replay(first, { resolve: [skipMail, resendChat] })
  expect([body.output, sent()]).toEqual([{ id: 7 }, ['/chat']])
  const { notes } = await skein.trpc.trace.span.query({ runId: body.id, span: 2 })
  expect(notes).toMatchObject({ supplied: true, resolved: { action: 'skip', by: (await skein.scope()).actor.name } })
})

test('a result keeps its digits through a restart, and its call stays unsent once the first run is deleted', async () => {
  const first = await withTwoUnanswered({
    steps: [
      { name: 'ok', kind: 'approval', message: 'Go?' },
      { name: 'mail', kind: 'http', method: 'POST', url: `${service.url}/mail`, when: 'ok.approved' },
      { name: 'read', kind: 'http', url: `${service.url}/<<step.mail.body.id>>` },
    ],
    outputs: {},
  })
  const id = '1234567890123456789'
  const waiting = await replay(first, `{"resolve":[{"path":["mail"],"action":"skip","result":{"body":{"id":${id}}}}]}`)
  await skein.restart()
  await skein.ok('POST', `/approvals/${waiting.body.waitingOn[0].id}:decide`, { approved: true })
  await expect
    .poll(async () => (await skein.ok('GET', `/runs/${waiting.body.id}`)).status, { timeout: 20_000 })
    .toBe('succeeded')

  await (await skein.scope()).db.run.deleteMany({ where: { rootId: first.id } })
  const third = await replay(waiting.body, { from: ['read'] })
  await skein.ok('POST', `/approvals/${third.body.waitingOn[0].id}:decide`, { approved: true })
  await expect.poll(sent, { timeout: 20_000 }).toEqual([`/${id}`, `/${id}`])
})

test('a replay that was stored with no calls still knows those of the run before it', async () => {
  const first = await withTwoUnanswered({ steps: [], outputs: {} })
  const second = (await replay(first)).body
  const options = JSON.stringify({ replay: { of: first.id } })
  await (await skein.scope()).db.runRequest.updateMany({ where: { runId: second.id }, data: { options } })
  expect((await replay(second, { revision: 1 })).body.unanswered).toEqual([['chat'], ['mail']])
})

test('a run is linked to its replays, theirs and its siblings', async () => {
  const document = agent()
  await skein.deploy(document)
  const first = await execute(document)
  const second = (await replay(first)).body
  const [sibling, third] = [(await replay(first)).body, (await replay(second)).body]

  expect(await replaysOf(first)).toMatchObject([
    { id: third.id, replayOf: second.id, status: 'succeeded', startedAt: third.startedAt },
    { id: sibling.id, replayOf: first.id },
    { id: second.id, replayOf: first.id },
  ])
  expect(await skein.trpc.replay.related.query({ runId: third.id })).toMatchObject({
    sources: [{ id: second.id }, { id: first.id }],
    replays: [{ id: sibling.id }],
  })
  expect((await (await skein.otherOrg()).api('GET', `/runs/${first.id}/replays`)).status).toBe(404)
})

test('the studio starts one replay for what a person saw', async () => {
  const document = agent()
  await skein.deploy(document)
  const first = await execute(document)
  const start = (ask = {}) => skein.trpc.replay.start.mutate({ runId: first.id, newest: null, ...ask })

  const [one, two] = await Promise.all([start(), start()])
  expect([two, await start(), (await replaysOf(first)).length]).toEqual([one, one, 1])
  await expect(start({ revision: 1 })).rejects.toThrow('started meanwhile')

  await replay(first)
  await expect(start({ newest: one.id })).rejects.toThrow('started meanwhile')
  await start({ newest: (await skein.trpc.replay.related.query({ runId: first.id })).newest })
  expect(await replaysOf(first)).toHaveLength(3)

  const { treeHash } = await skein.trpc.replay.preview.query({ runId: first.id })
  await skein.deploy({ ...document, outputs: { changed: true } })
  await expect(start({ treeHash })).rejects.toThrow('changed meanwhile')
})
