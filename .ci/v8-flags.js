// Tests keep every core busy with code that runs only briefly, so V8's work in the background costs more than it gains.
// These flags save about a sixth of their processor time.
import { setFlagsFromString } from 'node:v8'

const OPTIMISE_ONLY_HOT_CODE = [
  // As the command does (`apps/cli/src/memory.ts`).
  '--wasm-tiering-budget=1000000000',
  // Node 22 and later refuse this flag.
  ...(process.versions.node.startsWith('20.') ? ['--interrupt-budget=2000000'] : []),
]

/** For the processes that a test runner starts. */
export const V8_FLAGS = [
  ...OPTIMISE_ONLY_HOT_CODE,
  '--single-threaded-gc',
  '--min-semi-space-size=32',
  '--max-semi-space-size=64',
]

// The runner's own process has begun, so its heap is as it is.
for (const flag of OPTIMISE_ONLY_HOT_CODE) setFlagsFromString(flag)
