import { mcpServer } from '@skein/connectors/mcp-stand-in'
import { sendJson, serve } from '@skein/connectors/scripted-model'
import { deleteEndedScratch } from '@skein/store/memory'
import { afterAll, describe, expect, onTestFinished, test } from 'vitest'
import { addSlack } from '../support/approval-links.ts'
import { connectBuilder } from '../support/builder.ts'
import { addShop } from '../support/connections.ts'
import { evalsOf } from '../support/evals.ts'
import { agent, startSkein, unique } from '../support/index.ts'
import { addModel, assistant } from '../support/models.ts'
import { call, runsOf, service, until } from '../support/runs.ts'

const skein = await startSkein()
afterAll(skein.stop)
const { approvals, decide, ended, execute } = runsOf(skein)
const { draft } = evalsOf(skein)

async function tested(document, more = {}) {
  await draft(document)
  return (await connectBuilder(skein)).call('test_draft', { agent: document.slug, ...more })
}
const asking = (document, more = {}) => tested(document, { askPerson: true, ...more })
const pending = ({ runId }) =>
  until(async () => {
    const found = (await approvals({ id: runId })).filter(({ status }) => status === 'pending')
    expect(found).toHaveLength(1)
    return found[0]
  })
const endOf = ({ runId }) => ended({ id: runId })

const sending = (served, more = {}) =>
  agent({
    steps: [{ name: 'send', kind: 'http', method: 'POST', url: `${served.url}/orders`, body: { n: 1 }, ...more }],
    outputs: { id: '<<step.send.body.id>>' },
  })

describe('supplied results', () => {
  test('stand in for an effect, a read, an approval and an event, and a key that matched nothing is told', async () => {
    const served = await service()
    const document = agent({
      steps: [
        { name: 'look', kind: 'http', url: served.url },
        { name: 'review', kind: 'approval', message: 'Send?' },
        { name: 'pause', kind: 'wait', forMs: 86_400_000 },
        { name: 'paid', kind: 'wait', event: 'paid' },
        { name: 'send', kind: 'http', method: 'POST', url: served.url, when: 'review.approved' },
      ],
      outputs: { all: ['<<step.look.body>>', '<<step.paid.data.sum>>', '<<step.send.status ?? 0>>'] },
    })
    const effects = {
      look: { body: 'seen' },
      paid: { data: { sum: 3 } },
      send: { status: 201 },
      sned: {},
      review: true,
    }
    const brief = await tested(document, { effects, approvals: { review: true, send: true } })
    expect(brief).toMatchObject({ status: 'succeeded', revision: 'draft', output: { all: ['seen', 3, 201] } })
    expect(brief.unusedKeys).toContain('took effects.sned, effects.review, approvals.send.')
    expect(served.requests).toEqual([])
  })

  test('an event that is not supplied fails with the key to supply', async () => {
    const { error } = await tested(agent({ steps: [{ name: 'paid', kind: 'wait', event: 'paid' }] }))
    expect(error).toEqual({
      code: 'effect-not-supplied',
      message: expect.stringContaining('effects: { "paid": { data } }'),
    })
  })

  test('a file is written out, as an input or as a reply', async () => {
    const served = await service()
    const read = (name, file) => ({ name, kind: 'document', file })
    const document = agent({
      inputs: { files: { type: 'array', items: { type: 'file' } } },
      steps: [
        { name: 'get', kind: 'http', url: served.url, as: 'file' },
        ...[read('a', '<<input.files[0]>>'), read('b', '<<input.files[1]>>'), read('c', '<<step.get.body>>')],
      ],
      outputs: { texts: ['<<step.a.text>>', '<<step.b.text>>', '<<step.c.text>>'] },
    })
    const files = [
      { name: 'a.txt', text: 'één' },
      { name: 'b.txt', base64: btoa('two') },
    ]
    const brief = await tested(document, {
      input: { files },
      effects: { get: { body: { name: 'c.txt', text: 'three' } } },
    })
    expect(brief.output).toEqual({ texts: ['één', 'two', 'three'] })
    const builder = await connectBuilder(skein)
    for (const file of ['some text', { name: 'a.txt', base64: '***' }])
      expect(await builder.refusal('test_draft', { agent: document.slug, input: { files: [file] } })).toContain(
        '{ name, text }',
      )
  })
})

