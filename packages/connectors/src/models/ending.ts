import type { LanguageModelV3FinishReason } from '@ai-sdk/provider'

/** `limit` is a limit on the reply's tokens, whoever set it. `window` is the model's context window. */
export type EndingKind = 'complete' | 'calls' | 'limit' | 'window' | 'failure' | 'unknown'
export type Ending = { kind: EndingKind; reason: string | undefined }

/** One table for all providers, in lower case, since gateways pass on the reason of the provider behind them. */
const REASONS: Record<Exclude<EndingKind, 'unknown'>, string[]> = {
  complete: ['stop', 'end_turn', 'stop_sequence', 'eos', 'eos_token', 'complete', 'completed'],
  calls: ['tool_calls', 'tool_call', 'function_call', 'tool_use'],
  limit: ['length', 'max_tokens', 'max_output_tokens', 'continuation'],
  window: ['model_context_window_exceeded', 'model_length', 'context_length_exceeded'],
  failure: [
    // OpenAI, OpenRouter, Mistral, Anthropic, DeepSeek
    ...['error', 'failed', 'cancelled', 'content_filter', 'refusal', 'insufficient_system_resource'],
    // vLLM, SGLang, Z.ai, Cohere
    ...['abort', 'aborted', 'repetition', 'sensitive', 'network_error', 'timeout', 'error_toxic', 'error_limit'],
    // Bedrock
    ...['content_filtered', 'guardrail_intervened', 'malformed_model_output', 'malformed_tool_use'],
    // Gemini
    ...['other', 'safety', 'recitation', 'language', 'blocklist', 'prohibited_content', 'spii', 'model_armor'],
    ...['malformed_function_call', 'malformed_response', 'unexpected_tool_call', 'too_many_tool_calls'],
    ...['missing_thought_signature', 'escalation', 'no_image', 'image_safety', 'image_prohibited_content'],
    ...['image_recitation', 'image_other'],
  ],
}

const KINDS = new Map(
  Object.entries(REASONS).flatMap(([kind, reasons]) => reasons.map((reason) => [reason, kind as EndingKind])),
)

const WORST_FIRST: EndingKind[] = ['failure', 'window', 'limit']

// Gemini's chat completions say such things as "function_call_filter: MALFORMED_FUNCTION_CALL".
const kindOf = (reason: string) => KINDS.get(reason.toLowerCase().replace(/.*: */, '')) ?? 'unknown'

/** `native` is a second reason beside the usual one, which may tell of worse. */
export function endingOf({ unified, raw }: LanguageModelV3FinishReason, native: string | undefined): Ending {
  // The SDK knows of a refusal that came as "stop", and of a prompt that was blocked.
  if (unified === 'content-filter') {
    return { kind: 'failure', reason: raw && kindOf(raw) !== 'complete' ? raw : 'refusal' }
  }
  const endings = [native, raw].flatMap((reason) => (reason ? [{ kind: kindOf(reason), reason }] : []))
  const worst = WORST_FIRST.flatMap((kind) => endings.filter((ending) => ending.kind === kind))[0] ?? endings.at(-1)
  if (worst) return worst
  return { kind: unified === 'stop' || unified === 'tool-calls' ? 'complete' : 'unknown', reason: undefined }
}
