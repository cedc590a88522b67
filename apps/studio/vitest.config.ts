import { defineConfig } from 'vitest/config'
import { shared } from '../../vitest.shared.ts'

export default defineConfig({
  test: {
    // Vitest would leave a core free, but these tests often wait for a timer or for the server.
    maxWorkers: '100%',
    projects: [
      { test: { ...shared, name: 'logic', include: ['test/**/*.test.ts'] } },
      {
        test: {
          ...shared,
          name: 'components',
          include: ['test/**/*.test.tsx'],
          environment: 'jsdom',
          globalSetup: 'test/support/server.ts',
          setupFiles: 'test/support/browser.ts',
        },
      },
    ],
  },
})
