import { CallError, type ModelRequest } from '@skein/engine'
import { stringifyJson } from '@skein/flow'
import type { ModelConfig } from './config.ts'
import { listingOf } from './price-table.ts'
import { estimateInputTokens, estimateTokens, fewestTokensIn } from './tokens.ts'

/**
 * Has the engine leave out history before the provider is asked. A request with no history left is always sent, since
 * an estimate is no ground for a failure.
 */
export async function checkWindow(request: ModelRequest, config: ModelConfig): Promise<void> {
  if (!request.hasHistory) return
  const window = config.contextWindow ?? (await listingOf(config))?.contextWindow
  if (window === undefined) return
  // A vendor refuses what is too long, so only what cannot fit is held back. One's own server may cut it without a word.
  const tokens = config.contextWindow ? likelyTokensIn(request) : fewestTokensIn(request.messages)
  if (tokens <= window) return
  throw new CallError('model-error', `The messages do not fit the window of "${request.model}"`, { tooLong: true })
}

function likelyTokensIn(request: ModelRequest): number {
  const messages = Math.max(estimateInputTokens(request), fewestTokensIn(request.messages))
  return messages + estimateTokens(stringifyJson(request.tools)) + (request.maxOutputTokens ?? 0)
}
