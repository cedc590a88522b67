import { defineConfig } from 'vitest/config'

export default defineConfig({
  test: {
    projects: [
      { test: { name: 'logic', include: ['test/**/*.test.ts'], testTimeout: 60_000 } },
      {
        test: {
          name: 'components',
          include: ['test/**/*.test.tsx'],
          environment: 'jsdom',
          globalSetup: 'test/support/server.ts',
          setupFiles: 'test/support/browser.ts',
          testTimeout: 90_000,
          hookTimeout: 90_000,
        },
      },
    ],
  },
})