describe('with askPerson, an effect that is not supplied', () => {
  test('is shown to a person without its secret, and sent once when they approve after a restart', async () => {
    await skein.ok('PUT', '/secrets/TOKEN', { value: 'a-long-secret-token' })
    const served = await service(() => ({ id: 7 }))
    const brief = await asking(sending(served, { headers: { authorization: '<<secret.TOKEN>>' }, timeoutMs: 20_000 }))
    expect(brief).toMatchObject({ status: 'waiting', next: expect.stringContaining('/approvals?org=default') })
    expect(brief.waiting).toEqual([expect.stringContaining(`Really make the call "POST ${served.url}/orders"?`)])
    const approval = await pending(brief)
    expect(approval.data).toEqual({
      ...{ method: 'POST', url: `${served.url}/orders` },
      ...{ headers: { authorization: '[secret TOKEN]' }, body: { n: 1 } },
    })
    expect((await skein.trpc.trace.span.query({ runId: brief.runId, span: 1 })).question.id).toBe(approval.id)

    await skein.restart()
    expect((await decide(approval, { approved: true, data: { ...approval.data, body: {} } })).status).toBe(422)
    expect(served.requests).toEqual([])
    await decide(approval, { approved: true })
    expect((await endOf(brief)).output).toEqual({ id: 7 })
    await skein.restart()
    expect(served.requests).toMatchObject([{ body: { n: 1 }, headers: { authorization: 'a-long-secret-token' } }])
  })

  test('fails its step when it is rejected, and no retry asks again', async () => {
    const served = await service()
    const brief = await asking(sending(served, { retry: { attempts: 3, backoffMs: 0 } }))
    await decide(await pending(brief), { approved: false, comment: 'Not there' })
    const { error } = await endOf(brief)
    expect(error).toMatchObject({
      code: 'effect-rejected',
      message: expect.stringMatching(/a person rejected it.*Not there/),
    })
    expect(served.requests).toEqual([])
  })

  test('is asked about again for each try', async () => {
    const served = await serve((_request, response, nth) => sendJson(response, nth === 1 ? 500 : 200, { id: nth }))
    onTestFinished(served.close)
    const brief = await asking(sending(served, { retry: { attempts: 2, backoffMs: 0 } }))
    await decide(await pending(brief), { approved: true })
    const second = await pending(brief)
    expect(served.requests).toHaveLength(1)
    await decide(second, { approved: true })
    expect((await endOf(brief)).output).toEqual({ id: 2 })
  })

  test('is held after a tool’s own approval, whose edit it keeps across a restart', async () => {
    const served = await service()
    const model = await addModel(skein, (_body, nth) =>
      nth === 1 ? { calls: [['pay', { cents: 900 }]] } : { text: 'Paid' },
    )
    const request = { method: 'POST', url: served.url, body: { cents: '<<arg.cents>>' } }
    const tool = { kind: 'http', name: 'pay', params: { cents: { type: 'integer' } }, approval: true, ...request }
    const document = assistant(model, { tools: [tool] })
    const brief = await asking(document, { input: { task: 'Pay' } })
    await decide(await pending(brief), { approved: true, data: { cents: 5 } })
    const held = await pending(brief)
    expect(held.data.body).toEqual({ cents: 5 })
    await skein.restart()
    await decide(held, { approved: true })
    expect((await endOf(brief)).status).toBe('succeeded')
    expect(served.requests.map(({ body }) => body)).toEqual([{ cents: 5 }])
  })

  test('is held for an MCP tool though the model supplied its approval', async () => {
    const calls = []
    const run = (args) => ({ content: [{ type: 'text', text: `Closed ${calls.push(args)}` }] })
    const server = await mcpServer({ close: { description: 'Closes', inputSchema: { type: 'object' }, run } })
    onTestFinished(server.close)
    const name = unique('tickets')
    await skein.ok('PUT', `/mcp-servers/${name}`, { url: server.url })
    const model = await addModel(skein, (_body, nth) =>
      nth === 1 ? { calls: [['close', { id: 4 }]] } : { text: 'Done' },
    )
    const document = assistant(model, { tools: [{ kind: 'mcp', server: name, approval: true }] })
    const brief = await asking(document, { input: { task: 'Close' }, approvals: { 'ask.close': true } })
    expect(brief).not.toHaveProperty('unusedKeys')
    expect((await pending(brief)).data).toEqual({ server: name, tool: 'close', arguments: { id: 4 } })
    expect(calls).toEqual([])
  })

  test('is held for a connection, whose reads really happen', async () => {
    const shop = await addShop(skein)
    const brief = await asking(agent({ steps: [shop.look, { ...shop.refund, after: ['look'] }] }))
    const input = { order: 'o-1', body: { cents: 5 } }
    expect((await pending(brief)).data).toEqual({ connection: shop.name, operation: 'refund', input })
    expect(shop.requests).toHaveLength(1)
  })

  test('is held again in a replay, and in the replay of that', async () => {
    const served = await service(() => ({ id: 1 }))
    let { runId } = await asking(sending(served), { effects: {} })
    for (let round = 0; round < 3; round++) {
      await decide(await pending({ runId }), { approved: false })
      await endOf({ runId })
      runId = (await skein.ok('POST', `/runs/${runId}:replay`, { revision: 'draft' })).id
    }
    expect(served.requests).toEqual([])
  })

  test('still happens at once in the studio’s own test run', async () => {
    const served = await service(() => ({ id: 1 }))
    const document = sending(served)
    await draft(document)
    expect((await ended(await skein.trpc.runs.test.mutate({ agent: document.slug }))).output).toEqual({ id: 1 })
  })
})

