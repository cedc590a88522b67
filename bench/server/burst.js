import { fork } from 'node:child_process'
import { once } from 'node:events'
import { createServer, request } from 'node:http'
import { text } from 'node:stream/consumers'
import { setTimeout as sleep } from 'node:timers/promises'
import { agent, cpuMs, expect, range, residentMb, timed } from './support.js'

const STREAMS = 2000
const WORDS = 60
const WORD_EVERY_MS = 50

const eventOf = (choice) => `data: ${JSON.stringify({ choices: [{ index: 0, ...choice }] })}\n\n`

async function streamingModel() {
  const word = eventOf({ delta: { content: 'word ' } })
  const end = `${eventOf({ delta: {}, finish_reason: 'stop' })}data: [DONE]\n\n`
  const model = createServer((asked, answer) => {
    asked.resume()
    answer.setHeader('content-type', 'text/event-stream')
    let sent = 0
    const timer = setInterval(() => (sent++ < WORDS ? answer.write(word) : answer.end(end)), WORD_EVERY_MS)
    answer.once('close', () => clearInterval(timer)).once('prefinish', () => clearInterval(timer))
  })
  await once(model.listen({ port: 0, host: '127.0.0.1', backlog: 4096 }), 'listening')
  return { url: `http://127.0.0.1:${model.address().port}`, close: () => model.close().closeAllConnections() }
}

async function stream(server) {
  const options = { method: 'POST', agent: false, headers: { 'x-api-key': server.key } }
  const sent = request(`${server.origin}/v1/default/agents/talks:stream`, options).end('{"input":{"v":"Go"}}')
  const events = await text((await once(sent, 'response'))[0])
  const dataOf = (type) =>
    [...events.matchAll(new RegExp(`^event: ${type}\ndata: (.*)`, 'gm'))].map(([, data]) => JSON.parse(data))
  const whole = 'word '.repeat(WORDS)
  expect(dataOf('end')[0]?.output?.v === whole, `every answer, not ${events.slice(-500)}`)
  expect(dataOf('text').reduce((all, piece) => all.slice(0, piece.offset) + piece.text, '') === whole, 'all text')
}

/** Each stream has a connection of its own. In the second pass, most arrive while others are already streaming. */
export async function burst(server) {
  const model = await streamingModel()
  await server.ok('PUT', '/models/talker', { provider: 'openai-compatible', model: 'talker', baseUrl: model.url })
  const ask = { name: 'ask', kind: 'llm', model: 'talker', prompt: '<<input.v>>' }
  await server.deploy(agent('talks', [ask], { v: '<<step.ask.output>>' }))
  await stream(server)
  const figures = {}
  for (const [pass, overMs] of Object.entries({ '2,000 streams at once': 0, '2,000 streams within 4 s': 4000 })) {
    const probe = fork(new URL('./health-probe.js', import.meta.url), [server.origin, server.pid])
    await once(probe, 'message')
    const before = cpuMs(server)
    const ms = await timed(() =>
      Promise.all(range(STREAMS).map((i) => sleep((i / STREAMS) * overMs).then(() => stream(server)))),
    )
    probe.send('stop')
    const [{ waited, busy }] = await once(probe, 'message')
    figures[pass] = {
      'longest /healthz, ms': Math.round(waited),
      'server busy in it, ms': Math.round(busy),
      'all ended, ms': Math.round(ms),
      'processor, ms': cpuMs(server) - before,
      'resident MB': residentMb(server),
    }
  }
  model.close()
  return figures
}
