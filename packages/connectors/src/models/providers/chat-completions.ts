import { isObject, type JsonObject, parseIfJson, stringifyJson, valueAt } from '@skein/flow'
import { createParser } from 'eventsource-parser'
import { callError } from '../bounded-exchange.ts'
import { ChatChunks } from './chat-chunks.ts'
import type { ChatCall, ProviderConnection } from './dialect.ts'

/**
 * Sends a request for a chat completion, and reads its reply. The AI SDK's model for this passes each chunk through
 * five web streams, which cost more than the rest of a run. So only its converters are used.
 */
export async function streamCompletion(
  { baseURL, apiKey, headers }: ProviderConnection,
  body: object,
  { exchange, onPart }: ChatCall,
): Promise<void> {
  const response = await exchange.post(
    `${baseURL.replace(/\/$/, '')}/chat/completions`,
    { 'content-type': 'application/json', ...(apiKey && { authorization: `Bearer ${apiKey}` }), ...headers },
    JSON.stringify(body),
  )
  if (response.status >= 300) throw callError(response, { responseBody: await exchange.readWhole(response) })

  const chunks = new ChatChunks(onPart)
  const events = createParser({ onEvent: ({ data }) => data === '[DONE]' || chunks.read(data) })
  if (response.headers['content-type']?.startsWith('application/json')) {
    // Some gateways ignore `stream` and send the whole completion, which then passes for a stream of one chunk.
    const text = await exchange.readWhole(response)
    const whole = parseIfJson(text)
    events.feed(isObject(whole) ? `data: ${stringifyJson(chunkOf(whole))}\n\n` : text)
  } else await exchange.read(response, (text) => events.feed(text))
  chunks.end()
}

function chunkOf({ choices, ...completion }: JsonObject) {
  const streamed = Array.isArray(choices) ? choices.filter(isObject).map(streamedChoiceOf) : undefined
  return { ...completion, choices: streamed, whole: true }
}

function streamedChoiceOf({ message, ...choice }: JsonObject) {
  const calls = valueAt(message, ['tool_calls'])
  const tool_calls = Array.isArray(calls)
    ? calls.filter(isObject).map((call, index) => ({ ...call, index }))
    : undefined
  return { ...choice, delta: isObject(message) ? { ...message, tool_calls } : null }
}
