// What large values cost in memory and on disk.
import { randomBytes } from 'node:crypto'
import { once } from 'node:events'
import { readFileSync, statSync } from 'node:fs'
import { createServer } from 'node:http'
import { join } from 'node:path'
import { json } from 'node:stream/consumers'
import { setTimeout as sleep } from 'node:timers/promises'
import { longestWaits } from './blocks.js'
import { agent, chain, execute, expect, get, range, timed } from './support.js'

const prose = (bytes) => randomBytes(bytes / 2).toString('hex')
const peakMb = ({ pid }) => Number(readFileSync(`/proc/${pid}/status`, 'utf8').match(/VmHWM:\s+(\d+)/)[1]) >> 10

async function serve(handle) {
  const service = createServer(handle).listen(0, '127.0.0.1').unref()
  await once(service, 'listening')
  return `http://127.0.0.1:${service.address().port}`
}

/** A model that answers each list of messages with the message that `reply` gives. */
async function addModel(server, reply) {
  const baseUrl = await serve(async (request, response) => {
    const delta = reply((await json(request)).messages)
    const chunk = { choices: [{ index: 0, delta, finish_reason: delta.tool_calls ? 'tool_calls' : 'stop' }] }
    response.setHeader('content-type', 'text/event-stream').end(`data: ${JSON.stringify(chunk)}\n\ndata: [DONE]\n\n`)
  })
  await server.ok('PUT', '/models/bench', { provider: 'openai-compatible', model: 'bench', baseUrl })
}

/** How many kB `work` adds to the database. A server that stops in order leaves no write-ahead log. */
async function storedKb(server, work) {
  async function size() {
    await server.kill('SIGTERM')
    const { size } = statSync(join(server.data, 'skein.db'))
    await server.start()
    return size
  }
  const before = await size()
  await work()
  return Math.round(((await size()) - before) / 1000)
}

async function ended(server, { id }) {
  for (; ; await sleep(100)) {
    const run = await get(server, `/runs/${id}`)
    if (run.endedAt) return run
  }
}

export async function stored(server) {
  const page = await serve((_request, response) => response.setHeader('content-type', 'text/plain').end(prose(20_000)))
  await addModel(server, (messages) => {
    const calls = messages.filter(({ role }) => role === 'tool').length
    const call = { index: 0, id: `c${calls}`, type: 'function', function: { name: 'read', arguments: '{}' } }
    return messages.at(-1).content !== 'chat' && calls < 3 ? { tool_calls: [call] } : { content: prose(1800) }
  })
  const llm = { name: 'ask', kind: 'llm', model: 'bench', prompt: '<<input.v>>' }
  await server.deploy(
    chain('hundred', 100),
    agent('chat', [{ ...llm, history: { turns: 1000 } }], { v: '<<step.ask.output>>' }),
    agent('reads', [{ ...llm, tools: [{ kind: 'http', name: 'read', url: page }] }], { v: '<<step.ask.output>>' }),
    agent('waits', [{ name: 'pause', kind: 'wait', event: 'large' }], { v: '<<step.pause.data>>' }),
  )
  async function runTimes(count, slug, body) {
    for (const _ of range(count)) expect((await execute(server, slug, body)).status === 'succeeded', 'success')
  }
  const chatOf = (turns) =>
    storedKb(server, () => runTimes(turns, 'chat', { input: { v: 'chat' }, sessionId: `s${turns}` }))
  // So that no row is the first of its table.
  await chatOf(20)
  const [short, long] = [await chatOf(50), await chatOf(500)]
  return {
    'kB for 1,000 kB that is handed down 100 steps and returned': await storedKb(server, () =>
      runTimes(1, 'hundred', { input: { v: prose(1_000_000) } }),
    ),
    'kB for a run with three tool calls of 20 kB':
      (await storedKb(server, () => runTimes(50, 'reads', { input: { v: 'read' } }))) / 50,
    'kB for a chat of 50 turns of 1.8 kB': short,
    'kB for one of 500': long,
    'the factor': (long / short).toFixed(1),
    'kB for an event of 5,000 kB that 30 runs take and return': await storedKb(server, async () => {
      const runs = await Promise.all(range(30).map((v) => execute(server, 'waits', { input: { v } })))
      const data = prose(5_000_000)
      await server.ok('POST', '/events', { key: 'large', data })
      for (const run of runs) expect((await ended(server, run)).output.v === data, 'the data back')
    }),
  }
}

async function bytesAt(server, path) {
  const response = await fetch(`${server.origin}/v1/default${path}`, { headers: { 'x-api-key': server.key } })
  let bytes = 0
  for await (const chunk of response.body) bytes += chunk.length
  return bytes
}

async function restart(server, ...nodeFlags) {
  await server.kill()
  server.nodeFlags = [...server.nodeFlags, ...nodeFlags]
  await server.start()
}

const loopOver = (child) =>
  agent(
    'loop',
    [{ name: 'each', kind: 'subagent', agent: child, input: { v: '<<item>>' }, forEach: { in: '<<input.v>>' } }],
    {
      v: '<<step.each.items[*].v>>',
    },
  )

export async function pages(server) {
  await restart(server, '--max-old-space-size=256')
  const page = prose(500_000)
  let served = 0
  const url = await serve((_request, response) => response.setHeader('content-type', 'text/plain').end(served++ + page))
  await server.deploy(
    agent('read', [{ name: 'get', kind: 'http', url }], { v: '<<step.get.status>>' }),
    loopOver('read'),
  )
  const rows = {}
  async function measure(name, work) {
    rows[name] = { seconds: ((await timed(work)) / 1000).toFixed(1), 'most resident MB': peakMb(server) }
    await restart(server)
  }
  const expectAll = ({ output }) => expect(output?.v.join() === Array(3000).fill(200).join(), '3,000 statuses')
  const run = await execute(server, 'loop', { input: { v: range(3000) }, wait: false })
  await measure('2,500 pages of 500 kB, until a kill', async () => {
    while (served < 2500) await sleep(20)
  })
  await measure('the resume, and the last 500', async () => expectAll(await ended(server, run)))
  await measure('its whole trace', async () =>
    expect((await bytesAt(server, `/runs/${run.id}/trace`)) > 1.5e9, '1.5 GB'),
  )
  await measure('its replay', async () => expectAll(await server.ok('POST', `/runs/${run.id}:replay`, {})))
  return rows
}

export async function manySpans(server) {
  await server.deploy(chain('two', 2), loopOver('two'))
  const rows = {}
  let run
  async function measure(name, work) {
    rows[name] = await longestWaits(server, work)
    await restart(server)
  }
  await measure('a run of 100,000 spans', async () => {
    run = await execute(server, 'loop', { input: { v: range(25_000) } })
    expect(run.output.v.length === 25_000, '25,000 results')
  })
  for (const view of ['trace', 'events']) {
    await measure(`its ${view}`, async () => expect((await bytesAt(server, `/runs/${run.id}/${view}`)) > 2e7, '20 MB'))
  }
  await measure('its replay', async () =>
    expect((await server.ok('POST', `/runs/${run.id}:replay`, {})).output.v.length === 25_000, '25,000 results'),
  )
  return rows
}
