import { createOpenAICompatible } from '@ai-sdk/openai-compatible'
import { convertToOpenAICompatibleChatMessages } from '@ai-sdk/openai-compatible/internal'
import type { JsonObject, ReasoningEffort } from '@skein/flow'
import { isOpenAiAddress, PRESETS, type PresetName, presetOf, REFUSED_BY_OPENAI } from '../presets.ts'
import { streamCompletion } from './chat-completions.ts'
import type { ChatCall, ModelTarget, ProviderDialect } from './dialect.ts'
import { suitsStrictMode } from './schema-traits.ts'

export const dialect: ProviderDialect = {
  refuses(config) {
    const preset = presetOf(config)
    if (preset) return PRESETS[preset].refuses ?? []
    return isOpenAiAddress(config.baseUrl) ? REFUSED_BY_OPENAI : []
  },
  // vLLM and Ollama force every token to follow the schema, and the model can then never call a tool.
  takesSchema: (_schema, { tools }) => tools.length === 0,
  needsOwnReasoning: (config) => presetOf(config) === 'deepseek',
  chat: (target, call) => streamCompletion(target.connection, bodyOf(target, call), call),
  embedding: (connection, model) => createOpenAICompatible({ ...connection, name: 'compatible' }).embeddingModel(model),
}

function bodyOf({ config, refused }: ModelTarget, { request, prompt }: ChatCall) {
  const { tools, outputSchema: schema, reasoning } = request
  // The older name comes first: Ollama and others ignore the newer one without a word.
  const hasNewName = refused.has('max_tokens') && !refused.has('max_completion_tokens')
  return {
    model: config.model,
    [hasNewName ? 'max_completion_tokens' : 'max_tokens']: request.maxOutputTokens,
    temperature: request.temperature,
    response_format: schema && {
      type: 'json_schema',
      json_schema: { schema, strict: suitsStrictMode(schema), name: 'response' },
    },
    ...(reasoning && effortFields(reasoning, presetOf(config))),
    messages: convertToOpenAICompatibleChatMessages(prompt),
    tools:
      tools.length > 0
        ? tools.map(({ name, description, parameters }) => ({
            type: 'function',
            function: { name, description, parameters },
          }))
        : undefined,
    stream: true,
    stream_options: refused.has('stream_options') ? undefined : { include_usage: true },
  }
}

function effortFields(effort: ReasoningEffort, preset: PresetName | undefined): JsonObject {
  if (preset === 'openrouter') return { reasoning: { effort } }
  if (preset !== 'deepseek') return { reasoning_effort: effort }
  return effort === 'none'
    ? { thinking: { type: 'disabled' } }
    : { thinking: { type: 'enabled' }, reasoning_effort: effort }
}
