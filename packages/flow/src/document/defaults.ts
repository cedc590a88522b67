/** What a setting that is left out comes to. The engine runs by these, and the guide states them. */
export const DEFAULTS = {
  backoffMs: 500,
  codeTimeoutMs: 5_000,
  delegationConcurrency: 5,
  delegationTimeoutMs: 120_000,
  loopConcurrency: 5,
  maxIterations: 10,
  searchLimit: 5,
} as const
