import { once } from 'node:events'
import { createServer } from 'node:http'
import { setTimeout as sleep } from 'node:timers/promises'
import { agent, execute, expect, heapMb, range, repeat, residentMb, timed } from './support.js'

/** A service that holds every request until `answer` is called. */
async function holdingService() {
  const held = []
  const service = createServer((request, response) => held.push(response) && request.resume()).listen({
    port: 0,
    host: '127.0.0.1',
    backlog: 4096,
  })
  await once(service, 'listening')
  return {
    url: `http://127.0.0.1:${service.address().port}`,
    async arrived(count) {
      while (held.length < count) await sleep(5)
    },
    answer: (type, body) => held.map((response) => response.setHeader('content-type', type).end(body)),
    close: () => service.close().closeAllConnections(),
  }
}

export async function parked(server) {
  await server.deploy(agent('asks', [{ name: 'ask', kind: 'approval', message: '<<input.v>>' }]))
  const park = async (v) => expect((await execute(server, 'asks', { input: { v } })).status === 'waiting', 'a pause')
  await repeat(1000, park)
  const before = await heapMb(server)
  await repeat(10_000, park)
  return { 'MB of heap added by 10,000 parked runs': ((await heapMb(server)) - before).toFixed(1) }
}

export async function sleeping(server) {
  const steps = [
    { name: 'pause', kind: 'wait', forMs: 86_400_000 },
    { name: 'paid', kind: 'wait', event: 'paid', forMs: 86_400_000 },
  ]
  await server.deploy(agent('sleeps', steps))
  const park = async (v) => expect((await execute(server, 'sleeps', { input: { v } })).status === 'waiting', 'a pause')
  await repeat(1000, park)
  const before = await heapMb(server)
  await repeat(10_000, park)
  return { 'MB of heap added by 10,000 sleeping runs': ((await heapMb(server)) - before).toFixed(1) }
}

export async function resume(server) {
  const service = await holdingService()
  await server.deploy(agent('calls', [{ name: 'get', kind: 'http', url: service.url }]))
  await repeat(1000, (v) => execute(server, 'calls', { input: { v }, wait: false }))
  await service.arrived(1000)
  await server.kill()
  const ms = await timed(() => Promise.all([server.start(), service.arrived(2000)]))
  service.close()
  return { 'ms from launch until 1,000 killed runs call again': ms }
}

export async function models(server) {
  const service = await holdingService()
  await server.api('PUT', '/models/slow', { provider: 'openai-compatible', model: 'slow', baseUrl: service.url })
  await server.deploy(
    agent('asks', [{ name: 'ask', kind: 'llm', model: 'slow', prompt: '<<input.v>>' }], { v: '<<step.ask.output>>' }),
  )
  const runs = range(2000).map((v) => execute(server, 'asks', { input: { v } }))
  const ms = await timed(() => service.arrived(2000))
  const figures = {
    'ms until 2,000 model calls are in flight': ms,
    'ms to list the models meanwhile': await timed(() => server.api('GET', '/models')),
    'resident MB meanwhile': residentMb(server),
  }
  const chunk = { choices: [{ index: 0, delta: { content: 'ok' }, finish_reason: 'stop' }] }
  service.answer('text/event-stream', `data: ${JSON.stringify(chunk)}\n\ndata: [DONE]\n\n`)
  expect(
    (await Promise.all(runs)).every(({ output }) => output?.v === 'ok'),
    'every answer',
  )
  service.close()
  return figures
}
