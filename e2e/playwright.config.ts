import { defineConfig } from '@playwright/test'
import '../.ci/temp-in-memory.js'
import { installedChromium } from './support/chromium.ts'

export default defineConfig({
  testMatch: '**/*.spec.ts',
  globalSetup: './support/chromium.ts',
  fullyParallel: true,
  forbidOnly: Boolean(process.env.CI),
  // A second try would hide a race.
  retries: 0,
  // A test spends part of its time waiting, so there are more workers than cores.
  workers: '150%',
  timeout: 120_000,
  expect: { timeout: 20_000 },
  reporter: 'list',
  use: {
    viewport: { width: 1440, height: 900 },
    actionTimeout: 20_000,
    screenshot: 'only-on-failure',
    // The trace has each action, request and page. A film of the screen would cost far more.
    trace: { mode: 'retain-on-failure', screenshots: false },
    permissions: ['clipboard-read', 'clipboard-write'],
    launchOptions: {
      executablePath: installedChromium(),
      args: [
        '--disable-gpu',
        '--disable-quic',
        '--no-first-run',
        '--disable-background-networking',
        '--disable-component-update',
        '--disable-sync',
      ],
    },
  },
})
