import { parseText } from '@skein/flow'
import { expect, test } from 'vitest'
import { CallError } from '../src/index.ts'
import { mcpPort } from './support/mcp-port.ts'
import { agent, call, llm, never, post, run, World } from './support/world.ts'

const ask = (more) => agent('a', { steps: [llm('ask', more)], outputs: { v: '<<step.ask>>' } })
const httpTool = (name, more = {}) => ({ kind: 'http', name, url: `https://service.test/${name}`, ...more })
const resultsOf = ({ messages }) => messages.filter(({ role }) => role === 'tool').map(({ text }) => text)
const calling =
  (...calls) =>
  (request) =>
    resultsOf(request).length > 0 ? { text: 'done' } : { calls }
const busy = (retryAfterMs) => Promise.reject(new CallError('model-error', 'busy', { busy: { retryAfterMs } }))
const worker = (steps) => agent('b', { inputs: { task: { type: 'string' } }, steps })

test('a leading think block goes to the trace, and neither to the result nor to listeners', async () => {
  const heard = []
  const model = (_request, _nth, { onText }) => {
    for (const delta of ['<th', 'ink>hm', '</think>\n', 'Hel', 'lo']) onText(delta)
    return { text: '<think>hm</think>\nHello' }
  }
  const root = await run([ask()], { model, onText: ({ text }) => heard.push(text) })
  expect([root.output.v, root.children[0].children[0].output.reasoning, heard]).toEqual([
    { output: 'Hello' },
    'hm',
    ['Hel', 'lo'],
  ])
})

test('the text is the last message that is not empty', async () => {
  const model = (_request, nth) => (nth === 1 ? { text: 'Looking', calls: [['find', {}]] } : { text: '' })
  expect((await run([ask({ tools: [httpTool('find')] })], { model })).output.v).toEqual({ output: 'Looking' })
})

test.each([
  ['a busy model is tried three times', () => busy(0), 'model-error', 3],
  ['a Retry-After over five minutes is not waited for', () => busy(300_001), 'model-error', 1],
  ['a reply that was cut off is not sent back', () => ({ text: '{"n":1}', cutOff: true }), 'invalid-output', 1],
  ['a reply of the wrong type is sent back once', () => ({ text: '{"n":"1"}' }), 'invalid-output', 2],
])('%s', async (_, model, code, calls) => {
  const world = new World([ask({ output: { n: { type: 'number' } } })], { model })
  expect([(await world.run()).error.code, world.prompts.length]).toEqual([code, calls])
})

test('a retry keeps the conversation up to its last tool result', async () => {
  const replies = [{ calls: [['pay', {}]] }, { text: 'no' }, { text: 'no' }, { text: '{"n":1,"extra":2}' }]
  const step = {
    output: { n: { type: 'number' } },
    tools: [httpTool('pay', { method: 'POST' })],
    retry: { attempts: 2, backoffMs: 0 },
  }
  const world = new World([ask(step)], { model: (_request, nth) => replies[nth - 1] })
  const root = await world.run()
  expect([root.output.v, world.names, root.usage.costUsd]).toEqual([{ n: 1 }, ['pay'], 4])
  expect(world.prompts[3].messages).toEqual(world.prompts[1].messages)
})

test('an unanswered POST fails the model step above it, even where a sub-agent caught it', async () => {
  const child = worker([post('pay', { timeoutMs: 200, onError: 'continue' })])
  const world = new World([ask({ tools: [{ kind: 'agent', agent: 'b' }] }), child], {
    model: calling(['b', { task: 'x' }]),
    serve: never,
  })
  expect((await world.run()).error).toMatchObject({ code: 'timeout', path: ['ask', 'pay'] })
  expect(world.prompts).toHaveLength(1)
})

test.each([
  ['delegate_task', { task: 'x', template: 't' }],
  ['spawn_agents', { tasks: [{ task: 'x', template: 't' }] }],
])('a task of %s that runs out of time with a POST in flight fails the step', async (tool, args) => {
  const delegation = { templates: { t: { agent: 'b' } }, timeoutMs: 200 }
  const world = new World([ask({ delegation }), worker([post('pay')])], { model: calling([tool, args]), serve: never })
  expect([(await world.run()).error.code, world.prompts.length]).toEqual(['timeout', 1])
})

