import { defineConfig } from 'vitest/config'

// The file's name keeps it out of `npm test`, and so out of CI.
export default defineConfig({
  test: { include: ['test/models/live/providers.live.ts'], reporters: ['verbose'], testTimeout: 180_000 },
})
