import type { JSONObject, SharedV3ProviderMetadata } from '@ai-sdk/provider'
import type { ModelConfig } from './config.ts'

export type Annotated = { text: string; metadata?: SharedV3ProviderMetadata }

/** What a provider wants back with a turn that it wrote: signed reasoning, and the signatures of text and calls. */
export type ProviderState = {
  /** No other model can check the signatures, and an admin may change a model while a run waits. */
  author: string
  reasoning: Annotated[]
  /** Fields of a chat completions message that carry the reasoning, in place of `reasoning`. */
  fields?: JSONObject
  text?: SharedV3ProviderMetadata
  calls: Record<string, SharedV3ProviderMetadata>
}

export const authorOf = ({ provider, model }: ModelConfig) => `${provider}/${model}`
