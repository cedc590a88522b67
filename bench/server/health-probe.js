// Asks for /healthz on a new connection each time, from a process of its own: see `burst.js`.
import { once } from 'node:events'
import { readFileSync } from 'node:fs'
import { get } from 'node:http'
import { json } from 'node:stream/consumers'
import { expect } from './support.js'

const EVERY_MS = 100
const [origin, pid] = process.argv.slice(2)
const busyMs = () => Number(readFileSync(`/proc/${pid}/schedstat`, 'utf8').split(' ')[0]) / 1e6
const longest = { waited: 0, busy: 0 }

async function ask() {
  const [start, busyBefore] = [performance.now(), busyMs()]
  const [answer] = await once(get(`${origin}/healthz`, { agent: false }), 'response')
  expect((await json(answer)).status === 'ok', 'a healthy server')
  longest.waited = Math.max(longest.waited, performance.now() - start)
  longest.busy = Math.max(longest.busy, busyMs() - busyBefore)
}

const asked = [await ask()]
const timer = setInterval(() => asked.push(ask()), EVERY_MS)
process.send('ready')
await once(process, 'message')
clearInterval(timer)
await Promise.all(asked)
process.send(longest, () => process.exit())