test('a tool asks only when its condition holds, takes edited arguments, and reports a rejection', async () => {
  const approval = { if: { left: '<<arg.n>>', op: 'gt', right: 10 }, message: 'Pay <<arg.n>>?' }
  const pay = httpTool('pay', { params: { n: { type: 'number' } }, query: { n: '<<arg.n>>' }, approval })
  const world = new World([ask({ tools: [pay] })], {
    model: calling(['pay', { n: 1 }], ['pay', { n: 20 }], ['pay', { n: 30 }]),
  })
  await world.start()
  world.decide('Pay 20?', true, { data: { n: 15 } })
  world.decide('Pay 30?', false, { comment: 'too much' })
  await world.run()
  expect(world.requests.map(({ url }) => new URL(url).search)).toEqual(['?n=1', '?n=15'])
  expect(
    resultsOf(world.prompts[1])
      .slice(0, 2)
      .map((text) => JSON.parse(text).editedByApprover),
  ).toEqual([undefined, expect.stringContaining('made with {"n":15}')])
  expect(resultsOf(world.prompts[1])[2]).toMatch(/rejected.*too much/)
})

test("an MCP server's error is a result, with secrets hidden", async () => {
  const mcp = mcpPort(
    ['find.issue', 'other'].map((name) => ({ name, readOnly: true })),
    async (_server, tool, _args, { bindings }) => ({ text: `${tool} ${bindings.secrets.get('K')}`, isError: true }),
    parseText('<<secret.K>>').parts,
  )
  const options = { model: calling(['find_issue', {}]), ports: { mcp }, secrets: { K: 'a-long-secret' } }
  const world = new World([ask({ tools: [{ kind: 'mcp', server: 'tickets', allow: ['find.issue'] }] })], options)
  await world.run()
  expect([world.prompts[0].tools.length, resultsOf(world.prompts[1])]).toEqual([1, ['Error: find.issue [secret K]']])
})

test('a sub-agent step has history and adds to it; a loop member does neither', async () => {
  const steps = [
    call('once', 'b', { task: 'x' }),
    call('each', 'b', { task: 'y' }, { forEach: { in: [1] }, after: ['once'] }),
  ]
  const world = new World(
    [agent('a', { steps }), worker([llm('ask', { prompt: '<<input.task>>', history: { turns: 3 } })])],
    {
      model: () => ({ text: 'hi' }),
      ports: { history: { turns: async () => [{ prompt: 'before', answer: 'yes' }] } },
      request: { sessionId: 's' },
    },
  )
  await world.run()
  expect(world.prompts.map(({ messages }) => messages.map(({ text }) => text))).toEqual([['before', 'yes', 'x'], ['y']])
  expect(world.commits.at(-1).turns).toEqual([{ agent: 'b', step: 'ask', prompt: 'x', answer: 'hi' }])
})

test("a template's instructions are filled in once, and those that the model writes are not", async () => {
  const templates = { coder: { model: 'fast', instructions: 'Write <<input.language>>' } }
  const document = {
    ...ask({ delegation: { templates, inlineModels: ['fast'] } }),
    inputs: { language: { type: 'string' } },
  }
  const tasks = [
    { task: 'a', template: 'coder' },
    { task: 'b', model: 'fast', instructions: '<<input.language>>' },
  ]
  const model = (request) => (request.tools.length > 0 ? calling(['spawn_agents', { tasks }])(request) : { text: 'ok' })
  const world = new World([document], { model, request: { input: { language: 'Go <<input.task>>' } } })
  await world.run()
  expect(world.prompts.slice(1, 3).map(({ messages }) => messages[0].text)).toEqual([
    'Write Go <<input.task>>',
    '<<input.language>>',
  ])
})

test.each([
  ['broke off', { unanswered: true }, 0, true],
  ['broke off and was asked for again', { unanswered: true, busy: { retryAfterMs: 0 } }, 1, true],
  ['was refused', {}, 0, false],
])('the usage of a reply that %s', async (_, details, costUsd, partial) => {
  const model = (_request, nth) => (nth === 1 ? Promise.reject(new CallError('model-error', 'no', details)) : {})
  expect((await run([ask()], { model })).usage).toMatchObject({ costUsd, partial })
})

test('the text of a call that is tried again starts over for listeners', async () => {
  const heard = []
  const model = (_request, nth, { onText }) => {
    for (const delta of ['Hel', 'lo']) onText(delta)
    return nth === 1 ? busy(0) : { text: 'Hello' }
  }
  await run([ask()], { model, onText: ({ at }) => heard.push(at) })
  expect(heard).toEqual([0, 3, 0, 3])
})
