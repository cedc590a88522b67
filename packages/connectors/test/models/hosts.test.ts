import { expect, test } from 'vitest'
import { modelConfigSchema, presetOf } from '../../src/models/index.ts'
import { sendJson } from '../support/scripted-model.ts'
import { chatStream, SAYING } from './streams.ts'
import { afterTools, asker, CLOSED, KEY, standIn, tool } from './support.ts'

const compatible = { provider: 'openai-compatible', model: 'some-model' }
const hi = () => SAYING['openai-compatible']('Hi')
const CALL = { tool_calls: [{ index: 0, id: 'call_1', function: { name: 'add', arguments: '{}' } }] }
const thinkingIn = (field) => () => chatStream([{ [field]: 'Add ' }, { [field]: 'them' }, CALL], 'tool_calls')

/** A host that answers 400 with whatever `objection(body)` gives. */
const strictHost = (config, objection, reply = () => SAYING[config.provider]('Hi')) =>
  standIn(config, (body, response) => {
    const error = objection(body)
    return error ? sendJson(response, 400, { error: error.message ? error : { message: error } }) : reply(body)
  })

async function secondTurnOf({ ask, sent }) {
  await ask({ messages: afterTools(await ask({ tools: [tool('add')] })) })
  const { role: _role, content: _content, tool_calls: _calls, ...fields } = sent().messages[1]
  return fields
}

test.each([
  ['https://api.groq.com/openai/v1', 'groq'],
  ['https://openrouter.ai/api/v1/', 'openrouter'],
  ['https://api.deepseek.com', 'deepseek'],
  ['https://shop.openai.azure.com/openai/v1', 'azure'],
  ['https://api.groq.com.example.com/v1', undefined],
])('a model at %s has the preset %s without naming it', (baseUrl, preset) => {
  expect(presetOf(modelConfigSchema.parse({ ...compatible, baseUrl }))).toBe(preset)
})

test.each([
  [undefined, 'reasoning_content', { reasoning_content: 'Add them' }],
  [undefined, 'reasoning', { reasoning: 'Add them' }],
  ['deepseek', 'reasoning_content', { reasoning_content: 'Add them' }],
  ['groq', 'reasoning', {}],
  ['mistral', 'reasoning_content', {}],
])('with the preset %s, what came as %s goes back as %j', async (preset, field, fields) => {
  expect(await secondTurnOf(await standIn({ ...compatible, preset }, thinkingIn(field)))).toEqual(fields)
})

test.each(['reasoning_content', 'reasoning'])('leaves out %s for a host that refuses it', async (field) => {
  const refusal = `'messages.1' : for 'role:assistant' the following must be satisfied[('messages.1' : property '${field}' is unsupported)]`
  const host = await strictHost(compatible, ({ messages }) => messages[1]?.[field] && refusal, thinkingIn(field))
  expect(await secondTurnOf(host)).toEqual({})
})

test("hands OpenRouter's reasoning details back in whole blocks", async () => {
  const text = { type: 'reasoning.text', format: 'anthropic-claude-v1', index: 0 }
  const sealed = { type: 'reasoning.encrypted', data: 'sealed', id: 'call_1', index: 0 }
  const pieces = [
    { ...text, text: 'Add ', signature: '' },
    { ...text, text: 'them' },
    { ...text, signature: 'one' },
    { ...text, text: 'Then', signature: 'two' },
    sealed,
  ]
  const deltas = pieces.map((piece) => ({ reasoning: piece.text, reasoning_details: [piece] }))
  expect(await secondTurnOf(await standIn(compatible, () => chatStream([...deltas, CALL], 'tool_calls')))).toEqual({
    reasoning_details: [{ ...text, text: 'Add them', signature: 'one' }, pieces[3], sealed],
  })
})

const metadata = { provider_name: 'Acme', raw: JSON.stringify({ error: { message: `No images with ${KEY}` } }) }
const error = { code: 400, message: 'Provider returned error', metadata }
test.each([
  ['a refusal', (_, response) => sendJson(response, 400, { error })],
  ['a chunk', () => [{ error }]],
  ['a choice', () => [{ choices: [{ delta: {}, finish_reason: 'error', error }] }]],
  ['a whole reply', (_, response) => sendJson(response, 200, { error })],
])("gives OpenRouter's cause from %s", async (_, reply) => {
  const { ask } = await standIn(compatible, reply)
  await expect(ask()).rejects.toThrow('Provider returned error (Acme): No images with [API key]')
})

test.each([
  ['deepseek', 1],
  [undefined, 2],
])('with the preset %s, offers the schema as a tool to a host without json_schema', async (preset, requests) => {
  const host = await strictHost(
    { ...compatible, preset },
    (body) => body.response_format && 'This response_format type is unavailable now',
  )
  await host.ask({ outputSchema: CLOSED })
  expect(host.sent().tools).toMatchObject([{ function: { name: 'final_answer', parameters: CLOSED } }])
  expect(host.requests).toHaveLength(requests)
})

