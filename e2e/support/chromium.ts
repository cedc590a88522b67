import { spawnSync } from 'node:child_process'
import { createRequire } from 'node:module'
import which from 'which'

// The headless shell comes first: it has the same engine, and takes half the processor time.
const NAMES = ['chromium-headless-shell', 'chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable']

export function installedChromium(): string | undefined {
  const setting = process.env.SKEIN_CHROMIUM
  const found = (setting ? [setting] : NAMES).map((name) => which.sync(name, { nothrow: true })).find(Boolean)
  if (setting && !found) throw new Error(`SKEIN_CHROMIUM names ${setting}, which is not an executable file.`)
  return found ?? undefined
}

/** Falls back on Playwright's own build, which it downloads once. */
export default function ensureChromium() {
  if (installedChromium()) return
  const cli = createRequire(import.meta.url).resolve('@playwright/test/cli')
  const { status } = spawnSync(process.execPath, [cli, 'install', '--only-shell', 'chromium'], { stdio: 'inherit' })
  if (status === 0) return
  throw new Error(
    'No Chromium is on PATH, and Playwright could not download one. ' +
      'Install it (on Debian: apt-get install chromium-headless-shell), or set SKEIN_CHROMIUM to the path of Chromium or Chrome.',
  )
}
