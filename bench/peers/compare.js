// The table of steps that only hand a value on, which shows what the engine itself costs.
import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { mkdtempSync, rmSync } from 'node:fs'
import { createServer } from 'node:http'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { createInterface } from 'node:readline'
import { fileURLToPath } from 'node:url'
import { bundle } from '../../apps/cli/scripts/bundle.js'
import { chosen, figure, heading, MACHINE, row } from './table.js'
import { WORKLOADS } from './workloads.js'

const GIVE_UP_MS = Number(process.env.GIVE_UP_SECONDS ?? 15) * 1000
const here = (path) => fileURLToPath(new URL(path, import.meta.url))

const skein = here('../../apps/cli/node_modules/.bench')
await bundle({ skein: here('contenders/skein.js') }, skein)

const peer = (name, storage, variants) => ({
  name: `${name}, storage ${storage ? 'on' : 'off'}`,
  storage,
  setups: variants.map((variant) => ({ module: here(`contenders/${name.toLowerCase()}.js`), storage, variant })),
})
const CONTENDERS = [
  { name: 'Skein', setups: [{ module: join(skein, 'skein.js') }] },
  peer('LangGraph', true, ['graph', 'functional']),
  peer('Mastra', true, ['storageVersion 1', 'storageVersion 2']),
  peer('LangGraph', false, ['graph', 'functional']),
  peer('Mastra', false, ['storageVersion 1']),
  { name: 'Floor', setups: [{ module: here('contenders/floor.js') }] },
]

const waits = createServer(({ url }, response) => {
  setTimeout(() => response.setHeader('content-type', 'application/json').end(url.slice(1)), Number(url.slice(1)))
}).listen(0, '127.0.0.1')
await once(waits, 'listening')
const env = {
  PATH: process.env.PATH,
  WAIT_URL: `http://127.0.0.1:${waits.address().port}`,
  MIGRATIONS: here('../../prisma/migrations'),
  MASTRA_TELEMETRY_DISABLED: '1',
}

/** A contender that is still on its first run when time is up has no figure. One too slow to warm up keeps its first. */
async function measure(setup, workload) {
  const folder = mkdtempSync(join(tmpdir(), 'skein-bench-'))
  const child = spawn(process.execPath, [here('measure.js'), JSON.stringify({ ...setup, workload, folder })], {
    env,
    stdio: ['ignore', 'pipe', 'inherit'],
  })
  const exit = once(child, 'exit')
  const times = { cold: [], warm: [] }
  let timer
  for await (const line of createInterface(child.stdout)) {
    const [phase, ms] = line.split(' ')
    if (phase === 'built') timer = setTimeout(() => child.kill('SIGKILL'), GIVE_UP_MS)
    else times[phase]?.push(Number(ms))
  }
  clearTimeout(timer)
  const [code] = await exit
  rmSync(folder, { recursive: true, force: true })
  if (code) throw new Error(`${setup.module} failed on ${workload}`)
  const sorted = (times.warm.length > 0 ? times.warm : times.cold).sort((a, b) => a - b)
  const at = (share) => sorted[Math.round((sorted.length - 1) * share)]
  return {
    variant: setup.variant,
    runs: sorted.length,
    median: at(0.5) ?? GIVE_UP_MS,
    spread: (at(0.75) - at(0.25)) / 2,
  }
}

const cell = ({ runs, median, spread }) =>
  runs === 0
    ? `over ${figure(median)}`
    : runs === 1
      ? `${figure(median)}, one run`
      : `${figure(median)} ± ${Number(spread.toPrecision(1))}`

const contenders = chosen(CONTENDERS, ({ name }) => name)
console.log(`Steps. Median ms ± half the interquartile range. ${MACHINE}\n`)
heading(['Workload', ...contenders.map(({ name }) => name), 'Times as fast (target)'])
for (const [workload, { target }] of chosen(Object.entries(WORKLOADS), ([name]) => name)) {
  const best = []
  for (const { name, storage, setups } of contenders) {
    const results = []
    for (const setup of setups) results.push(await measure(setup, workload))
    for (const result of results) console.error(`${workload}: ${name} ${result.variant ?? ''} ${cell(result)}`)
    best.push({ name, storage, ...results.sort((a, b) => a.median - b.median)[0] })
  }
  const rival = best.filter(({ storage }) => storage).sort((a, b) => a.median - b.median)[0]
  const ours = best.find(({ name }) => name === 'Skein')
  const ratio =
    target && rival && ours
      ? `${rival.runs === 0 ? 'over ' : ''}${(rival.median / ours.median).toFixed(1)} (${target})`
      : ''
  row([workload, ...best.map(cell), ratio])
}
waits.close().closeAllConnections()
