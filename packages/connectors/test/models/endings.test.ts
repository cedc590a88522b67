import { expect, test } from 'vitest'
import { chatChunk, sendJson } from '../support/scripted-model.ts'
import { anthropicStream, anthropicText, chatStream, googleStream, openaiStream } from './streams.ts'
import { standIn } from './support.ts'

const TEXT = 'Do not'
const ENDING = {
  openai: (reason) =>
    openaiStream([{ type: 'message', id: 'msg_1', text: TEXT }], {
      type: 'response.incomplete',
      response: { incomplete_details: reason && { reason } },
    }),
  anthropic: (reason) => anthropicStream([anthropicText(TEXT)], reason),
  google: (reason) => googleStream([{ text: TEXT }], reason),
  'openai-compatible': (reason) => chatStream([{ content: TEXT }], reason),
}

async function outcomeOf(provider, reply, request, model = 'some-model') {
  const { ask } = await standIn({ provider, model }, typeof reply === 'function' ? reply : () => reply)
  try {
    const { text, cutOff } = await ask(request)
    expect(text).toBe(TEXT)
    return ask.warnings[0]?.code ?? (cutOff ? 'cutOff' : 'complete')
  } catch (error) {
    if (!error.code) throw error
    return error.code
  }
}

test.each([
  ['openai-compatible', 'complete', 'stop eos end_turn'],
  ['openai-compatible', 'cutOff', 'length model_length MAX_TOKENS'],
  ['openai-compatible', 'model-error', 'error insufficient_system_resource content_filter abort sensitive'],
  ['openai-compatible', 'unknown-ending', 'paused constructor tool_calls'],
  ['google', 'complete', 'STOP'],
  ['google', 'cutOff', 'MAX_TOKENS'],
  ['google', 'model-error', 'OTHER MALFORMED_RESPONSE UNEXPECTED_TOOL_CALL MISSING_THOUGHT_SIGNATURE LANGUAGE'],
  ['google', 'model-error', 'SAFETY RECITATION MALFORMED_FUNCTION_CALL TOO_MANY_TOOL_CALLS IMAGE_OTHER NO_IMAGE'],
  ['google', 'unknown-ending', 'FINISH_REASON_UNSPECIFIED NEXT_YEARS'],
  ['anthropic', 'complete', 'end_turn stop_sequence'],
  ['anthropic', 'cutOff', 'max_tokens model_context_window_exceeded'],
  ['anthropic', 'model-error', 'refusal'],
  ['anthropic', 'unknown-ending', 'pause_turn next_years'],
  ['openai', 'cutOff', 'max_output_tokens max_tokens'],
  ['openai', 'model-error', 'content_filter'],
  ['openai', 'unknown-ending', 'next_years'],
])('%s: %s for %s', { timeout: 30_000 }, async (provider, outcome, reasons) => {
  for (const reason of reasons.split(' ')) {
    expect({ reason, outcome: await outcomeOf(provider, ENDING[provider](reason)) }).toEqual({ reason, outcome })
  }
})

test.each(['openai', 'anthropic', 'openai-compatible'])('%s: a reply closed with no reason warns', async (provider) => {
  expect(await outcomeOf(provider, ENDING[provider](null))).toBe('unknown-ending')
})

test('a whole completion with no reason warns, and an empty reason does not undo the real one', async () => {
  const whole = (_, response) => sendJson(response, 200, { choices: [{ message: { content: TEXT } }] })
  expect(await outcomeOf('openai-compatible', whole)).toBe('unknown-ending')
  const events = [chatChunk({ content: TEXT }, 'length'), chatChunk({}, '')]
  expect(await outcomeOf('openai-compatible', events)).toBe('cutOff')
})

test("a refusal that ends as usual fails, and so does a failure in OpenRouter's native reason", async () => {
  expect(await outcomeOf('openai-compatible', chatStream([{ refusal: TEXT }]))).toBe('model-error')
  const native = (native_finish_reason) => [
    { choices: [{ delta: { content: TEXT }, finish_reason: 'stop', native_finish_reason }] },
  ]
  expect(await outcomeOf('openai-compatible', native('MALFORMED_FUNCTION_CALL'))).toBe('model-error')
  expect(await outcomeOf('openai-compatible', native('its_own_word'))).toBe('complete')
})

test("only the step's own limit passes for it", async () => {
  const after = (prompt_tokens, completion_tokens, total_tokens) =>
    chatStream([{ content: TEXT }], 'length', { prompt_tokens, completion_tokens, total_tokens })
  const limit = { maxOutputTokens: 2000 }
  expect({
    own: await outcomeOf('openai-compatible', after(3000, 2000), limit),
    ownWithHiddenReasoning: await outcomeOf('openai-compatible', after(3000, 50, 5000), limit),
    window: await outcomeOf('openai-compatible', after(4000, 96), limit),
    hostsLimit: await outcomeOf('openai-compatible', after(20, 1024), limit),
    named: await outcomeOf('anthropic', ENDING.anthropic('model_context_window_exceeded'), limit),
    lowered: await outcomeOf(
      'anthropic',
      ENDING.anthropic('max_tokens'),
      { maxOutputTokens: 65_000 },
      'claude-haiku-4-5',
    ),
  }).toEqual({
    own: 'cutOff',
    ownWithHiddenReasoning: 'cutOff',
    window: 'invalid-output',
    hostsLimit: 'invalid-output',
    named: 'invalid-output',
    lowered: 'invalid-output',
  })
})
