import base from '../e2e/playwright.config.ts'

export default {
  ...base,
  testDir: '.',
  testMatch: 'trace.ts',
  globalSetup: '../e2e/support/chromium.ts',
  timeout: 600_000,
  // Nothing else may take the processor from what is measured.
  workers: 1,
  use: { ...base.use, trace: 'off', byCommand: true },
}
