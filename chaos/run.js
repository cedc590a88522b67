// Kills the built server or its workers at random under load, and counts what an outside service saw. docs/reliability.md has the method.
import { setTimeout as sleep } from 'node:timers/promises'
import { isDeepStrictEqual, parseArgs } from 'node:util'
import { agentsFor, modelFor, unsafeCallsOf } from './agents.js'
import { startLoad } from './load.js'
import { startOutsideService } from './outside-service.js'
import { digested, isRightOutput } from './results.js'
import { cluster, oneServer } from './targets.js'
import { usageDifferences } from './usage.js'
import { publishChat, startVisitors } from './visitors.js'

const MOST_CALLS_BETWEEN_FAULTS = 200
const TIMEOUT_MS = 60_000

const { values } = parseArgs({ options: { kills: { type: 'string' }, workers: { type: 'string' } } })
const [kills, workers] = [values.kills ?? (values.workers ? 60 : 200), values.workers ?? 1].map(Number)
if (![kills, workers].every((count) => Number.isInteger(count) && count > 0)) {
  throw new Error('--kills and --workers take whole numbers above 0')
}

/** How many faults of each kind were injected. */
const injected = {}
let cutShort = false
// Reports on the faults so far, and leaves no process behind.
for (const signal of ['SIGTERM', 'SIGINT']) {
  process.on(signal, () => {
    cutShort = true
  })
}

const target = await (values.workers ? cluster(workers) : oneServer())
const { server, processes, faults } = target
const service = await startOutsideService()
try {
  await Promise.all(processes.map((one) => one.start()))
  await server.ok('PUT', '/models/chaos', modelFor(service.url))
  await server.deploy(...agentsFor(service.url))
  const page = await publishChat(server, service.url)
  const outages = Boolean(values.workers)
  const load = startLoad(server, { callers: 8 * workers, outages })
  const chats = startVisitors(server, service, page, { visitors: 4 * workers, outages })
  try {
    await injectFaults()
  } finally {
    await Promise.all([load, chats].map((one) => one.finish(server.isRunning ? TIMEOUT_MS : 0)))
  }
  process.exitCode = (await report(load, chats)) ? 0 : 1
} finally {
  await target.remove()
  service.close()
}

/** The time between faults is measured in calls, so that a slow machine does as much work in it as a fast one. */
async function waitForCalls() {
  const enough = service.total() + Math.random() * MOST_CALLS_BETWEEN_FAULTS
  const deadline = Date.now() + TIMEOUT_MS
  do {
    const exited = processes.find((one) => !one.isRunning)
    if (exited)
      throw new Error(`A process ended, and not by an injected fault (${exited.ending}):\n${exited.log.slice(-5000)}`)
    if (Date.now() > deadline)
      throw new Error(
        ['Work stalled:', ...processes.map(({ log }) => log.slice(-3000)), target.describe?.()].join('\n'),
      )
    await sleep(5)
  } while (service.total() < enough)
  await sleep(Math.random() * 50)
}

async function injectFaults() {
  for (let done = 1; done <= kills && !cutShort; done++) {
    await waitForCalls()
    const [name, inject] = faults[(done - 1) % faults.length]
    await inject()
    injected[name] = (injected[name] ?? 0) + 1
    if (done % 20 === 0) console.log(`${done} of ${kills} faults`)
  }
}

/** A run may end in two ways: with the right output and every call made, or `interrupted`. */
async function outcomeOf(id, { order, earlier, ended }) {
  const { status, body } = await server.api('GET', `/runs/${id}`)
  const run = digested(body)
  if (status !== 200 || !run.endedAt) return 'lost'
  if (ended && !isDeepStrictEqual(run, ended)) return 'changed'
  if (run.error?.code === 'interrupted') return 'interrupted'
  const isRight = run.output && isRightOutput(run.output, { order, earlier })
  if (isRight && unsafeCallsOf(order).every(service.timesSeen)) return 'succeeded'
  const logged = processes.flatMap(({ log }) => log.split('\n').filter((line) => line.includes(`"runId":"${id}"`)))
  console.error('Wrong result:', JSON.stringify(run), ...logged)
  return 'wrong'
}

async function report({ acknowledged, decided, events, violations }, chats) {
  const runs = { succeeded: 0, interrupted: 0, lost: 0, changed: 0, wrong: 0 }
  for (const [id, run] of acknowledged) runs[await outcomeOf(id, run)]++
  const repeated = (kind) => service.requests(kind).filter((keys) => keys.length > 1)
  const refunds = new Set(service.linkMessages.map(({ refund }) => refund))
  const isLogged = (link) => processes.some(({ log }) => log.includes(link.slice(-20)))
  const mustBeZero = {
    'acknowledged runs lost': runs.lost,
    'unsafe calls repeated': repeated('unsafe').length,
    'runs with a wrong result': runs.wrong,
    'ended runs that changed': runs.changed,
    'idempotent calls sent again with another key': repeated('keyed').filter((keys) => new Set(keys).size > 1).length,
    'refused requests and forgotten decisions': violations.length,
    "visitors' messages left without an answer": chats.counts.unanswered,
    'messages answered wrongly, twice or out of order, and links that misbehaved': chats.violations.length,
    'approvals whose link changed between tries': chats.links.size - refunds.size,
    'links in a log': [...chats.links].filter(isLogged).length,
    ...(await usageDifferences(server)),
  }
  console.table({
    ...injected,
    'runs acknowledged': acknowledged.size,
    'runs succeeded': runs.succeeded,
    'runs interrupted': runs.interrupted,
    'approvals decided': decided.size,
    'events sent': events.sent,
    "visitors' messages answered": chats.counts.answered,
    "visitors' messages interrupted": chats.counts.interrupted,
    'approvals decided by link': chats.links.size,
    'links sent again': service.linkMessages.length - chats.links.size,
    'unsafe calls received': service.requests('unsafe').length,
    'safe and idempotent calls sent again': repeated('safe').length + repeated('keyed').length,
    ...mustBeZero,
  })
  for (const violation of [...violations, ...chats.violations]) console.error(violation)
  const didWork = runs.succeeded > 0 && chats.links.size > 0
  if (!didWork) console.error('No run succeeded, or no link came, so this proves nothing.')
  return !cutShort && didWork && Object.values(mustBeZero).every((count) => count === 0)
}
