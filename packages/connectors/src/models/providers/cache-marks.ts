import type { LanguageModelV3Prompt } from '@ai-sdk/provider'
import type { ModelRequest } from '@skein/engine'

const MARK = { anthropic: { cacheControl: { type: 'ephemeral' } } }

/**
 * Anthropic caches a prompt up to each mark, and takes four of them. Writing costs a quarter more than plain input and
 * reading a tenth of it, so nothing is written that no later turn can read. Marks within a prefix cost nothing more.
 */
export function withCacheMarks(
  prompt: LanguageModelV3Prompt,
  toolLoop: ModelRequest['toolLoop'],
): LanguageModelV3Prompt {
  if (!toolLoop) return prompt
  const marked = [
    // With the tools, which come before it. Other runs of the step begin in the same way.
    prompt.findLastIndex(({ role }) => role === 'system'),
    // Where the turn before ended. Anthropic looks only 20 blocks back from a mark, which many calls at once would pass.
    prompt.findLastIndex(({ role }) => role === 'assistant') - 1,
    toolLoop === 'may-go-on' ? prompt.length - 1 : -1,
  ]
  return prompt.map((message, at) =>
    marked.includes(at) ? { ...message, providerOptions: { ...message.providerOptions, ...MARK } } : message,
  )
}