test('with askPerson, an approval that is not supplied waits for a person, and notifies nobody', async () => {
  const slack = await addSlack(skein)
  onTestFinished(slack.close)
  const ask = { name: 'ask', kind: 'approval', message: 'Refund?', notify: [{ connection: slack.name, to: 'C1' }] }
  const brief = await asking(agent({ steps: [ask], outputs: { yes: '<<step.ask.approved>>' } }))
  const approval = await pending(brief)
  expect(approval).not.toHaveProperty('notifications')
  await decide(approval, { approved: true })
  expect((await endOf(brief)).output).toEqual({ yes: true })
  expect(slack.posts).toEqual([])
})

test('without askPerson, what is not supplied ends the test with its key and shape', async () => {
  const served = await service()
  const effect = await tested(sending(served, { onError: 'continue' }))
  expect(effect).toMatchObject({ status: 'failed', next: expect.stringContaining('askPerson: true') })
  expect(effect.error.message).toContain('effects: { "send": { status: 200, headers: {}, body: any } }')
  const decision = await tested(agent({ steps: [{ name: 'ask', kind: 'approval', message: 'Refund?' }] }))
  expect(decision.error.message).toMatch(/"Refund\?".*approvals: { "ask": true or false }/)
  for (const { runId } of [effect, decision]) expect(await approvals({ id: runId })).toEqual([])
  expect(served.requests).toEqual([])
})

test('a test is cancelled only with the key that started it, and its question goes with it', async () => {
  const served = await service()
  const document = sending(served)
  await draft(document)
  const connect = async () => connectBuilder(skein, await skein.trpc.keys.create.mutate({ name: unique('key') }))
  const [own, other] = [await connect(), await connect()]
  const { runId, next } = await own.call('test_draft', { agent: document.slug, askPerson: true })
  expect(next).toMatch(/cancel_test, and test again with the call’s result in effects\.$/)
  expect(await other.refusal('cancel_test', { runId })).toContain('only a run that you started')
  await pending({ runId })
  expect(await own.call('cancel_test', { runId })).toEqual({ runId, status: 'cancelled' })
  expect((await approvals({ id: runId })).filter(({ status }) => status === 'pending')).toEqual([])
  expect(served.requests).toEqual([])

  const deployed = agent({ steps: [{ name: 'ask', kind: 'approval', message: '?' }] })
  await skein.deploy(deployed)
  const { id } = await runsOf(skein).begin(deployed)
  expect(await (await connectBuilder(skein)).refusal('cancel_test', { runId: id })).toContain('only a run that you')
})

