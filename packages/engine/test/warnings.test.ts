import { expect, test } from 'vitest'
import { CallError } from '../src/index.ts'
import { agent, approval, call, llm, run, World } from './support/world.ts'

const ask = (more) => agent('a', { steps: [llm('ask', more)], outputs: { v: '<<step.ask>>' } })
const find = { kind: 'http', name: 'find', url: 'https://service.test/find' }
const codesOf = ({ warnings }) => warnings.map(({ code }) => code)
const inTurn =
  (...replies) =>
  (_request, nth) =>
    replies[nth - 1]
const looking = { text: 'Let me check that.', calls: [['find', {}]] }

test.each([
  ["half a text at the provider's limit", {}, [{ text: 'Do not', cutOff: true }]],
  ['no text', { maxOutputTokens: 4 }, [{ text: '', cutOff: true }]],
  ['only reasoning', { maxOutputTokens: 4 }, [{ text: '<think>so', cutOff: true }]],
  ['no text after a tool call', { maxOutputTokens: 4 }, [looking, { text: '', cutOff: true }]],
  ['an object', { maxOutputTokens: 4, output: { n: { type: 'number' } } }, [{ text: '{"n":1}', cutOff: true }]],
])('a reply that a token limit ended fails: %s', async (_, step, replies) => {
  const root = await run([ask({ tools: [find], ...step })], { model: inTurn(...replies) })
  expect(root.error).toMatchObject({ code: 'invalid-output', message: expect.stringContaining('maxOutputTokens') })
})

test('a tool call that was cut off is not made, and a retry asks the model anew', async () => {
  const step = { tools: [find], maxOutputTokens: 4, retry: { attempts: 2, backoffMs: 0 } }
  const world = new World([ask(step)], { model: inTurn({ ...looking, cutOff: true }, { text: 'whole' }) })
  const { output } = await world.run()
  expect({ output, sent: world.names }).toEqual({ output: { v: { output: 'whole' } }, sent: [] })
})

test.each([
  ['cut-off', 'Do not', [{ text: 'Do not', cutOff: true }]],
  ['empty-reply', '', [{ text: ' ' }]],
  ['empty-reply', looking.text, [looking, { text: '' }]],
])('%s is a warning on the step and the run, with the result %j', async (code, output, replies) => {
  const root = await run([ask({ tools: [find], maxOutputTokens: 4 })], { model: inTurn(...replies) })
  expect(root).toMatchObject({ output: { v: { output } }, warnings: [{ code, path: ['ask'] }] })
  expect(root.children[0].warnings).toEqual(root.warnings)
})

test.each([
  ['a service refuses', ['find', {}], 'answered 400'],
  ['the tool is unknown', ['fond', {}], 'Did you mean find'],
  ['the arguments are no object', ['find', 'x'], 'not a JSON object'],
])('a failed tool call is a warning: %s', async (_, toolCall, cause) => {
  const options = { model: inTurn({ calls: [toolCall] }, { text: 'done' }), serve: () => ({ status: 400 }) }
  const root = await run([ask({ tools: [find] })], options)
  expect(root.warnings).toMatchObject([{ code: 'tool-failed', message: expect.stringContaining(cause) }])
})

test('a failed delegate_task is a failed span, and the model is told so as before', async () => {
  const model = inTurn({ calls: [['delegate_task', { task: 'x', template: 'nobody' }]] }, { text: 'done' })
  const world = new World([ask({ delegation: { inlineModels: ['fast'] } })], { model })
  const root = await world.run()
  expect({ span: root.children[0].children[1].status, warnings: codesOf(root) }).toEqual({
    span: 'failed',
    warnings: ['tool-failed'],
  })
  expect(JSON.parse(world.prompts[1].messages.at(-1).text)).toEqual({
    success: false,
    error: 'There is no template nobody.',
  })
})

test('each failed task of spawn_agents is a warning', async () => {
  const tasks = [{ task: 'x', model: 'fast' }, { task: 'y' }, { task: 'z' }]
  const model = inTurn({ calls: [['spawn_agents', { tasks }]] }, { text: 'x' }, { text: 'done' })
  const root = await run([ask({ delegation: { inlineModels: ['fast'] } })], { model })
  expect(root.warnings.map(({ message }) => message.slice(0, 19))).toEqual([
    'The task [1] failed',
    'The task [2] failed',
  ])
})

test('a run lists the first 100 from any depth, and later ones stay on their spans', async () => {
  const each = call('each', 'a', {}, { forEach: { in: Array(120).fill(0), concurrency: 1 } })
  const root = await run([agent('top', { steps: [each] }), ask()], { model: () => ({}) })
  expect(root.warnings).toHaveLength(100)
  expect(root.warnings[99].path).toEqual(['each', '[99]', 'ask'])
  expect(codesOf(root.children[0].children[119])).toEqual(['empty-reply'])
})

test('a warning is not told again by a resume, and is kept with a result that is reused', async () => {
  const documents = [ask({ tools: [find, { ...find, name: 'pay', approval: true }] })]
  const model = inTurn({ calls: [['fond', {}]] }, { calls: [['pay', {}]] }, { text: 'done' })
  const world = new World(documents, { model })
  expect(codesOf(await world.finish())).toEqual(['tool-failed'])

  const again = await run(documents, { request: { replay: world.source } })
  expect({ reused: again.children[0].reused, warnings: codesOf(again) }).toEqual({
    reused: true,
    warnings: ['tool-failed'],
  })
})

function crowded(window, reply) {
  const turns = Array.from({ length: 8 }, (_, i) => ({ prompt: `q${i}`, answer: `a${i}` }))
  const step = { system: 'rules', history: { turns: 8 }, tools: [{ ...find, approval: true }] }
  return new World([agent('a', { steps: [llm('ask', step), approval('end', { after: ['ask'] })] })], {
    request: { sessionId: 's' },
    ports: { history: { turns: async () => turns } },
    model({ messages }) {
      if (messages.length > window) throw new CallError('model-error', 'Too long', { tooLong: true })
      return reply(messages)
    },
  })
}

test('the oldest turns are left out until the rest fit, and stay out after a resume', async () => {
  const world = crowded(10, (messages) => (messages.at(-1).role === 'tool' ? { text: 'done' } : looking))
  const root = await world.finish()
  expect(world.prompts.map(({ messages }) => messages[1].text)).toEqual(['q0', 'q2', 'q4', 'q4', 'q5'])
  expect(
    world.prompts
      .at(-1)
      .messages.map(({ role }) => role[0])
      .join(''),
  ).toBe('suauauauat')
  expect(root).toMatchObject({
    status: 'succeeded',
    warnings: [
      { code: 'history-trimmed', message: expect.stringContaining('oldest 4 of 8') },
      { code: 'history-trimmed', message: expect.stringContaining('oldest 1 of 4') },
    ],
  })
})

test('a prompt that does not fit with no history at all is still an error', async () => {
  const world = crowded(1, () => ({ text: 'never' }))
  expect(await world.run()).toMatchObject({ error: { code: 'model-error' }, warnings: [] })
  expect(world.prompts.at(-1).messages).toHaveLength(2)
})
