import { Readable } from 'node:stream'
import { pipeline } from 'node:stream/promises'
import { createGzip } from 'node:zlib'
import { afterAll, expect, onTestFinished, test } from 'vitest'
import { ServerProcess } from '../../../chaos/server.js'
import { serve } from '../../../packages/connectors/test/support/scripted-model.ts'
import { call, runsOf } from '../../server/test/support/runs.ts'

// One server meets every limit at its default, so each test also shows that the one before left it well. A run's memory
// has the limit that Node's usual heap would give it, or that would be met first.
const env = { SKEIN_LIMIT_RUN_MEMORY_BYTES: String(2 ** 30) }
const server = await new ServerProcess({ env, nodeFlags: ['--max-old-space-size=512'] }).start()
afterAll(() => server.remove())
const { execute } = runsOf(server)

const MB = 1024 * 1024
const past = (limit) => ({ code: 'limit-exceeded', message: expect.stringContaining(limit) })
const refusal = (status, limit) => ({
  status,
  body: { code: 'limit-exceeded', detail: expect.stringContaining(limit) },
})
const agent = (slug, steps, more = {}) => ({ format: 1, slug, inputs: { v: { type: 'any' } }, steps, ...more })
const copy = (name, v, more = {}) => ({ name, kind: 'transform', value: { v }, ...more })
const each = { forEach: { in: '<<input.v>>' } }

async function errorOf(v, ...agents) {
  await server.deploy(...agents)
  return (await execute(agents[0], { v })).error
}

test('requestBytes and jsonDepth', async () => {
  await server.deploy(agent('plain', []))
  const send = (v) => server.api('POST', '/agents/plain:execute', `{"input":{"v":${v}}}`)
  expect(await send(`"${'x'.repeat(11 * MB)}"`)).toMatchObject(refusal(413, 'requestBytes'))
  expect(await send('['.repeat(100_000) + ']'.repeat(100_000))).toMatchObject(refusal(422, 'jsonDepth'))
  expect((await send('['.repeat(64) + ']'.repeat(64))).body.status).toBe('succeeded')
})

test('jsonDepth, in a result', async () => {
  const steps = Array.from({ length: 70 }, (_, i) => copy(`s${i}`, i ? `<<step.s${i - 1}>>` : 0))
  expect(await errorOf(0, agent('deep', steps))).toMatchObject(past('jsonDepth'))
})

test('fileBytes', async () => {
  const body = new FormData()
  body.set('file', new Blob([new Uint8Array(51 * MB)]), 'large.bin')
  const init = { method: 'POST', headers: { 'x-api-key': server.key }, body }
  const response = await fetch(`${server.origin}/v1/default/files`, init)
  expect({ status: response.status, body: await response.json() }).toMatchObject(refusal(413, 'fileBytes'))
})

test('stepsPerAgent', async () => {
  const steps = Array.from({ length: 2001 }, (_, i) => copy(`s${i}`, i))
  const answer = await server.api('POST', '/agents:import', { agents: [agent('long', steps)], deploy: true })
  expect(answer).toMatchObject(refusal(422, 'stepsPerAgent'))
})

test.each([
  ['one text', '<<input.v>>'.repeat(2000)],
  ['a list', Array(2000).fill('<<input.v>>')],
])('resultBytes, by 2 GB as %s', async (_, v) => {
  expect(await errorOf('x'.repeat(MB), agent('large', [copy('s', v)]))).toMatchObject(past('resultBytes'))
})

test('resultBytes, by the members of a loop', async () => {
  const loop = copy('s', '<<index>><<input.v>>', { forEach: { in: Array(2000).fill(0) } })
  expect(await errorOf('x'.repeat(MB), agent('members', [loop]))).toMatchObject(past('resultBytes'))
})

test.each([
  ['text/plain', 'identity', 'resultBytes'],
  ['text/plain', 'gzip', 'resultBytes'],
  ['application/octet-stream', 'gzip', 'fileBytes'],
])('an endless %s reply, encoded as %s', async (type, encoding, limit) => {
  function* endless() {
    for (const chunk = Buffer.alloc(MB, 'x'); ; ) yield chunk
  }
  const service = await serve((_, response) => {
    response.writeHead(200, { 'content-type': type, 'content-encoding': encoding })
    const source = Readable.from(endless(), { objectMode: false })
    pipeline([source, ...(encoding === 'gzip' ? [createGzip()] : []), response]).catch(() => {})
  })
  onTestFinished(service.close)
  expect(await errorOf(0, agent('reads', [{ name: 's', kind: 'http', url: service.url }]))).toMatchObject(past(limit))
})

test('loopSize', async () => {
  expect(await errorOf(Array(50_001).fill(0), agent('loop', [copy('s', 0, each)]))).toMatchObject(past('loopSize'))
})

test('agentDepth', async () => {
  const level = (i) => agent(`level${i}`, i < 18 ? [call('s', { slug: `level${i + 1}` }, { v: 0 })] : [])
  expect(await errorOf(0, ...Array.from({ length: 19 }, (_, i) => level(i)))).toMatchObject(past('agentDepth'))
})

test('spansPerRun', { timeout: 300_000 }, async () => {
  const inner = agent('inner', [copy('s', 0, each)])
  const outer = agent('outer', [call('s', inner, { v: '<<input.v>>' }, each)])
  expect(await errorOf(Array(1000).fill(0), outer, inner)).toMatchObject(past('spansPerRun'))
  expect((await fetch(`${server.origin}/healthz`)).status).toBe(200)
})