describe('a supplied failure', () => {
  test('fails each try of a call, a model step or one member of a loop', async () => {
    const served = await service(() => ({}))
    const model = await addModel(skein, () => ({ text: 'Hello' }))
    const asks = assistant(model)
    const document = agent({
      inputs: asks.inputs,
      steps: [
        { ...sending(served).steps[0], onError: 'continue', retry: { attempts: 2, backoffMs: 0 } },
        { ...asks.steps[0], onError: 'continue' },
        { name: 'look', kind: 'http', url: served.url, forEach: { in: [1, 2], onError: 'collect' } },
      ],
      outputs: {
        all: ['<<error.send.message>>', '<<error.send.status>>', '<<error.ask.code>>', '<<step.look.errors[*].index>>'],
      },
    })
    const failures = { send: 'It is down', ask: { code: 'timeout', message: 'Slow' }, 'look[1]': 'Gone', sned: 'No' }
    const brief = await tested(document, { input: { task: 'Greet' }, failures })
    expect(brief.output.all).toEqual([expect.stringContaining('It is down'), null, 'timeout', [1]])
    expect(brief.steps).toContainEqual(expect.stringMatching(/^send .*2 tries/))
    expect(brief.unusedKeys).toContain('took failures.sned.')
    expect(served.requests).toHaveLength(1)
  })

  test('of a tool comes after its approval, which the step’s line tells of', async () => {
    const served = await service()
    const model = await addModel(skein, (_body, nth) =>
      nth === 1
        ? {
            calls: [
              ['pay', { cents: 900 }],
              ['pay', { cents: 5 }],
              ['close', {}],
            ],
          }
        : { text: 'Paid' },
    )
    const request = { kind: 'http', method: 'POST', url: served.url }
    const approval = { if: { left: '<<arg.cents>>', op: 'gt', right: 50 } }
    const tools = [
      { ...request, name: 'pay', params: { cents: { type: 'integer' } }, approval },
      { ...request, name: 'close', approval: true },
    ]
    const brief = await tested(assistant(model, { tools }), {
      ...{ input: { task: 'Pay' }, effects: { pay: { status: 200 } } },
      ...{ approvals: { pay: true, close: true }, failures: { 'ask.close': 'It is down' } },
    })
    expect(brief.steps[0].replace(/span \d+ /g, '')).toContain(
      'called pay (succeeded, approved by a supplied decision), pay (succeeded, supplied), close (failed, the run went on, approved by a supplied decision)',
    )
    expect(JSON.stringify(model.lastSent())).toContain('It is down')
    expect(brief).not.toHaveProperty('unusedKeys')
  })
})

describe('state', () => {
  const remembering = () =>
    agent({
      steps: [
        { name: 'seen', kind: 'state', op: 'addNew', key: 'ids', value: [1], keep: 'on-success' },
        { name: 'last', kind: 'transform', value: { ids: '<<step.seen.value>>' } },
      ],
      outputs: { fresh: '<<step.last.ids>>' },
    })
  const fresh = async (document, more) => (await tested(document, more)).output.fresh

  test('starts empty, and is apart from that of the deployed agent and of people’s tests', async () => {
    const document = remembering()
    await skein.deploy(document)
    const byPerson = async () => (await ended(await skein.trpc.runs.test.mutate({ agent: document.slug }))).output.fresh
    expect([await fresh(document), await fresh(document), await byPerson()]).toEqual([[1], [1], [1]])
    expect([await fresh(document), await fresh(document, { session: 'a' }), await byPerson()]).toEqual([[1], [1], []])
    expect((await execute(document)).output).toEqual({ fresh: [1] })
  })

  test('is kept within a session as a deployed agent keeps it, until a day after its last test', async () => {
    const [document, session] = [remembering(), unique('session')]
    const { db } = await skein.scope()
    expect((await tested(document, { session, failures: { last: 'No' } })).status).toBe('failed')
    expect(await fresh(document, { session })).toEqual([1])
    await deleteEndedScratch(db)
    expect([await fresh(document, { session }), await fresh(document, { session: 'other' })]).toEqual([[], [1]])
    await db.run.updateMany({ where: { agent: document.slug }, data: { endedAt: Date.now() - 25 * 3_600_000 } })
    await deleteEndedScratch(db)
    expect(await db.stateEntry.count({ where: { agent: document.slug } })).toBe(0)
  })
})

