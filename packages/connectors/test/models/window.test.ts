import { expect, test } from 'vitest'
import { sendJson } from '../support/scripted-model.ts'
import { chatStream } from './streams.ts'
import { file, standIn, user } from './support.ts'

const config = { provider: 'openai-compatible', model: 'some-model' }
const prose = (words) => 'The quick brown fox jumps over a very lazy dog. '.repeat(words / 10)

async function warningsOf(messages, prompt_tokens, more) {
  const usage = { prompt_tokens, completion_tokens: 1, ...more }
  const { ask } = await standIn(config, () => chatStream([{ content: 'ok' }], 'stop', usage))
  await ask({ messages })
  return ask.warnings
}

test.each([
  ['a long prompt', [user(prose(18_000))], 4096],
  ['a prompt a little over the window', [user(prose(4500))], 4096],
  ['Chinese', [user('春眠不觉晓，处处闻啼鸟。'.repeat(2000))], 4096],
  ['a text without spaces', [user('x'.repeat(80_000))], 4096],
  ['an earlier message', [user(prose(18_000)), { role: 'assistant', text: 'Read' }, user('And?')], 30],
  ['an attached text', [user('Sum up', [{ ...file('a.txt', 'text/plain'), id: prose(18_000) }])], 2048],
])('warns when the model did not count all of %s', async (_, messages, counted) => {
  expect(await warningsOf(messages, counted)).toEqual([
    { code: 'prompt-truncated', message: expect.stringContaining(`counted ${counted.toLocaleString('en-US')} tokens`) },
  ])
})

test.each([
  ['a full count', [user(prose(18_000))], 19_800],
  ['a full count that is a power of two', [user(prose(3700))], 4096],
  ['a flat count of a short prompt', [user(prose(600))], 100],
  ['long runs of spaces and dashes', [user(`a${' '.repeat(40_000)}${'-'.repeat(40_000)}`)], 1000],
  ['an image', [user('Look', [{ ...file('a.png', 'image/png'), id: prose(18_000) }])], 300],
  ['no count', [user(prose(18_000))], 0],
  ['a cache that is counted apart', [user(prose(18_000))], 12, { prompt_tokens_details: { cached_tokens: 19_800 } }],
  ['a cache that was just written', [user(prose(18_000))], 12, { cache_creation_input_tokens: 19_800 }],
])('does not warn of %s', async (_, messages, counted, more = {}) => {
  expect(await warningsOf(messages, counted, more)).toEqual([])
})

async function refusalOf(provider, status, body) {
  const { ask } = await standIn({ ...config, provider }, (_, response) =>
    status === 200 ? [body] : sendJson(response, status, body),
  )
  return ask().catch((error) => error)
}
const saying = (message, more) => ({ error: { message, ...more } })

test.each([
  ['a bare code', 400, saying('No', { code: 'context_length_exceeded' })],
  [
    'vLLM',
    400,
    {
      message:
        "'max_tokens' or 'max_completion_tokens' is too large: 2000. This model's maximum context length is 4096 tokens",
    },
  ],
  [
    'llama.cpp',
    400,
    saying('request (5052 tokens) exceeds the available context size (2048 tokens), try increasing it'),
  ],
  ['llama.cpp in mid-stream', 200, saying('Context size has been exceeded.', { code: 500, type: 'server_error' })],
  [
    'LM Studio',
    400,
    { error: 'The number of tokens to keep from the initial prompt is greater than the context length' },
  ],
  ['LM Studio in mid-stream', 200, { error: 'Trying to keep the first 9000 tokens when context the overflows.' }],
  ['Ollama', 400, saying('prompt too long; exceeded max context length by 40 tokens')],
  ['Groq', 400, saying('Please reduce the length of the messages or completion.')],
  ['xAI', 400, { error: "This model's maximum prompt length is 131072 but the request contains 537812 tokens." }],
  ['Mistral', 400, { message: 'Prompt contains 40000 tokens, too large for model with 32768 maximum context length' }],
  ['Together', 400, saying("The input (9000 tokens) is longer than the model's context length (8192 tokens).")],
  [
    'OpenRouter',
    400,
    saying('Provider returned error', { metadata: { raw: JSON.stringify(saying('prompt is too long')) } }),
  ],
  ['a proxy', 413, 'Request Entity Too Large'],
  ['Anthropic', 400, saying('prompt is too long: 213462 tokens > 200000 maximum'), 'anthropic'],
  [
    'Anthropic, with the reply',
    400,
    saying('input length and `max_tokens` exceed context limit: 199000 + 8192 > 200000'),
    'anthropic',
  ],
  [
    'Gemini',
    400,
    saying('The input token count (1196265) exceeds the maximum number of tokens allowed (1048575).'),
    'google',
  ],
  ['OpenAI', 400, saying('Your input exceeds the context window of this model.'), 'openai'],
  [
    'OpenAI in mid-stream',
    200,
    {
      type: 'error',
      sequence_number: 1,
      error: { type: 'invalid_request_error', code: 'context_length_exceeded', message: 'No' },
    },
    'openai',
  ],
])('knows that the messages do not fit from %s', async (_, status, body, provider = config.provider) => {
  expect(await refusalOf(provider, status, body)).toMatchObject({ code: 'model-error', tooLong: true, busy: undefined })
})

test.each([
  [429, 'Too many tokens a minute. Reduce the length of the messages, or wait'],
  [400, 'max_tokens is too large: 99999. This model supports at most 16384 completion tokens'],
  [504, 'context deadline exceeded'],
])('does not take %i "%s" for that', async (status, message) => {
  expect(await refusalOf(config.provider, status, saying(message))).toMatchObject({
    code: 'model-error',
    tooLong: false,
  })
})
