// Measures one contender on one workload, in a process of its own. Prints each pass's processor time for a run, in ms.
import assert from 'node:assert/strict'
import { answerOf, promptOf, WORKLOADS } from './workloads.js'

const AT_ONCE = 10
const WARM_UP_MS = Number(process.env.WARM_UP_SECONDS ?? 3) * 1000
/** Long enough that each pass pays its share of garbage collection. */
const PASS_MS = Number(process.env.PASS_SECONDS ?? 0.8) * 1000
const PASSES = 3

function ownCpuMs() {
  const { user, system } = process.cpuUsage()
  return (user + system) / 1000
}

const { module, workload: name, ...setup } = JSON.parse(process.argv[2])
const workload = WORKLOADS[name]
const { run, cpuMs = ownCpuMs, close } = await (await import(module)).build(setup)

async function runChecked() {
  const report = crypto.randomUUID()
  assert.equal(await run(promptOf(workload, report)), answerOf(workload, report).join(''))
}

async function pass(forMs) {
  const before = await cpuMs()
  let runs = 0
  for (const end = performance.now() + forMs; performance.now() < end; runs += AT_ONCE) {
    await Promise.all(Array.from({ length: AT_ONCE }, runChecked))
  }
  return ((await cpuMs()) - before) / runs
}

try {
  await pass(WARM_UP_MS)
  for (let i = 0; i < PASSES; i++) console.log(await pass(PASS_MS))
} finally {
  await close?.()
}
process.exit(0)