test("learns what OpenAI's newer models refuse, and remembers it for that model only", async () => {
  const config = { ...compatible }
  const host = await strictHost(config, (body) => {
    if (body.max_tokens)
      return "Unsupported parameter: 'max_tokens' is not supported with this model. Use 'max_completion_tokens' instead."
    return 'temperature' in body && "Unsupported value: 'temperature' does not support 0 with this model."
  })
  const request = { maxOutputTokens: 50, temperature: 0 }
  await host.ask(request)
  await host.ask(request)
  expect(host.requests.map(({ body }) => body.max_completion_tokens)).toEqual([undefined, 50, 50, 50])

  host.config.model = 'another'
  await host.ask(request)
  expect(host.requests[4].body).toMatchObject({ max_tokens: 50, temperature: 0 })
})

test("reads Mistral's list of faults", async () => {
  const detail = [{ type: 'extra_forbidden', loc: ['body', 'stream_options'], msg: 'Extra inputs are not permitted' }]
  const { ask } = await standIn(compatible, (body, response) =>
    body.stream_options ? sendJson(response, 422, { object: 'error', message: { detail } }) : hi(),
  )
  expect((await ask()).text).toBe('Hi')
})

test.each([
  ['max_tokens of 99999 is not allowed', 1],
  ['A temperature of 9 is not supported: the range is 0 to 2', 1],
  ['Function tools with reasoning_effort are not supported for this model in /v1/chat/completions', 1],
  ["Unsupported parameter: 'max_tokens'", 2],
])('passes on the refusal "%s" when no other way helps', async (message, requests) => {
  const host = await strictHost(compatible, () => message)
  await expect(host.ask({ maxOutputTokens: 99_999, temperature: 9, reasoning: 'high' })).rejects.toThrow(message)
  expect(host.requests).toHaveLength(requests)
})

test.each(['', '/', '/openai/deployments/mine', '/openai/v1/'])(
  "reaches Azure's v1 API from the address %j",
  async (path) => {
    const { url, config, requests } = await standIn({ ...compatible, preset: 'azure' }, hi)
    await asker({ ...config, baseUrl: url + path })({ maxOutputTokens: 50 })
    expect(requests).toMatchObject([
      { path: '/openai/v1/chat/completions', headers: { 'api-key': KEY }, body: { max_completion_tokens: 50 } },
    ])
    expect(requests[0].body.max_tokens).toBeUndefined()
  },
)

const effortIn = (body) =>
  body.reasoning_effort ??
  body.reasoning?.effort ??
  body.output_config?.effort ??
  body.thinking?.type ??
  body.generationConfig?.thinkingConfig?.thinkingLevel ??
  body.generationConfig?.thinkingConfig?.thinkingBudget

test.each([
  ['openai', 'gpt-5.1', 'none'],
  ['openai', 'gpt-5-mini', 'minimal'],
  ['openai', 'o4-mini', 'low'],
  ['openai', 'gpt-4o', undefined],
  ['openai', 'our-deployment', 'none'],
  ['google', 'gemini-3-flash-preview', 'minimal'],
  ['google', 'gemini-3.1-pro-preview', 'low'],
  ['google', 'gemini-2.5-flash', 0],
  ['google', 'gemini-2.5-pro', 128],
  ['google', 'gemini-2.0-flash', undefined],
  ['anthropic', 'claude-haiku-4-5', 'disabled'],
  ['anthropic', 'claude-opus-5-5', 'low'],
  ['openai-compatible', 'qwen3', 'none'],
  ['openai-compatible', 'openai/gpt-5.1', 'none', 'openrouter'],
  ['openai-compatible', 'deepseek-v4-flash', 'disabled', 'deepseek'],
])('reasoning: none asks %s %s for %s', async (provider, model, effort, preset = undefined) => {
  const { ask, sent } = await standIn({ provider, model, preset }, () => SAYING[provider]('Hi'))
  await ask({ reasoning: 'none' })
  expect(effortIn(sent())).toBe(effort)
})

test.each([
  [
    'openai',
    ['none', 'low'],
    "Unsupported value: 'none' is not supported with the 'ours' model. Supported values are: 'low', 'medium', and 'high'.",
  ],
  ['openai', ['none', undefined], "Unsupported parameter: 'reasoning.effort' is not supported with this model."],
  ['openai-compatible', ['none', 'low'], '`reasoning_effort` must be one of `low`, `medium`, or `high`'],
  ['openai-compatible', ['none', undefined], '`reasoning_effort` is not supported with this model'],
  ['openai-compatible', ['none', 'low'], 'invalid reasoning value: "none" (must be "high", "medium", or "low")'],
  ['openai-compatible', ['none', 'minimal'], 'Reasoning is mandatory for this endpoint and cannot be disabled.'],
  ['google', ['minimal', 'minimal', 'low'], 'Thinking level MINIMAL is not supported for this model.'],
  ['google', ['minimal', 0], 'Thinking level is not supported for this model.'],
])(
  'reasoning: none finds the least effort of a model with its own name at %s: %j',
  async (provider, tried, refusal) => {
    const host = await strictHost({ provider, model: 'ours' }, (body) => effortIn(body) !== tried.at(-1) && refusal)
    await host.ask({ reasoning: 'none' })
    await host.ask({ reasoning: 'none' })
    expect(host.requests.map(({ body }) => effortIn(body))).toEqual([...tried, tried.at(-1)])
  },
)
