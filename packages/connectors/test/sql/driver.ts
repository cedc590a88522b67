import { bindExamples, bindStatement, DEFAULT_LIMITS, mayWrite, readStatement, referenceValue } from '@skein/flow'
import { afterAll, beforeAll, expect, vi } from 'vitest'
import { Drivers } from '../../src/connections/index.ts'

export const until = (probe) => vi.waitFor(probe, { timeout: 60_000, interval: 20 })
export const failure = (promise) =>
  promise.then(
    (result) => expect.unreachable(`It gave ${Object.keys(result)}`),
    ({ code, message, unanswered }) => ({ code, message, unanswered }),
  )
export const failing = (code, words = '', unanswered = false) => ({
  code,
  message: expect.stringMatching(words),
  unanswered,
})

/** The driver of one kind, on a server that lasts for the enclosing `describe`. */
export function database(kind, start) {
  const drivers = new Drivers({ limits: { ...DEFAULT_LIMITS, resultBytes: 200_000 } })
  const server = {}
  beforeAll(async () => void Object.assign(server, await start()))
  afterAll(() => drivers.close().finally(() => server.remove?.()))

  async function use(method, query, input = {}, options = {}) {
    const { url = server.url, readOnly = false, maxRows = 1000, columns, types, ...more } = options
    const statement = readStatement(query, kind)
    const bound = types
      ? bindExamples(statement, types)
      : bindStatement(statement, (reference) => referenceValue(reference, { input, steps: new Map() }))
    const request = { ...bound, mayWrite: mayWrite(statement, { readOnly }), maxRows, columns }
    const call = {
      name: 'shop',
      scope: 'org',
      signal: new AbortController().signal,
      allowedHosts: [],
      prepare: (work) => work,
      ...more,
    }
    const driver = await drivers.of(kind)
    if (method === 'test') return driver.test({ url }, call)
    return driver[method]({ url, readOnly }, method === 'call' ? { input: request } : request, call)
  }
  const run = (...args) => use('call', ...args)
  return {
    server,
    run,
    row: async (...args) => (await run(...args)).rows[0],
    detect: (query, types = {}, columns = {}) => use('columns', query, {}, { types, columns }),
    signIn: (url) => use('test', 'select 1', {}, { url }),
  }
}
