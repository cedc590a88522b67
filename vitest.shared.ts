import type { ViteUserConfig } from 'vitest/config'
import './.ci/temp-in-memory.js'

/** What every package's tests have in common. */
export const shared = {
  testTimeout: 60_000,
  hookTimeout: 60_000,
  // A worker imports each module once, for all its files. So a test must undo what it changes in the process.
  isolate: false,
  restoreMocks: true,
  unstubEnvs: true,
  unstubGlobals: true,
  // As the command does (`apps/cli/src/memory.ts`): optimising Prisma's WebAssembly costs more than it gains.
  execArgv: ['--wasm-tiering-budget=1000000000'],
} satisfies ViteUserConfig['test']
