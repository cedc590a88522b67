import type { ViteUserConfig } from 'vitest/config'
import './.ci/temp-in-memory.js'
import { V8_FLAGS } from './.ci/v8-flags.js'

/** What every package's tests have in common. */
export const shared = {
  // These only end a test that hangs. A busy machine must not fail one.
  testTimeout: 240_000,
  hookTimeout: 240_000,
  // A worker imports each module once, for all its files. So a test must undo what it changes in the process.
  isolate: false,
  restoreMocks: true,
  unstubEnvs: true,
  unstubGlobals: true,
  execArgv: V8_FLAGS,
} satisfies ViteUserConfig['test']
