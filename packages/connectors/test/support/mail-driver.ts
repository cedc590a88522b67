import { DEFAULT_LIMITS } from '@skein/flow'
import { createDriver } from '../../src/connections/smtp/driver.ts'

const driver = createDriver({ limits: { ...DEFAULT_LIMITS, fileBytes: 5_000_000 } })
const stored = []

export function storeFile(name: string, mediaType: string, bytes: Uint8Array) {
  return { id: String(stored.push({ name, mediaType, bytes }) - 1), name, mediaType, size: bytes.length }
}

const callWith = (more) => ({
  signal: new AbortController().signal,
  allowedHosts: [],
  prepare: (work) => work,
  redact: (text) => text,
  files: { read: async (id) => stored[id] },
  ...more,
})
const settingsOf = (url: string) => ({ kind: 'smtp', url, from: 'Shop <shop@example.com>' })

export function sendMail(url: string, input = {}, call = {}) {
  const mail = { to: 'ann@example.com', subject: 'Hello', ...(!('markdown' in input) && { text: 'Hi' }), ...input }
  return driver.call(settingsOf(url), { input: mail }, callWith(call))
}

export const testMail = (url: string) => driver.test(settingsOf(url), callWith({}))
