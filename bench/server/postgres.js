// Three-step runs on one PostgreSQL, by Skein and by DBOS: `npm run bench:postgres -- [part of a row's name]…`.
// Needs PostgreSQL's programs on PATH. Reads /proc, so Linux only.
import { execFileSync, fork } from 'node:child_process'
import { once } from 'node:events'
import { readFileSync } from 'node:fs'
import { createServer } from 'node:http'
import { startPostgres } from '../../chaos/postgres.js'
import { ServerProcess } from '../../chaos/server.js'
import { AT_ONCE, agent, chain, connections, cpuMs, execute, expect, passes } from './support.js'

const WARM_UP_MS = 3000
const PASS_MS = 1500

/**
 * A `server` works the runs that it accepts. A `front` works none, so each goes through the queue to a `worker`.
 * Steps that only hand a value on share one commit in Skein, and have one each in DBOS. Both commit before each call.
 */
const layouts = {
  'one server': { roles: ['server'], slug: 'three' },
  'one server, each step a call': { roles: ['server'], slug: 'calls' },
  'two servers': { roles: ['server', 'server'], slug: 'three' },
  'queue, one worker': { roles: ['front', 'worker'], slug: 'three' },
  'queue, two workers': { roles: ['front', 'worker', 'worker'], slug: 'three' },
}

const echo = createServer(({ url }, response) =>
  response.setHeader('content-type', 'application/json').end(`{"v":${url.slice(1)}}`),
)
await once(echo.listen(0, '127.0.0.1'), 'listening')
const echoUrl = `http://127.0.0.1:${echo.address().port}`
const calls = agent(
  'calls',
  ['input', 'step.s0.body', 'step.s1.body'].map((from, i) => ({
    name: `s${i}`,
    kind: 'http',
    url: `${echoUrl}/<<${from}.v>>`,
  })),
  { v: '<<step.s2.body.v>>' },
)

const contenders = {
  async Skein(url, role) {
    const env = { SKEIN_DATABASE_URL: url, SKEIN_ENCRYPTION_KEY: 'the key of a benchmark' }
    if (role === 'front') env.SKEIN_RUNS_PER_WORKER = '0'
    const started = await new ServerProcess({ env, worker: role === 'worker' }).start()
    if (role !== 'worker') await started.deploy(chain('three', 3), calls)
    return started
  },
  async DBOS(url, role, index) {
    const child = fork(new URL('../peers/dbos-server.js', import.meta.url), [url, role, `process-${index}`, echoUrl], {
      execArgv: ['--no-deprecation'],
    })
    const exited = once(child, 'exit')
    const [origin] = await Promise.race([once(child, 'message'), exited])
    expect(typeof origin === 'string', 'DBOS to start')
    return { origin, key: '', pid: child.pid, remove: () => child.kill('SIGKILL') && exited }
  },
}

const postgres = await startPostgres()

function databaseMs() {
  const children = readFileSync(`/proc/${postgres.pid}/task/${postgres.pid}/children`, 'utf8').match(/\d+/g)
  return children.reduce((sum, pid) => sum + cpuMs({ pid }), 0)
}

/** Keeps the callers busy for a time, each at one of the servers, and gives the number of runs. */
async function load(servers, slug, ms) {
  const end = performance.now() + ms
  let runs = 0
  async function keepCalling(_, caller) {
    while (performance.now() < end) {
      const v = runs++
      const { output } = await execute(servers[caller % servers.length], slug, { input: { v } })
      expect(output?.v === v, 'the input back')
    }
  }
  await Promise.all(Array.from({ length: AT_ONCE }, keepCalling))
  return runs
}

async function measure(start, { roles, slug }, database) {
  execFileSync('psql', [postgres.url, '-qc', `CREATE DATABASE ${database}`, '-c', 'CHECKPOINT'])
  const processes = []
  try {
    for (const role of roles)
      processes.push(await start(postgres.url.replace(/\w+$/, database), role, processes.length))
    const servers = processes.filter((_, at) => roles[at] !== 'worker')
    await load(servers, slug, WARM_UP_MS)
    const ownMs = () => processes.reduce((sum, one) => sum + cpuMs(one), 0)
    const before = { own: ownMs(), database: databaseMs() }
    let total = 0
    const rate = await passes(3, async () => {
      const began = performance.now()
      const runs = await load(servers, slug, PASS_MS)
      total += runs
      return Math.round((runs * 1000) / (performance.now() - began))
    })
    return {
      'runs a second': rate,
      'processor ms a run': ((ownMs() - before.own) / total).toFixed(2),
      "PostgreSQL's": ((databaseMs() - before.database) / total).toFixed(2),
    }
  } finally {
    await Promise.all(processes.map((one) => one.remove()))
  }
}

try {
  const rows = {}
  for (const [title, layout] of Object.entries(layouts)) {
    for (const [name, start] of Object.entries(contenders)) {
      const row = `${name}, ${title}`
      if (!process.argv.slice(2).every((part) => row.includes(part))) continue
      rows[row] = await measure(start, layout, `bench_${Object.keys(rows).length}`)
    }
  }
  console.table(rows)
} finally {
  connections.destroy()
  echo.close()
  await postgres.remove()
}