test('a key for a step that was skipped is not called unused', async () => {
  const brief = await tested(sending(await service(), { if: { left: 1, op: 'eq', right: 2 } }), {
    effects: { send: {} },
  })
  expect(brief.steps[0]).toContain('skipped')
  expect(brief).not.toHaveProperty('unusedKeys')
})

test('it takes pins, one step, a sub-agent’s draft and the input of a run', async () => {
  const giving = (value) => ({ steps: [], outputs: { v: value } })
  const inner = agent(giving('deployed'))
  const document = agent({
    inputs: { a: { type: 'string' }, b: { type: 'string' } },
    steps: [
      call('inner', inner),
      { name: 'join', kind: 'transform', value: { all: '<<input.a>> <<input.b>> <<step.inner.v>>' } },
    ],
    outputs: { all: '<<step.join.all>>' },
  })
  await skein.deploy(inner, document)
  await draft({ ...inner, ...giving('draft') })
  const { id: inputOfRun } = await execute(document, { a: 'old', b: 'old' })
  const all = async (more) => (await tested(document, { inputOfRun, ...more })).output
  expect(await all({ input: { b: 'new' }, drafts: [inner.slug] })).toEqual({ all: 'old new draft' })
  expect(await all({ pins: { inner: { v: 'pinned' } } })).toEqual({ all: 'old old pinned' })
  expect(await all({ only: 'inner' })).toEqual({ v: 'deployed' })
})

test('tests with one session are a conversation', async () => {
  const model = await addModel(skein, () => ({ text: 'Hello' }))
  const document = assistant(model, { history: { turns: 5 } })
  await tested(document, { input: { task: 'First' }, session: 'a' })
  await tested(document, { input: { task: 'Second' }, session: 'a' })
  expect(model.lastSent().map(({ content }) => content)).toEqual(['First', 'Hello', 'Second'])
})

test('bad input is refused with its cause', async () => {
  const broken = agent({ outputs: { v: '<<step.nope.x>>' } })
  const sound = agent({ inputs: { n: { type: 'number' } } })
  await draft(broken, sound)
  const builder = await connectBuilder(skein)
  const refusal = (target, more = {}) => builder.refusal('test_draft', { agent: target.slug, ...more })
  expect(await refusal(broken)).toMatch(/Nothing ran[\s\S]*unknown-step[\s\S]*mend:/)
  expect(await refusal(sound)).toContain('n is required')
  expect(await refusal(sound, { input: { n: 1 }, approvals: { ask: 'yes' } })).toContain('true, false')
  expect(await refusal(sound, { input: { n: 1 }, only: 'x' })).toContain('There is no step x')
  expect(await refusal({ slug: 'missing' })).toContain('missing')
})

test('a limited key cannot run another agent by calling it from a draft', async () => {
  const [shared, other, own] = [agent(), agent(), agent()]
  await skein.deploy(shared, other, { ...own, steps: [call('shared', shared)] })
  const { key } = await skein.trpc.keys.create.mutate({ name: 'k', agents: [own.slug] })
  const builder = await connectBuilder(skein, { key })
  expect((await builder.call('test_draft', { agent: own.slug })).status).toBe('succeeded')
  expect(await builder.refusal('test_draft', { agent: own.slug, drafts: [shared.slug] })).toContain('not for the agent')
  await draft({ ...own, steps: [call('other', other)] })
  expect(await builder.refusal('test_draft', { agent: own.slug })).toBe(
    `This API key is not for the agent ${other.slug}`,
  )
})
