import { createOpenAICompatible } from '@ai-sdk/openai-compatible'
import type { JSONObject, LanguageModelV3 } from '@ai-sdk/provider'
import { isObject, type JsonObject, parseIfJson, type ReasoningEffort, stringifyJson, valueAt } from '@skein/flow'
import { LRUCache } from 'lru-cache'
import { isOpenAiAddress, PRESETS, type PresetName, presetOf, REFUSED_BY_OPENAI } from '../presets.ts'
import type { ProviderConnection, ProviderDialect } from './dialect.ts'
import { suitsStrictMode } from './schema-traits.ts'

// The SDK files what it reads under this name, but sends Gemini's thought signatures back only from `google`.
const NAME = 'google'

const create = (connection: ProviderConnection, includeUsage = true) =>
  createOpenAICompatible({ ...connection, name: NAME, includeUsage, supportsStructuredOutputs: true })

/** Some gateways ignore `stream` and send the whole completion, which then passes for a stream of one chunk. */
function asStream(send: typeof fetch): typeof fetch {
  return async (url, init) => {
    const response = await send(url, init)
    if (!response.ok || !response.headers.get('content-type')?.startsWith('application/json')) return response
    const text = await response.text()
    const whole = parseIfJson(text)
    if (!isObject(whole)) return new Response(text, response)
    const choices = Array.isArray(whole.choices) ? whole.choices.filter(isObject).map(chunkOf) : undefined
    return new Response(`data: ${stringifyJson({ ...whole, choices, whole: true })}\n\n`, response)
  }
}

function chunkOf({ message, ...choice }: JsonObject) {
  const calls = valueAt(message, ['tool_calls'])
  const tool_calls = Array.isArray(calls)
    ? calls.filter(isObject).map((call, index) => ({ ...call, index }))
    : undefined
  return { ...choice, delta: isObject(message) ? { ...message, tool_calls } : null }
}

// Each model that the SDK makes compiles a parser of its own, which costs more than a call.
const chatModels = new LRUCache<string, LanguageModelV3>({ max: 100 })

export const dialect: ProviderDialect = {
  refuses(config) {
    const preset = presetOf(config)
    if (preset) return PRESETS[preset].refuses ?? []
    return isOpenAiAddress(config.baseUrl) ? REFUSED_BY_OPENAI : []
  },
  // vLLM and Ollama force every token to follow the schema, and the model can then never call a tool.
  takesSchema: (_schema, { tools }) => tools.length === 0,
  chat({ connection, config: { model }, refused }) {
    const includeUsage = !refused.has('stream_options')
    const key = JSON.stringify([connection, model, includeUsage])
    const chat =
      chatModels.get(key) ?? create({ ...connection, fetch: asStream(connection.fetch) }, includeUsage).chatModel(model)
    chatModels.set(key, chat)
    return chat
  },
  options({ config, refused }, { outputSchema, reasoning, maxOutputTokens }) {
    // The older name comes first: Ollama and others ignore the newer one without a word.
    const hasNewName = refused.has('max_tokens') && !refused.has('max_completion_tokens')
    const options = {
      strictJsonSchema: suitsStrictMode(outputSchema),
      ...(hasNewName && { max_completion_tokens: maxOutputTokens }),
      ...(reasoning && effortFields(reasoning, presetOf(config))),
    }
    return { maxOutputTokens: hasNewName ? undefined : maxOutputTokens, providerOptions: { [NAME]: options } }
  },
  embedding: (connection, model) => create(connection).embeddingModel(model),
}

function effortFields(effort: ReasoningEffort, preset: PresetName | undefined): JSONObject {
  if (preset === 'openrouter') return { reasoning: { effort } }
  if (preset !== 'deepseek') return { reasoningEffort: effort }
  return effort === 'none'
    ? { thinking: { type: 'disabled' } }
    : { thinking: { type: 'enabled' }, reasoningEffort: effort }
}
