// The table of real agents: the processor time that one run takes, against a model in another process.
import { execFile, spawn } from 'node:child_process'
import { once } from 'node:events'
import { mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { createInterface } from 'node:readline'
import { fileURLToPath } from 'node:url'
import { promisify } from 'node:util'
import { chosen, figure, heading, MACHINE, row } from '../table.js'
import { WORKLOADS } from './workloads.js'

const here = (path) => fileURLToPath(new URL(path, import.meta.url))

const SKEIN = { name: 'Skein', module: './skein.js' }
const AI_SDK = { name: 'AI SDK, nothing stored', module: './ai-sdk.js' }
const CONTENDERS = [
  SKEIN,
  { name: 'Skein, streaming to its caller', module: './skein.js', streams: true },
  AI_SDK,
  { name: 'Mastra, nothing stored', module: './mastra.js' },
  { name: 'LangGraph, SQLite', module: './langgraph.js' },
]

const services = spawn(process.execPath, [here('services.js')], { stdio: ['ignore', 'pipe', 'inherit'] })
const [origin] = await once(createInterface(services.stdout), 'line')

/** The passes, from the lowest to the highest. */
async function measure(contender, workload) {
  const folder = mkdtempSync(join(tmpdir(), 'skein-bench-'))
  const command = [here('measure.js'), JSON.stringify({ ...contender, workload, origin, folder })]
  const { PATH, WARM_UP_SECONDS, PASS_SECONDS } = process.env
  const env = { PATH, WARM_UP_SECONDS, PASS_SECONDS, MASTRA_TELEMETRY_DISABLED: '1' }
  try {
    const { stdout } = await promisify(execFile)(process.execPath, command, { env })
    const passes = stdout.trim().split('\n').map(Number)
    return passes.sort((a, b) => a - b)
  } finally {
    rmSync(folder, { recursive: true, force: true })
  }
}

const median = (passes) => passes[passes.length >> 1]
const cell = (passes) => `${figure(median(passes))} (${figure(passes[0])} to ${figure(passes.at(-1))})`

const contenders = chosen(CONTENDERS, ({ name }) => name)
console.log(`Agents. Processor ms for one run, ten at once: the median pass (lowest to highest). ${MACHINE}\n`)
heading(['Workload', ...contenders.map(({ name }) => name), "Skein's share of the AI SDK's (target 1, goal 0.5)"])
try {
  for (const workload of chosen(Object.keys(WORKLOADS), (name) => name)) {
    const results = new Map()
    for (const contender of contenders) results.set(contender, await measure(contender, workload))
    const [ours, theirs] = [results.get(SKEIN), results.get(AI_SDK)]
    const share = ours && theirs ? (median(ours) / median(theirs)).toFixed(2) : ''
    row([workload, ...[...results.values()].map(cell), share])
  }
} finally {
  services.kill()
}
