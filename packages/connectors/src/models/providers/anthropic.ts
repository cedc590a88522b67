import { createAnthropic } from '@ai-sdk/anthropic'
import { getModelCapabilities } from '@ai-sdk/anthropic/internal'
import type { JSONObject } from '@ai-sdk/provider'
import { type ReasoningEffort, valueAt } from '@skein/flow'
import { markStreamedNumbers } from '../large-numbers.ts'
import { efforts } from '../refused.ts'
import { withCacheMarks } from './cache-marks.ts'
import { type ProviderDialect, THINKING_BUDGETS } from './dialect.ts'
import { countOptional, isClosed } from './schema-traits.ts'
import { chatThroughSdk } from './sdk-chat.ts'

const MOST_OPTIONAL_FIELDS = 24

export const dialect: ProviderDialect = {
  home: 'https://api.anthropic.com/v1',
  refuses({ model }) {
    // Asked not to think, a model that always does would think as much as it likes.
    const { rejectsThinkingDisabled, supportsBetweenToolsThinking } = getModelCapabilities(model)
    return ['free-names', ...(rejectsThinkingDisabled && !supportsBetweenToolsThinking ? efforts('none') : [])]
  },
  takesSchema: (schema, _request, { model }) =>
    getModelCapabilities(model).supportsStructuredOutput &&
    isClosed(schema) &&
    countOptional(schema) <= MOST_OPTIONAL_FIELDS,
  needsOwnReasoning: ({ model }) => !thinksAdaptively(model),
  chat({ connection, config: { model }, refused }, call) {
    const { reasoning, toolLoop } = call.request
    const prompt = refused.has('cache_control') ? call.prompt : withCacheMarks(call.prompt, toolLoop)
    const marked = { ...call, prompt }
    return chatThroughSdk(marked, {
      model: (fetch) => createAnthropic({ ...connection, fetch }).messages(model),
      providerOptions: { anthropic: reasoning ? thinking(reasoning, model) : {} },
      rewriteEvent: markStreamedNumbers,
      textOfEvent: (event) => valueAt(event, ['delta', 'type']) === 'text_delta' && valueAt(event, ['delta', 'text']),
    })
  },
}

/** The models that take no temperature all think adaptively, with an effort in place of a budget. */
function thinksAdaptively(model: string): boolean {
  const { rejectsBudgetThinking, rejectsSamplingParameters } = getModelCapabilities(model)
  return Boolean(rejectsBudgetThinking || rejectsSamplingParameters)
}

function thinking(effort: ReasoningEffort, model: string): JSONObject {
  if (effort === 'none') return { thinking: { type: 'disabled' } }
  if (thinksAdaptively(model)) {
    return { thinking: { type: 'adaptive', display: 'summarized' }, effort: effort === 'minimal' ? 'low' : effort }
  }
  return { thinking: { type: 'enabled', budgetTokens: THINKING_BUDGETS[effort] } }
}
