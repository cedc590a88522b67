import type { LanguageModelV3Usage } from '@ai-sdk/provider'
import * as z from 'zod'

const count = z.number().nullish()
/** Not OpenAI's own, so a host may mean something else by the name. */
const extra = count.catch(undefined)

export const chatUsageSchema = z.object({
  prompt_tokens: count,
  completion_tokens: count,
  total_tokens: extra,
  prompt_tokens_details: z.object({ cached_tokens: count, cache_write_tokens: extra }).nullish(),
  // DeepSeek
  prompt_cache_hit_tokens: extra,
  // Together, Moonshot
  cached_tokens: extra,
  // Gateways to Anthropic
  cache_read_input_tokens: extra,
  cache_creation_input_tokens: extra,
})

export type ChatUsage = z.infer<typeof chatUsageSchema>

/** The SDK's converter knows only OpenAI's name for cached tokens, and none for those that were written. */
export function toSdkUsage(usage: ChatUsage = {}): LanguageModelV3Usage {
  const { cached_tokens, cache_write_tokens } = usage.prompt_tokens_details ?? {}
  const anthropic = (usage.cache_read_input_tokens ?? 0) + (usage.cache_creation_input_tokens ?? 0)
  const cacheRead =
    cached_tokens || usage.prompt_cache_hit_tokens || usage.cached_tokens || usage.cache_read_input_tokens || 0
  const cacheWrite = cache_write_tokens || usage.cache_creation_input_tokens || 0
  const prompt = usage.prompt_tokens ?? 0
  // A cached part that is larger than the whole was counted beside it, as some gateways to Anthropic do.
  const input = Math.max(cacheRead, anthropic) > prompt ? prompt + cacheRead + cacheWrite : prompt
  // Some hosts leave reasoning out of the output's count, though not out of the total.
  const output = Math.max(usage.completion_tokens ?? 0, input > 0 ? (usage.total_tokens ?? 0) - input : 0)
  return {
    inputTokens: { total: input, noCache: undefined, cacheRead, cacheWrite },
    outputTokens: { total: output, text: undefined, reasoning: undefined },
  }
}
