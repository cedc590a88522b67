import type { Warn } from '@skein/engine'
import type { ModelConfig } from './config.ts'

/** Holds calls to a budget. */
export type SpendingGuard = {
  /** Asked before each request. Fails with `over-budget` if it must not be sent. */
  admit(model: string, config: ModelConfig, warn?: Warn): Promise<void>
  /** Told what a request has cost, before that is stored. */
  add(costUsd: number | null | undefined): void
}
