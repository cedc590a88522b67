// The built server, asked over HTTP. Its whole process is counted, with every thread, and its caller is not.
import { once } from 'node:events'
import { request } from 'node:http'
import { createInterface } from 'node:readline'
import { setTimeout as sleep } from 'node:timers/promises'
import { ServerProcess } from '../../../chaos/server.js'
import { agent, connections, execute } from '../../server/support.js'
import { API_KEY, MOST_TURNS, SYSTEM, TOOL, TOOL_KEY } from './workloads.js'

const REPORT_CPU = "process.on('SIGUSR2', () => console.log('cpu', ...Object.values(process.cpuUsage())))"

const reader = (origin) => ({
  name: 'reader',
  kind: 'llm',
  model: 'bench',
  system: SYSTEM,
  prompt: '<<input.v>>',
  maxIterations: MOST_TURNS,
  tools: [
    {
      kind: 'http',
      ...TOOL,
      params: { report: { type: 'string' }, page: { type: 'number' } },
      url: `${origin}/pages/<<arg.report>>/<<arg.page>>`,
      headers: { 'x-api-key': '<<secret.TOOL_KEY>>' },
    },
  ],
})

async function cpuMsOf(server) {
  const seen = server.log.length
  const reported = () => /cpu (\d+) (\d+)\n/.exec(server.log.slice(seen))
  process.kill(server.pid, 'SIGUSR2')
  while (!reported()) await sleep(2)
  const [, user, system] = reported()
  return (Number(user) + Number(system)) / 1000
}

/** The answer, put together from the run's `text` events. */
async function streamed(server, body) {
  const options = { method: 'POST', agent: connections, headers: { 'x-api-key': server.key } }
  const sent = request(`${server.origin}/v1/default/agents/reader:stream`, options).end(JSON.stringify(body))
  let [text, event] = ['', '']
  for await (const line of createInterface((await once(sent, 'response'))[0])) {
    if (line.startsWith('event: ')) event = line.slice('event: '.length)
    if (line.startsWith('data: ') && event === 'text') text += JSON.parse(line.slice('data: '.length)).text
  }
  return text
}

export async function build({ origin, folder, streams, nodeFlags = [] }) {
  const reportCpu = ['--import', `data:text/javascript,${encodeURIComponent(REPORT_CPU)}`]
  const server = await new ServerProcess({ data: folder, nodeFlags: [...nodeFlags, ...reportCpu] }).start()
  process.once('exit', () => server.kill())
  await server.ok('PUT', '/secrets/TOOL_KEY', { value: TOOL_KEY })
  await server.ok('PUT', '/models/bench', {
    provider: 'openai-compatible',
    model: 'bench',
    baseUrl: origin,
    apiKey: API_KEY,
  })
  await server.deploy(agent('reader', [reader(origin)], { v: '<<step.reader.output>>' }))
  return {
    run: streams
      ? (v) => streamed(server, { input: { v } })
      : async (v) => (await execute(server, 'reader', { input: { v } })).output?.v,
    cpuMs: () => cpuMsOf(server),
    close: () => server.kill('SIGTERM'),
  }
}
