// Another user of the server, as a process of its own: see `blocks.js`.
import { readFileSync } from 'node:fs'
import { setTimeout as sleep } from 'node:timers/promises'
import { execute, expect, get } from './support.js'

const PAUSE_MS = 2
const server = JSON.parse(process.argv[2])

/** The time that the server's main thread has been on a processor, which other work on the machine does not add to. */
const busyMs = () => Number(readFileSync(`/proc/${server.pid}/schedstat`, 'utf8').split(' ')[0]) / 1e6

const probes = {
  read: async () => expect((await get(server, '/agents/probe/revisions')).revisions.length === 1, 'one revision'),
  run: async () => expect((await execute(server, 'probe', { input: { v: 1 } })).output?.v === 1, 'the input back'),
}

const longest = { read: 0, run: 0, busy: 0 }
let isStopped = false

async function keepAsking([name, ask]) {
  for (; !isStopped; await sleep(PAUSE_MS)) {
    const [start, busyBefore] = [performance.now(), busyMs()]
    await ask()
    longest[name] = Math.max(longest[name], performance.now() - start)
    longest.busy = Math.max(longest.busy, busyMs() - busyBefore)
  }
}

for (let i = 0; i < 10; i++) for (const ask of Object.values(probes)) await ask()
process.once('message', () => {
  isStopped = true
})
process.send('ready')
await Promise.all(Object.entries(probes).map(keepAsking))
process.send(longest, () => process.exit())
