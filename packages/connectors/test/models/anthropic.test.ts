import { expect, test } from 'vitest'
import { anthropicStream, anthropicText } from './streams.ts'
import { afterTools, asker, base64Of, CLOSED, file, KEY, OPEN, standIn, tool, user } from './support.ts'

const config = { provider: 'anthropic', model: 'claude-sonnet-4-5' }
const hi = () => anthropicStream([anthropicText('Hi')])
const toolUse = (name, ...pieces) => [
  { type: 'tool_use', id: 'toolu_1', name, input: {} },
  ...pieces.map((partial_json) => ({ type: 'input_json_delta', partial_json })),
]

test('speaks the Messages API', async () => {
  const { ask, sent, requests } = await standIn(config, hi)
  const files = [file('a.png', 'image/png'), file('b.pdf', 'application/pdf')]
  const reply = await ask({ messages: [{ role: 'system', text: 'Be brief' }, user('Look', files)] })

  expect(reply).toMatchObject({ text: 'Hi', usage: { inputTokens: 20, outputTokens: 7 } })
  expect(requests[0]).toMatchObject({ path: '/v1/messages', headers: { 'x-api-key': KEY } })
  expect(sent().system).toEqual([{ type: 'text', text: 'Be brief' }])
  expect(sent().messages[0].content).toMatchObject([
    { type: 'image', source: { media_type: 'image/png', data: base64Of('a.png') } },
    { type: 'document', source: { data: base64Of('b.pdf') } },
    { type: 'text', text: 'Look' },
  ])
})

test('uses native structured output for a closed schema, and a tool for an open one', async () => {
  const { ask, sent } = await standIn(config, ({ tools }) =>
    tools ? anthropicStream([toolUse('final_answer', '{"value":', '[1]}')], 'tool_use') : hi(),
  )
  await ask({ outputSchema: CLOSED })
  expect(sent().output_config.format).toEqual({ type: 'json_schema', schema: CLOSED })

  expect(await ask({ outputSchema: OPEN })).toMatchObject({ text: '{"value":[1]}', toolCalls: [] })
  expect(sent().output_config).toBeUndefined()
  expect(sent().tools).toMatchObject([{ name: 'final_answer', input_schema: OPEN }])
})

test('hands signed thinking back to the model that wrote it, and to no other', async () => {
  const thinking = [
    { type: 'thinking', thinking: '' },
    { type: 'thinking_delta', thinking: 'Add them' },
    { type: 'signature_delta', signature: 'signed' },
  ]
  const redacted = { type: 'redacted_thinking', data: 'hidden' }
  const model = await standIn(config, () => anthropicStream([thinking, [redacted], toolUse('add', '{"a"')], 'tool_use'))
  const reply = await model.ask({ tools: [tool('add')], reasoning: 'low' })
  expect(model.sent().thinking).toEqual({ type: 'enabled', budget_tokens: 2048 })
  expect(reply).toMatchObject({ reasoning: 'Add them', toolCalls: [{ arguments: '{"a"' }] })

  await model.ask({ messages: afterTools(reply), reasoning: 'low' })
  expect(model.sent().messages[1].content).toEqual([
    { type: 'thinking', thinking: 'Add them', signature: 'signed' },
    redacted,
    { type: 'tool_use', id: 'toolu_1', name: 'add', input: { invalid_arguments: '{"a"' } },
  ])

  await asker({ ...model.config, model: 'claude-opus-4-7' })({ messages: afterTools(reply), reasoning: 'low' })
  expect(model.sent().messages[1].content).toMatchObject([{ type: 'tool_use' }])
  expect(model.sent()).toMatchObject({ thinking: { type: 'adaptive' }, output_config: { effort: 'low' } })
})

test('never sends an empty assistant message', async () => {
  const { ask, sent } = await standIn(config, hi)
  await ask({ messages: [user('Hello'), { role: 'assistant', text: '' }, user('That is not JSON')] })
  expect(sent().messages[1].content).toEqual([{ type: 'text', text: '(no reply)' }])
})

test('takes an overload in mid-stream as worth another try', async () => {
  const overloaded = { type: 'error', error: { type: 'overloaded_error', message: 'Overloaded' } }
  const { ask } = await standIn(config, () => [...hi().slice(0, 4), overloaded])
  await expect(ask()).rejects.toMatchObject({ busy: {}, message: expect.stringContaining('Overloaded') })
})

test("does not think on a budget after another model's calls, which have no thinking to hand back", async () => {
  const { ask, sent } = await standIn(config, hi)
  const messages = afterTools({ text: '', toolCalls: [{ id: 'call00001', name: 'add', arguments: '{}' }] })
  await ask({ messages, tools: [tool('add')], reasoning: 'high', hasForeignCalls: true })
  expect(sent().thinking).toEqual({ type: 'disabled' })
})
