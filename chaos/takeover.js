// Times how long the runs of a worker that is killed, or frozen, take to go on in another. docs/reliability.md has figures.
import { once } from 'node:events'
import { createServer } from 'node:http'
import { setTimeout as sleep } from 'node:timers/promises'
import { cluster } from './targets.js'

const RUNS = 100
const ROUNDS = 3

let calls = 0
const unanswered = []
const silent = createServer((_request, response) => {
  calls++
  unanswered.push(response)
})
await once(silent.listen(0, '127.0.0.1'), 'listening')

async function timeUntilAllCall(cause) {
  const [began, enough] = [performance.now(), calls + RUNS]
  await cause()
  while (calls < enough) {
    if (performance.now() - began > 60_000) throw new Error('The runs did not go on')
    await sleep(5)
  }
  return ((performance.now() - began) / 1000).toFixed(1)
}

const { server, processes, remove } = await cluster(2)
let [, holder, spare] = processes
try {
  await Promise.all([server.start(), holder.start()])
  const url = `http://127.0.0.1:${silent.address().port}`
  await server.deploy({ format: 1, slug: 'hangs', steps: [{ name: 'get', kind: 'http', url }] })
  const execute = () => server.ok('POST', '/agents/hangs:execute', { wait: false })
  for (const signal of ['SIGKILL', 'SIGSTOP'].flatMap((name) => Array(ROUNDS).fill(name))) {
    // New runs each round, since those that have seen two deaths are resumed in turns.
    await timeUntilAllCall(() => Promise.all(Array.from({ length: RUNS }, execute)))
    await spare.start()
    console.log(`${signal}: ${await timeUntilAllCall(() => process.kill(holder.pid, signal))} s`)
    await holder.kill()
    for (const response of unanswered.splice(0)) response.end()
    ;[holder, spare] = [spare, holder]
  }
} finally {
  await remove()
  silent.close().closeAllConnections()
}
