import { once } from 'node:events'
import { readFileSync } from 'node:fs'
import { Agent, request } from 'node:http'
import { json } from 'node:stream/consumers'
import { setTimeout as sleep } from 'node:timers/promises'
import { ServerProcess } from '../../chaos/server.js'

export const AT_ONCE = 50
export const connections = new Agent({ keepAlive: true })

export const agent = (slug, steps, outputs) => ({ format: 1, slug, inputs: { v: { type: 'any' } }, steps, outputs })
export const copy = (name, v, more) => ({ name, kind: 'transform', value: { v }, ...more })
export const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1]

export function expect(holds, what) {
  if (!holds) throw new Error(`Expected ${what}`)
}

export async function timed(work) {
  const start = performance.now()
  await work()
  return Math.round((performance.now() - start) * 10) / 10
}

/** The server's own processor time, which other work on the machine distorts far less than the clock. */
export function cpuMs({ pid }) {
  const [user, system] = readFileSync(`/proc/${pid}/stat`, 'utf8').split(') ')[1].split(' ').slice(11, 13)
  return (Number(user) + Number(system)) * 10
}

/** Not by `fetch`, which would take more processor time than the server does. */
export async function execute(server, slug, body) {
  const options = { method: 'POST', agent: connections, headers: { 'x-api-key': server.key } }
  const sent = request(`${server.origin}/v1/default/agents/${slug}:execute`, options).end(JSON.stringify(body))
  return json((await once(sent, 'response'))[0])
}

export async function get(server, path) {
  const sent = request(`${server.origin}/v1/default${path}`, {
    agent: connections,
    headers: { 'x-api-key': server.key },
  })
  return json((await once(sent.end(), 'response'))[0])
}

export async function repeat(count, work) {
  let next = 0
  const keepWorking = async () => {
    while (next < count) await work(next++)
  }
  await Promise.all(Array.from({ length: AT_ONCE }, keepWorking))
}

function callStudio(server, path, input, cookie = '') {
  const headers = { 'content-type': 'application/json', cookie }
  return fetch(`${server.origin}/trpc/${path}`, { method: 'POST', headers, body: JSON.stringify(input) })
}

/** Signs the owner up, and gives their cookie. */
export async function sessionOf(server) {
  const joined = await callStudio(server, 'auth.signUp', {
    name: 'Bench',
    email: 'bench@example.com',
    password: server.key,
  })
  return joined.headers
    .getSetCookie()
    .map((line) => line.split(';')[0])
    .join('; ')
}

/** Gives a function that makes the studio's queries. */
export async function studioOf(server, session) {
  const cookie = session ?? (await sessionOf(server))
  return async (path, input) => (await (await callStudio(server, path, input, cookie)).json()).result.data
}

async function figureAfter(server, signal, name) {
  const seen = server.log.length
  const printed = () => server.log.slice(seen).match(new RegExp(`${name} (\\d+)\n`))
  process.kill(server.pid, signal)
  while (!printed()) await sleep(20)
  return Number(printed()[1])
}

export const heapMb = async (server) => (await figureAfter(server, 'SIGUSR2', 'heap')) / 2 ** 20

/** One call begins to watch the server's event loop. The next ends that, and gives its longest turn in ms. */
export const watchTurns = async (server) => (await figureAfter(server, 'SIGWINCH', 'block')) / 1e6

export const residentMb = ({ pid }) =>
  Math.round(Number(readFileSync(`/proc/${pid}/status`, 'utf8').match(/VmRSS:\s+(\d+)/)[1]) / 1024)

export const range = (count) => Array.from({ length: count }, (_, i) => i)

export const chain = (slug, length) =>
  agent(
    slug,
    range(length).map((i) => copy(`s${i}`, i === 0 ? '<<input.v>>' : `<<step.s${i - 1}.v>>`)),
    { v: `<<step.s${length - 1}.v>>` },
  )

/** Deploys a chain of three steps, and gives a function that runs it and checks the result. */
export async function threeSteps(server) {
  await server.deploy(chain('three', 3))
  return async (v) => expect((await execute(server, 'three', { input: { v } })).output?.v === v, 'the input back')
}

/** One figure for several passes: the median, with the lowest and the highest. */
export async function passes(count, measure) {
  const figures = []
  for (let i = 0; i < count; i++) figures.push(await measure(i))
  return `${median(figures)} (${Math.min(...figures)} to ${Math.max(...figures)})`
}

const reportHeap = "process.on('SIGUSR2', () => { gc(); console.log('heap ' + process.memoryUsage().heapUsed) })"
const watchBlocks = `import { monitorEventLoopDelay } from 'node:perf_hooks'
const delays = monitorEventLoopDelay({ resolution: 1 })
process.on('SIGWINCH', () => {
  if (!delays.enable()) delays.disable()
  console.log('block ' + delays.max)
  delays.reset()
})`
const imported = (source) => ['--import', `data:text/javascript,${encodeURIComponent(source)}`]
const nodeFlags = ['--expose-gc', ...imported(reportHeap), ...imported(watchBlocks)]

export const newServer = (options) => new ServerProcess({ nodeFlags, ...options })
