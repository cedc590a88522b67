import { describe, expect, onTestFinished, test, vi } from 'vitest'
import { mcpServer } from '../support/mcp-server.ts'
import { as, echo, never, start } from './support.ts'

vi.setConfig({ testTimeout: 30_000 })

test('lists every page of tools, with what each says of its effects', async () => {
  const { port } = await start({
    read: { annotations: { readOnlyHint: true } },
    put: { annotations: { idempotentHint: true } },
    send: { description: 'Send it' },
  })
  expect(await port.listTools('tickets', as())).toMatchObject([
    { name: 'read', readOnly: true, idempotent: true },
    { name: 'put', readOnly: false, idempotent: true },
    { name: 'send', readOnly: false, idempotent: false, description: 'Send it' },
  ])
})

test('shares a session among equal headers only, and ends it when idle', async () => {
  const who = { run: (_, { headers }) => headers['x-user'] }
  const { server, call } = await start({ who }, { timing: { idleMs: 0 } })
  const users = ['ada', 'bo', 'ada', 'bo']
  const results = await Promise.all(users.map((user) => call('who', {}, as(user))))
  expect(results.map(({ text }) => text)).toEqual(users)
  const sessions = new Set(server.calls().map(({ headers }) => `${headers['x-user']} ${headers['mcp-session-id']}`))
  expect(new Set(server.calls().map(({ headers }) => headers['mcp-session-id'])).size).toBe(2)
  expect(sessions.size).toBe(2)
  await vi.waitUntil(() => server.sessions.size === 0, 20_000)
})

test('gives errors, structured and other content as text', async () => {
  const image = { type: 'image', mimeType: 'image/png', data: 'AAAA' }
  const { call } = await start({
    fail: { run: () => ({ isError: true, content: [{ type: 'text', text: 'No such ticket' }] }) },
    chart: { run: () => ({ content: [image], structuredContent: { n: 1 } }) },
    refuse: { run: () => Promise.reject(Object.assign(new Error('Not today'), { code: -32_000 })) },
  })
  expect(await call('fail')).toEqual({ text: 'No such ticket', isError: true })
  expect((await call('chart')).text).toBe('[image/png image, not shown]\n{"n":1}')
  await expect(call('refuse')).rejects.toMatchObject({ unanswered: false, message: expect.stringMatching(/Not today/) })
})

test('fails clearly while the server is down, and reconnects for the next call', async () => {
  const { server, call } = await start({ echo })
  await server.close()
  await expect(call('echo')).rejects.toMatchObject({
    code: 'mcp-error',
    unanswered: false,
    message: expect.stringMatching(/"tickets" could not be reached: .*ECONNREFUSED/),
  })
  const again = await mcpServer({ echo }, { port: Number(new URL(server.url).port) })
  onTestFinished(again.close)
  expect((await call('echo', { text: 'back' })).text).toBe('back')
})

test('opens a new session when the server has forgotten the old one, and runs the tool once', async () => {
  const run = vi.fn(() => 'done')
  const { server, call } = await start({ send: { run } })
  await call('send')
  server.sessions.clear()
  expect((await call('send')).text).toBe('done')
  expect(run).toHaveBeenCalledTimes(2)
})

describe.each([{ json: false }, { json: true }, { older: true }])('with %o', (options) => {
  test('a call whose connection drops is unanswered, and is not sent again', async () => {
    const drop = (_, { response }) => {
      setTimeout(() => response.destroy(), 20)
      return never()
    }
    const { server, call } = await start({ echo, drop: { run: drop } }, options)
    await expect(call('drop')).rejects.toMatchObject({ code: 'mcp-error', unanswered: true })
    expect(server.calls()).toHaveLength(1)
    expect((await call('echo', { text: 'next' })).text).toBe('next')
  })

  test.each([100_001, 900_000])('a result of %i bytes is past the limit, and the next call works', async (size) => {
    const { call } = await start({ echo, flood: { run: () => 'x'.repeat(size) } }, options)
    await expect(call('flood')).rejects.toMatchObject({ code: 'limit-exceeded', unanswered: false })
    for (let i = 0; i < 5; i++) expect((await call('echo', { text: 'x'.repeat(90_000) })).text).toHaveLength(90_000)
  })
})

test('a call that exceeds its timeout is unanswered', async () => {
  const { call } = await start({ hang: { run: never } }, { timing: { callTimeoutMs: 50 } })
  await expect(call('hang')).rejects.toMatchObject({ code: 'timeout', unanswered: true })
})

test('tells the server of an abort', async () => {
  const run = vi.fn(never)
  const { call } = await start({ hang: { run } })
  const controller = new AbortController()
  const outcome = call('hang', {}, as('ada', controller.signal)).catch((error) => error)
  const [, { signal }] = await vi.waitUntil(() => run.mock.lastCall, 20_000)
  controller.abort('cancelled')
  expect(await outcome).toBe('cancelled')
  await vi.waitUntil(() => signal.aborted, 20_000)
})
