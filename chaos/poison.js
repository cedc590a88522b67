// Restarts a server, or with --workers a worker, until a run that overflows its heap is set aside. docs/reliability.md has figures.
import { once } from 'node:events'
import { createServer } from 'node:http'
import { setTimeout as sleep } from 'node:timers/promises'
import { parseArgs } from 'node:util'
import { cluster, oneServer } from './targets.js'

const { values } = parseArgs({ options: { workers: { type: 'boolean' }, beside: { type: 'string', default: '1000' } } })
const MOST_DEATHS = 40
/** It is within every limit, and takes some 200 MB once parsed. */
const DEADLY = `[${Array(3_000_000).fill('{}')}]`

/** The other runs' calls stay in flight until the end. */
const unanswered = []
let isOver = false
const service = createServer(({ url }, response) => {
  response.setHeader('content-type', 'application/json')
  if (url === '/deadly') response.end(DEADLY)
  else if (isOver) response.end('{}')
  else unanswered.push(response)
})
await once(service.listen(0, '127.0.0.1'), 'listening')
const fetches = (slug) => ({
  format: 1,
  slug,
  steps: [{ name: 'get', kind: 'http', url: `http://127.0.0.1:${service.address().port}/${slug}`, timeoutMs: 600_000 }],
})

const { server, processes, remove } = await (values.workers ? cluster(1) : oneServer())
const worker = processes.at(-1)
worker.nodeFlags = ['--max-old-space-size=160']
const begin = async (slug) => (await server.ok('POST', `/agents/${slug}:execute`, { wait: false })).id
const read = (id) => server.ok('GET', `/runs/${id}`).catch(() => ({}))
let deaths = 0

async function ended(id) {
  for (;;) {
    if (!worker.isRunning) {
      if (++deaths > MOST_DEATHS) throw new Error(`The run was not set aside:\n${worker.log.slice(-3000)}`)
      await worker.kill()
      await worker.start().catch(() => {})
    }
    const run = await read(id)
    if (run.endedAt) return run
    await sleep(100)
  }
}

try {
  await Promise.all(processes.map((one) => one.start()))
  await server.deploy(fetches('slow'), fetches('deadly'))
  const others = []
  while (others.length < Number(values.beside)) others.push(await begin('slow'))
  const began = performance.now()
  const { error } = await ended(await begin('deadly'))
  const seconds = Math.round((performance.now() - began) / 1000)
  isOver = true
  for (const response of unanswered) response.end('{}')
  let succeeded = 0
  for (const id of others) if ((await ended(id)).status === 'succeeded') succeeded++
  console.table({
    'it ended as': error?.code,
    deaths,
    seconds,
    'other runs': others.length,
    'of which succeeded': succeeded,
  })
  process.exitCode = error?.code === 'crashed' && succeeded === others.length ? 0 : 1
} finally {
  await remove()
  service.close().closeAllConnections()
}
