import { once } from 'node:events'
import { type IncomingMessage, request } from 'node:http'
import { text } from 'node:stream/consumers'
import { afterAll, expect, onTestFinished, test } from 'vitest'
import { formOf } from './support/files.ts'
import { ADMIN_KEY, agent, startSkein } from './support/index.ts'
import { runsOf, until } from './support/runs.ts'

const MB = 2 ** 20
const skein = await startSkein()
afterAll(skein.stop)

// More than the kernel's buffers take, so that the server is left holding some.
const large = 'é0123456'.repeat(700_000)
const echo = agent({ inputs: { v: { type: 'string' } }, outputs: { v: '<<input.v>>' } })
await skein.deploy(echo)
const run = await runsOf(skein).execute(echo, { v: large })
const held = () => skein.app().readers.held

/** Gives the answer with nothing of its body read. */
async function open(path: string, headers = {}, body?: unknown): Promise<IncomingMessage> {
  const url = skein.origin() + (path.startsWith('/trpc') ? path : `/v1/default${path}`)
  const method = body ? 'POST' : 'GET'
  const asked = request(url, { method, agent: false, headers: { 'x-api-key': ADMIN_KEY, ...headers } })
  asked.on('error', () => {}).end(body && JSON.stringify(body))
  onTestFinished(() => void asked.destroy())
  const [answer] = await once(asked, 'response')
  return answer.on('error', () => {})
}

test('what clients have not read waits within the bound, and each gets all of it later', async () => {
  await skein.restart({ SKEIN_READERS_MEMORY_BYTES: String(7 * MB) })
  const file = await (await skein.raw('POST', '/files', formOf(['large.txt', large]))).json()
  const browser = skein.member('admin')
  await browser.trpc.trace.locate.query({ runId: run.id, span: 0 })
  const input = encodeURIComponent(JSON.stringify({ runId: run.id }))
  const call = { name: echo.slug.replaceAll('-', '_'), arguments: { v: large } }
  const mcp = { accept: 'application/json, text/event-stream', 'content-type': 'application/json' }
  const answers = [
    await open(`/runs/${run.id}`),
    await open(`/runs/${run.id}/events`),
    await open(`/runs/${run.id}/trace`),
    await open(`/files/${file.id}`),
    await open(`/trpc/trace.open?input=${input}`, { cookie: browser.cookie }),
    await open('/mcp', mcp, { jsonrpc: '2.0', id: 1, method: 'tools/call', params: call }),
  ]
  await until(() => expect(held().files).toBeGreaterThan(4 * 6 * MB))
  expect(held().memory).toBeLessThanOrEqual(7 * MB)
  expect((await skein.ok('GET', `/runs/${run.id}`)).output.v === large).toBe(true)

  const copies = await Promise.all(answers.map(async (answer) => (await text(answer)).split(large).length - 1))
  expect(copies).toEqual([1, 3, 2, 1, 1, 2])
  expect(held()).toEqual({ memory: 0, files: 0 })
})

test('a stream makes no event until its client has taken the one before', async () => {
  await skein.restart()
  const answer = await open(`/runs/${run.id}/events`)
  await until(() => expect(held().memory).toBeGreaterThan(0))
  await skein.ok('GET', `/runs/${run.id}`)
  expect(held().memory).toBeLessThan(7 * MB)
  answer.destroy()
  await until(() => expect(held().memory).toBe(0))
})

test('with no room left, the client that has taken nothing for longest is dropped', async () => {
  await skein.restart({ SKEIN_READERS_MEMORY_BYTES: String(14 * MB), SKEIN_READERS_FILE_BYTES: '0' })
  const first = await open(`/runs/${run.id}`)
  await skein.ok('GET', '/agents')
  const later = [await open(`/runs/${run.id}`), await open(`/runs/${run.id}`)]
  await expect(text(first)).rejects.toThrow('aborted')
  for (const answer of later) expect((await text(answer)).includes(large)).toBe(true)
})

test('a client that stops reading is dropped, and one that has nothing to read is not', async () => {
  await skein.restart({ SKEIN_READERS_TIMEOUT_MS: '100' })
  const waits = agent({ steps: [{ name: 'ask', kind: 'approval', message: 'Go on?' }] })
  await skein.deploy(waits)
  const waiting = await runsOf(skein).execute(waits)
  const quiet = text(await open(`/runs/${waiting.id}/events`))

  const stuck = await open(`/runs/${run.id}`)
  await until(() => expect(held().memory).toBe(0))
  await expect(text(stuck)).rejects.toThrow('aborted')
  await skein.ok('POST', `/runs/${waiting.id}:cancel`)
  expect(await quiet).toContain('event: end')
})
