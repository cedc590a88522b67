import { chatChunk } from '../support/scripted-model.ts'

// Each provider's streaming format, as its API reference gives it.

export const openaiStream = (items, ending = { type: 'response.completed' }) => [
  { type: 'response.created', response: { id: 'resp_1', created_at: 1, model: 'gpt-5' } },
  ...items.flatMap(({ text, ...item }, output_index) => [
    { type: 'response.output_item.added', output_index, item: { ...item, ...(item.arguments && { arguments: '' }) } },
    ...(text ? [{ type: 'response.output_text.delta', item_id: item.id, output_index, delta: text }] : []),
    { type: 'response.output_item.done', output_index, item: { ...item, status: 'completed' } },
  ]),
  { ...ending, response: { usage: { input_tokens: 20, output_tokens: 7 }, ...ending.response } },
]

/** Each block is its start, followed by its deltas. */
export const anthropicStream = (blocks, stop_reason = 'end_turn') => [
  {
    type: 'message_start',
    message: { id: 'msg_1', role: 'assistant', content: [], usage: { input_tokens: 20, output_tokens: 1 } },
  },
  { type: 'ping' },
  ...blocks.flatMap(([content_block, ...deltas], index) => [
    { type: 'content_block_start', index, content_block },
    ...deltas.map((delta) => ({ type: 'content_block_delta', index, delta })),
    { type: 'content_block_stop', index },
  ]),
  { type: 'message_delta', delta: { stop_reason, stop_sequence: null }, usage: { output_tokens: 7 } },
  { type: 'message_stop' },
]

export const anthropicText = (text) => [
  { type: 'text', text: '' },
  { type: 'text_delta', text },
]

export const googleStream = (parts, finishReason = 'STOP') => [
  ...parts.map((part) => ({ candidates: [{ content: { role: 'model', parts: [part] }, index: 0 }] })),
  {
    candidates: [{ content: { role: 'model', parts: [{ text: '' }] }, finishReason, index: 0 }],
    usageMetadata: { promptTokenCount: 20, candidatesTokenCount: 4, thoughtsTokenCount: 3, totalTokenCount: 27 },
  },
]

export const chatStream = (deltas, finish = 'stop', usage = { prompt_tokens: 20, completion_tokens: 7 }) => [
  ...deltas.map((delta) => chatChunk(delta)),
  chatChunk({}, finish),
  { choices: [], usage },
  '[DONE]',
]

/** For each provider, a whole reply with this text. */
export const SAYING = {
  openai: (text) => openaiStream([{ type: 'message', id: 'msg_1', text }]),
  anthropic: (text) => anthropicStream([anthropicText(text)]),
  google: (text) => googleStream([{ text }]),
  'openai-compatible': (content) => chatStream([{ content }]),
}

/** For each provider, a whole reply that calls a tool. `json` reaches the wire as it is written. */
export const CALLING = {
  openai: (name, json) =>
    openaiStream([{ type: 'function_call', id: 'fc_1', call_id: 'call_1', name, arguments: json }]),
  anthropic: (name, json) =>
    anthropicStream(
      [
        [
          { type: 'tool_use', id: 'toolu_1', name, input: {} },
          { type: 'input_json_delta', partial_json: json },
        ],
      ],
      'tool_use',
    ),
  google: (name, json) =>
    googleStream([{ functionCall: { name, args: 'ARGS' } }]).map((event) =>
      JSON.stringify(event).replace('"ARGS"', json),
    ),
  'openai-compatible': (name, json) =>
    chatStream([{ tool_calls: [{ index: 0, id: 'call_1', function: { name, arguments: json } }] }], 'tool_calls'),
}
