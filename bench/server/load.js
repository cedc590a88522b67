import { setTimeout as sleep } from 'node:timers/promises'
import { cpuMs, heapMb, median, passes, repeat, residentMb, studioOf, threeSteps, timed } from './support.js'

const SOAK_MINUTES = 30
const SOAK_RUNS_A_SECOND = 200

const perSecond = async (count, run) => Math.round((count * 1000) / (await timed(() => repeat(count, run))))

export async function throughput(server) {
  const run = await threeSteps(server)
  const query = await studioOf(server)
  async function reads() {
    const [list, open] = [[], []]
    for (const { id } of (await query('runs.list', {})).items) {
      list.push(await timed(() => query('runs.list', { agent: 'three' })))
      open.push(await timed(() => query('trace.open', { runId: id })))
    }
    return `list ${median(list)} ms, open ${median(open)} ms, heap ${(await heapMb(server)).toFixed(0)} MB`
  }
  await repeat(3000, run)
  await reads()
  const few = await reads()
  const before = cpuMs(server)
  return {
    'three-step runs a second': await passes(9, () => perSecond(3000, run)),
    'processor ms a run': ((cpuMs(server) - before) / 27_000).toFixed(2),
    'with 3,000 runs stored': few,
    'with 30,000 runs stored': await reads(),
  }
}

export async function startup(server) {
  const readyMs = await passes(5, async () => {
    await server.kill('SIGTERM')
    return timed(() => server.start())
  })
  await sleep(30_000)
  return { 'ms until ready': readyMs, 'resident MB after 30 s idle': residentMb(server) }
}

export async function soak(server) {
  const run = await threeSteps(server)
  const figures = {}
  const start = Date.now()
  for (let second = 1; second <= SOAK_MINUTES * 60; second++) {
    await repeat(SOAK_RUNS_A_SECOND, run)
    await sleep(Math.max(0, start + second * 1000 - Date.now()))
    if (second % 300 > 0) continue
    const minutes = ((Date.now() - start) / 60_000).toFixed(0)
    figures[`after ${minutes} minutes, ${second * SOAK_RUNS_A_SECOND} runs`] =
      `heap ${(await heapMb(server)).toFixed(1)} MB, resident ${residentMb(server)} MB`
  }
  return figures
}
