import type { ModelReply, ModelRequest, Warn } from '@skein/engine'
import type { FileValue } from '@skein/flow'
import type { ModelConfig } from './config.ts'
import type { Feature } from './refused.ts'

export type TurnJob = {
  config: ModelConfig
  request: ModelRequest
  signal: AbortSignal
  /** How long the reply may take to begin. Five minutes by default. */
  silenceMs?: number
  /** The most text that one reply may hold. */
  resultBytes: number
  /** What this model was seen to refuse. A turn adds to it. */
  learned: Set<Feature>
  /** Told before the reply is checked, since one that cannot be used is billed too. */
  onTokens(tokens: Tokens | null): void
  onText(delta: string): void
  warn: Warn
  readFile(file: FileValue, signal: AbortSignal): Promise<Uint8Array>
}

export type Tokens = Omit<NonNullable<ModelReply['usage']>, 'costUsd'>

/** What a provider answered, before it is priced. */
export type TurnResult = Omit<ModelReply, 'usage' | 'provider' | 'modelId'> & { tokens: Tokens | null }
