import type { ModelBill } from '@skein/engine'
import type { ModelConfig, Price } from './config.ts'
import { listedCostOf } from './price-table.ts'
import type { Tokens } from './turn.ts'

/** Prices a call: by the model's own price, or else by the table's. */
export async function billOf(tokens: Tokens | null, config: ModelConfig): Promise<ModelBill> {
  const usage = tokens && { ...tokens, costUsd: await costOf(tokens, config) }
  return { usage, provider: config.provider, modelId: config.model }
}

function costOf(tokens: Tokens, config: ModelConfig) {
  if (config.price) return costAt(config.price, tokens)
  return config.provider === 'simulated' ? 0 : listedCostOf(tokens, config)
}

function costAt(price: Price, { inputTokens, outputTokens, cached }: Tokens): number {
  const { inputPerMTok, outputPerMTok, cacheReadPerMTok = inputPerMTok, cacheWritePerMTok = inputPerMTok } = price
  const { read = 0, written = 0 } = cached ?? {}
  const input = (inputTokens - read - written) * inputPerMTok + read * cacheReadPerMTok + written * cacheWritePerMTok
  return (input + outputTokens * outputPerMTok) / 1_000_000
}
